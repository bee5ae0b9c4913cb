// The land that rivers have cut, in a sketch with the line `//! erode age[1]`.

// The ground at one pixel.
struct Land {
    float height;    // write this to the field
    vec2 slope;      // per picture height
    float steepness; // the slope's size over a wider reach, which is alike at every size of picture
    float flow;      // 0 on a crest, about 0.55 where a river begins, and at most 1
    float sediment;  // 0 on bare rock, and 1 on a valley's floor
};

// What erosion has made of the height that the sketch gives this pixel. With none, it is that height, dry and bare.
// Range of the height: that of the sketch's.
Land erodedLand(float height, vec2 resolution) {
    vec2 slope = vec2(dFdx(height), dFdy(height)) / fwidth(gl_FragCoord.xy) * resolution.y;
    vec4 ground, left, right, below, above;
    float sediment, unused;
    if (!fbmlab_land(vec2(0.0), ground, sediment)) return Land(height, slope, length(slope), 0.0, 0.0);
    const vec2 reach = vec2(0.004, 0.0);
    fbmlab_land(-reach, left, unused);
    fbmlab_land(reach, right, unused);
    fbmlab_land(-reach.yx, below, unused);
    fbmlab_land(reach.yx, above, unused);
    // The steeper side counts, so that a crest does not pass for level ground.
    vec4 steps = abs(vec4(left.x, below.x, right.x, above.x) - ground.x);
    return Land(ground.x, ground.yz, length(max(steps.xy, steps.zw)) / reach.x, ground.w, sediment);
}
