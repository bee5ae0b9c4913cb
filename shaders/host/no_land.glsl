bool fbmlab_land(vec2 away, out vec4 ground, out float sediment) {
    ground = vec4(0.0);
    sediment = 0.0;
    return false;
}
