// A sphere of radius 1, with y through its north pole. 3D noise read on it has no seam, and no pinch at the poles.

// East, north and up, as columns, at a place on the equirectangular map. uv runs from 0 to 1, west to east and south
// to north. Range: each of length 1, at the poles too.
mat3 sphereFrame(vec2 uv) {
    vec2 angles = (uv - 0.5) * vec2(6.2831853, 3.14159265);
    vec2 c = cos(angles), s = sin(angles);
    return mat3(vec3(c.x, 0.0, -s.x), vec3(-s.x * s.y, c.y, -c.x * s.y), vec3(s.x * c.y, s.y, c.x * c.y));
}

// The point of the sphere at a place on that map. Range: length 1.
vec3 spherePoint(vec2 uv) {
    return sphereFrame(uv)[2];
}

// Where a direction lies on that map. Range: 0..1 each.
vec2 sphereUv(vec3 direction) {
    float across = length(direction.xz);
    return 0.5 + vec2(across > 0.0 ? atan(direction.x, direction.z) : 0.0, atan(direction.y, across)) /
                     vec2(6.2831853, 3.14159265);
}

// The normal of ground whose height has that 3D slope. Only the slope along the ground tilts it. Range: length 1.
vec3 sphereNormal(vec3 point, vec3 slope) {
    return normalize(point - (slope - dot(slope, point) * point));
}
