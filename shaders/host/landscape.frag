#version 330 core
// The landscape look of the 3D view: a ray for each pixel, marched over the field, which goes on to the horizon.
// The world is one picture height deep, with z up.
uniform sampler2D fieldMap;
uniform sampler2D blurredField;
uniform sampler2D colorMap;
uniform vec2 extent;
uniform float relief;
uniform float waterLevel;
uniform float waterTint; // 0 where the sketch has painted the water itself
uniform vec3 sun;
uniform vec3 toEye; // from the middle of the land
uniform vec3 ahead;
uniform vec2 firstPixel;
uniform vec2 pictureSize;
uniform float opacity;
out vec4 result;

const float LENS = 0.74; // the picture's height at a distance of 1
const float FARTHEST = 9.0;
const mat3 TURN = mat3(0.6, 0.64, 0.48, -0.8, 0.48, 0.36, 0.0, -0.6, 0.8); // takes the noise's lattice off the axes

float bounded(float field) {
    return field > 0.0 ? min(field, 1.0) : 0.0; // unlike clamp(), this also catches NaN
}

float ground(vec2 p) {
    return relief * max(bounded(textureLod(fieldMap, p / extent + 0.5, 0.0).r), waterLevel);
}

float blurred(vec2 p, float level) {
    return bounded(textureLod(blurredField, p / extent + 0.5, level).r);
}

// 3D value noise, and its slope. Being solid, it is not stretched on a cliff.
vec4 solidNoise(vec3 p) {
    vec3 t = fract(p), ease = t * t * (3.0 - 2.0 * t);
    uvec3 cell = uvec3(ivec3(floor(p))) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uvec4 across = (cell.x + uvec4(0u, 1u, 0u, 1u) * 0x9e3779b1u) ^ (cell.y + uvec4(0u, 0u, 1u, 1u) * 0x85ebca77u);
    vec4 low = vec4(ivec4((across ^ cell.z) * 0x2c1b3c6du)) / 2147483648.0;
    vec4 high = vec4(ivec4((across ^ (cell.z + 0xc2b2ae3du)) * 0x2c1b3c6du)) / 2147483648.0;
    vec4 c = mix(low, high, ease.z), rise = high - low;
    vec2 rows = mix(c.xz, c.yw, ease.x), rises = mix(rise.xz, rise.yw, ease.x);
    vec3 slope = vec3(mix(c.y - c.x, c.w - c.z, ease.y), rows.y - rows.x, mix(rises.x, rises.y, ease.y));
    return vec4(mix(rows.x, rows.y, ease.y), slope * 6.0 * t * (1.0 - t));
}

vec3 sunColor() {
    return mix(vec3(2.6, 1.3, 0.55), vec3(1.9, 1.7, 1.4), smoothstep(0.0, 0.6, sun.z));
}

// The colour of the air, which is the sky's at the horizon.
vec3 haze(vec3 ray) {
    float glow = max(dot(ray, sun), 0.0);
    vec3 air = mix(vec3(0.62, 0.5, 0.5), vec3(0.56, 0.68, 0.84), smoothstep(0.0, 0.4, sun.z));
    return air + 0.25 * sunColor() * glow * glow * glow * glow;
}

vec3 sky(vec3 ray) {
    float up = max(ray.z, 0.0);
    vec3 zenith = vec3(0.07, 0.2, 0.55) * (0.5 + 0.5 * smoothstep(0.0, 0.4, sun.z));
    vec3 color = mix(zenith, haze(ray), exp(-7.0 * up));
    vec3 p = vec3(ray.xy / (up + 0.08), 0.5);
    float cloud = solidNoise(0.9 * p).x + 0.5 * solidNoise(2.1 * p + 3.0).x + 0.25 * solidNoise(4.7 * p + 7.0).x + 0.12 * solidNoise(11.0 * p).x;
    color = mix(color, 0.35 + 0.33 * sunColor(), 0.7 * smoothstep(0.1, 1.1, cloud) * smoothstep(0.01, 0.12, up));
    return color + sunColor() * 2.0 * pow(max(dot(ray, sun), 0.0), 1500.0);
}

// Walks toward the sun in growing steps. The nearer the ground comes to the line, the more of the sun it hides.
float sunlight(vec3 p, float start) {
    float open = 1.0, t = start;
    for (int i = 0; i < 26; i++) {
        vec3 q = p + t * sun;
        open = min(open, 0.5 + 9.0 * (q.z - ground(q.xy)) / t);
        t += 0.0012 + 0.2 * t;
    }
    return smoothstep(0.0, 1.0, open);
}

vec3 shade(vec3 p, vec3 ray, float t, float footprint) {
    float texel = extent.y / float(textureSize(fieldMap, 0).y);
    float level = max(log2(footprint / texel), 0.0), reach = max(footprint, texel);
    float field = blurred(p.xy, level);
    vec2 rise = vec2(blurred(p.xy + vec2(reach, 0.0), level) - blurred(p.xy - vec2(reach, 0.0), level),
                     blurred(p.xy + vec2(0.0, reach), level) - blurred(p.xy - vec2(0.0, reach), level));
    vec3 normal = normalize(vec3(-relief * rise, 2.0 * reach));

    // A map is blurred from close by, and stretched down a cliff. Solid noise frays it, and gives the detail back.
    float cliff = smoothstep(0.9, 0.6, normal.z);
    vec4 grain = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        float frequency = 110.0 * exp2(1.25 * float(i));
        vec4 n = solidNoise(TURN * p * frequency + 0.4 * grain.xxx);
        grain += vec4(n.x, n.yzw * TURN) * smoothstep(0.8, 0.3, footprint * frequency) * (i == 0 ? cliff : 1.0);
    }
    vec2 frayed = p.xy + 0.3 * texel * smoothstep(1.0, 0.3, footprint / texel) * grain.yz;
    vec3 albedo = pow(textureLod(colorMap, frayed / extent + 0.5, level).rgb, vec3(2.2));
    float rough = 1.0 - 0.8 * smoothstep(0.3, 0.8, albedo.b); // snow is smooth
    float depth = max(waterLevel - field, 0.0), wetness = smoothstep(0.0, 0.003, depth);
    albedo *= 1.0 + (0.1 + 0.1 * cliff) * rough * (1.0 - wetness) * grain.x;
    vec3 sunken = mix(vec3(0.008, 0.06, 0.14), mix(albedo, vec3(0.1, 0.4, 0.4), 0.6), exp(-vec3(36.0, 17.0, 12.0) * depth));
    albedo = mix(albedo, sunken, wetness * waterTint);
    normal = normalize(mix(normal - (0.035 + 0.085 * cliff) * rough * grain.yzw, vec3(-0.008 * grain.yz, 1.0), wetness));

    // Ground below its surroundings, at three widths, sees less of the sky.
    float sunk = 0.0;
    for (int i = 0; i < 3; i++) {
        float width = 0.012 * exp2(2.0 * float(i));
        sunk += relief * (blurred(p.xy, log2(width / texel)) - field) / width;
    }
    float open = mix(clamp(0.9 - 1.5 * sunk, 0.3, 1.1), 1.0, wetness);

    float direct = max(dot(normal, sun), 0.0) * sunlight(vec3(p.xy, ground(p.xy)), max(0.002, 2.0 * reach));
    vec3 bounce = 0.06 * sunColor() * max(-dot(normal.xy, sun.xy), 0.0);
    vec3 color = albedo * (direct * sunColor() / max(0.6 + sun.z, 1.0) + open * ((0.6 + 0.4 * normal.z) * vec3(0.2, 0.29, 0.46) + bounce));
    color = mix(color, sky(reflect(ray, normal)), wetness * (0.04 + 0.9 * pow(1.0 - abs(dot(ray, normal)), 5.0)));

    // The air is thicker in the valleys, and scatters blue the most.
    float air = max(t - 0.6 * length(toEye), 0.15 * t) * (1.3 - 0.9 * max(field, waterLevel));
    vec3 clear = exp(-air * vec3(0.15, 0.19, 0.27) - 0.02 * air * air) * smoothstep(FARTHEST, 0.6 * FARTHEST, t - length(toEye));
    return mix(haze(ray), color, clear);
}

void main() {
    vec2 at = (gl_FragCoord.xy + firstPixel - 0.5 * pictureSize) / pictureSize.y;
    vec3 right = normalize(vec3(ahead.y, -ahead.x, 0.0));
    vec3 ray = normalize(ahead + LENS * (at.x * right + at.y * cross(right, ahead)));
    float pixel = LENS / pictureSize.y;
    vec3 eye = toEye + vec3(0.0, 0.0, relief * max(blurred(vec2(0.0), 20.0), waterLevel));
    // The eye keeps clear of the ground around it.
    for (int i = 0; i < 5; i++)
        eye.z = max(eye.z, ground(eye.xy + 0.03 * min(float(i), 1.0) * vec2(cos(1.57 * float(i)), sin(1.57 * float(i)))) + 0.02);

    float top = max(relief, 0.0), end = FARTHEST + length(toEye);
    float t = eye.z > top && ray.z < 0.0 ? (top - eye.z) / ray.z : 0.005;
    end = ray.z > 0.0 ? min((top - eye.z) / ray.z, end) : end;
    float stride = 1.0 / (0.3 + 6.0 * abs(relief) * length(ray.xy) + abs(ray.z));
    // A crest that the ray misses by less than a pixel covers part of it, which makes edges smooth.
    float gap = 1.0, lastGap = 1.0, lastT = t, lastMiss = 1e9, miss = 1.0, missT = 0.0;
    for (int i = 0; i < 500; i++) {
        vec3 p = eye + t * ray;
        gap = p.z - ground(p.xy);
        if (gap < 0.0 || t > end) break;
        float pixels = gap / (t * pixel);
        if (pixels > lastMiss && lastMiss < miss) {
            miss = lastMiss;
            missT = lastT;
        }
        lastMiss = pixels;
        lastGap = gap;
        lastT = t;
        t += max(gap * stride, t * max(1.5 * pixel, 0.0015));
    }
    bool hits = t <= end || gap < 0.0;
    if (gap < 0.0) t = mix(lastT, t, lastGap / (lastGap - gap));

    vec4 color = vec4(sky(ray), opacity);
    for (int layer = hits ? 0 : 1; layer < (miss < 1.0 ? 2 : 1); layer++) {
        float away = layer == 0 ? t : missT;
        color = mix(color, vec4(shade(eye + away * ray, ray, away, away * pixel), 1.0), layer == 0 ? 1.0 : 1.0 - miss);
    }
    vec3 excess = max(color.rgb - 0.6, 0.0); // rolled off, so that snow keeps its form
    result = vec4(pow(color.rgb - excess + excess / (1.0 + excess / 0.45), vec3(1.0 / 2.2)), color.a);
}
