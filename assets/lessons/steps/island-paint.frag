// Coats of colour, from the bottom up.
#include <fbmlab/simple.glsl>

uniform vec2 u_resolution;
uniform float u_sea_level; //! slider[0.35, 0.5, 0.7] Sea level
out float field;
out vec4 color;

float heightAt(vec2 p) {
    return fbm(3.0 * p, 6, 1) + 0.15 - 1.2 * dot(p, p);
}

vec3 paint(float height) {
    float low = u_sea_level, high = low + 0.002;
    vec3 sand = rgb(0xead9a6), grass = rgb(0x5b9440);
    vec3 rock = rgb(0x9a9184);
    vec3 c = mix(rgb(0x0d3a6b), rgb(0x46b3c9),
                 exp(14.0 * min(height - low, 0.0)));
    c = mix(c, sand, smoothstep(low, high, height));
    low += 0.015;
    high += 0.03;
    c = mix(c, grass, smoothstep(low, high, height));
    low += 0.1;
    high += 0.14;
    c = mix(c, rock, smoothstep(low, high, height));
    return c;
}

void main() {
    vec2 p = gl_FragCoord.xy - 0.5 * u_resolution;
    p /= u_resolution.y;
    field = heightAt(p);

    const vec2 nudge = vec2(0.001, 0.0);
    vec2 near = vec2(heightAt(p + nudge.xy),
                     heightAt(p + nudge.yx));
    vec2 slope = (near - field) / nudge.x;
    float land = step(u_sea_level, field);
    vec3 light = daylight(0.2 * land * slope);
    color = onScreen(paint(field) * light);
}
