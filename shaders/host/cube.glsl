// The direction of a point on one face of a cube map, by OpenGL's table: +x, -x, +y, -y, +z, -z.
vec3 fbmlab_cubeRay(int face, vec2 uv) {
    vec2 p = 2.0 * uv - 1.0;
    float side = face % 2 == 0 ? 1.0 : -1.0;
    if (face < 2) return normalize(vec3(side, -p.y, -side * p.x));
    if (face < 4) return normalize(vec3(p.x, side, side * p.y));
    return normalize(vec3(side * p.x, -p.y, side));
}
