// The last line but one is the one that is watched.
uniform sampler2D shown; //! texture[""] filter[nearest] wrap[clamp]
uniform vec2 u_resolution;

void main() {
    vec4 stored = texture(shown, gl_FragCoord.xy / u_resolution);
}
