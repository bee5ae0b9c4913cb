// A cube map as a panorama. The last line but one is the one that is watched.
uniform samplerCube shown; //! cubemap[""] filter[nearest]
uniform vec2 u_resolution;

void main() {
    vec2 angle = (gl_FragCoord.xy / u_resolution - 0.5) * radians(vec2(360.0, 180.0));
    vec4 stored = texture(shown, vec3(sin(angle.x) * cos(angle.y), sin(angle.y), -cos(angle.x) * cos(angle.y)));
}
