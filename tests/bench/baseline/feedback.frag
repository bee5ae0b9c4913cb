// Two buffers in glslViewer's convention: one makes a flow, and the other carries a pattern along it.
#ifdef GL_ES
precision highp float;
#endif
uniform vec2 u_resolution;
uniform int u_frame;
uniform sampler2D u_buffer0;
uniform sampler2D u_doubleBuffer0;

void main() {
    vec2 uv = gl_FragCoord.xy / u_resolution;
#if defined(BUFFER_0)
    gl_FragColor = vec4(sin(9.0 * uv.y + sin(7.0 * uv.x)), cos(11.0 * uv.x + sin(5.0 * uv.y)), 0.0, 1.0);
#elif defined(DOUBLE_BUFFER_0)
    vec3 before = texture2D(u_doubleBuffer0, uv - 0.002 * texture2D(u_buffer0, uv).xy).rgb;
    gl_FragColor = vec4(mix(before, step(0.5, fract(8.0 * uv.xyx)), u_frame == 0 ? 1.0 : 0.05), 1.0);
#else
    gl_FragColor = vec4(texture2D(u_doubleBuffer0, uv).rgb, 1.0);
#endif
}
