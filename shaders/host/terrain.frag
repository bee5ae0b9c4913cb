#version 330 core
// Drapes the lit map over the mesh, and adds what depends on the eye.
uniform sampler2D colorMap; // alpha is 1 on water
uniform vec2 extent;
uniform vec3 sun;
uniform vec3 eye;
in vec3 position;
in vec3 wall;
out vec4 result;

// A cut through the ground, and through the water above it.
vec3 wallColor() {
    float buried = wall.z - position.z;
    vec3 soil = mix(vec3(0.56, 0.46, 0.35), vec3(0.35, 0.3, 0.27), smoothstep(0.0, 0.06, buried));
    soil *= 1.0 + 0.04 * sin(260.0 * (position.z - 0.5 * wall.z));
    vec3 water = mix(vec3(0.07, 0.25, 0.4), vec3(0.13, 0.45, 0.6), smoothstep(0.0, 0.05, -buried));
    vec3 lit = (buried < -1e-4 ? water : soil) * (0.85 + 0.3 * dot(normalize(wall.xy), sun.xy));
    // Seen edge on, a wall is a pixel wide and would break up into dots. So it sinks into the table's shadow.
    float facing = dot(normalize(wall.xy), eye.xy - position.xy) / length(eye);
    return mix(vec3(0.12, 0.14, 0.19), lit, smoothstep(0.04, 0.12, facing));
}

// Water mirrors the sky at a low angle, and glows toward the sun.
vec3 sheen(vec3 color, float wetness) {
    vec3 toEye = normalize(eye - position);
    float grazing = 1.0 - abs(toEye.z);
    float glow = max(dot(toEye * vec3(-1.0, -1.0, 1.0), sun), 0.0);
    color = mix(color, vec3(0.62, 0.76, 0.92), wetness * 0.8 * grazing * grazing * grazing * grazing);
    return mix(color, vec3(1.0, 0.96, 0.86), wetness * 0.55 * pow(glow, 90.0));
}

void main() {
    // The map is foreshortened up the screen, where one sample would sparkle.
    vec2 uv = position.xy / extent + 0.5;
    vec2 spread = 0.25 * dFdy(uv);
    vec4 top = 0.5 * (textureLod(colorMap, uv - spread, 0.0) + textureLod(colorMap, uv + spread, 0.0));
    result = vec4(wall.xy != vec2(0.0) ? wallColor() : sheen(top.rgb, top.a), 1.0);
}
