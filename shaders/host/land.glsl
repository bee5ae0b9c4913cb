// The eroded land, which is off while fbmlab_landScale is 0.
uniform sampler2D fbmlab_ground; // height, slope per picture height, flow
uniform sampler2D fbmlab_sediment;
uniform vec2 fbmlab_landScale; // the picture's share of those textures; 1 where the land wraps
uniform vec2 fbmlab_landShading; // its strength, and the sea level

// That far from this pixel, in picture heights.
bool fbmlab_land(vec2 away, out vec4 ground, out float sediment) {
    vec2 point = fbmlab_coord.xy + away * fbmlab_size.y;
    if (fbmlab_landScale.x == 1.0) point -= fbmlab_size * floor(point / fbmlab_size);
    point = (point / fbmlab_size - 0.5) * fbmlab_landScale + 0.5;
    ground = textureLod(fbmlab_ground, point, 0.0);
    sediment = textureLod(fbmlab_sediment, point, 0.0).r;
    return fbmlab_landScale.x > 0.0 && point == clamp(point, 0.0, 1.0);
}

float fbmlab_eroded(float height) {
    vec4 ground;
    float sediment;
    return fbmlab_land(vec2(0.0), ground, sediment) ? ground.x : height;
}

// In place of the sketch's own shading, which knows nothing of the new valleys.
float fbmlab_hillShade() {
    vec4 ground;
    float sediment;
    if (!fbmlab_land(vec2(0.0), ground, sediment) || ground.x <= fbmlab_landShading.y) return 1.0;
    vec3 normal = normalize(vec3(-0.15 * fbmlab_landShading.x * ground.yz, 1.0));
    return sqrt(1.0 + 0.8 * (max(dot(normal, vec3(-0.64, 0.48, 0.6)), 0.0) / 0.6 - 1.0));
}
