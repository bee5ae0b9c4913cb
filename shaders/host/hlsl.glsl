// What HLSL lacks. Each function with a T is repeated for float and its vectors.

T fbmlab_mod(T fbmlab_x, T fbmlab_y) {
    return fbmlab_x - fbmlab_y * floor(fbmlab_x / fbmlab_y);
}

T fbmlab_asinh(T fbmlab_x) {
    return sign(fbmlab_x) * log(abs(fbmlab_x) + sqrt(fbmlab_x * fbmlab_x + 1.0));
}

T fbmlab_acosh(T fbmlab_x) {
    return log(fbmlab_x + sqrt(fbmlab_x * fbmlab_x - 1.0));
}

T fbmlab_atanh(T fbmlab_x) {
    return 0.5 * log((1.0 + fbmlab_x) / (1.0 - fbmlab_x));
}

mat2 fbmlab_inverse(mat2 fbmlab_m) {
    return mat2(vec2(fbmlab_m[1].y, -fbmlab_m[0].y), vec2(-fbmlab_m[1].x, fbmlab_m[0].x)) / determinant(fbmlab_m);
}

mat3 fbmlab_inverse(mat3 fbmlab_m) {
    return transpose(mat3(cross(fbmlab_m[1], fbmlab_m[2]), cross(fbmlab_m[2], fbmlab_m[0]),
                          cross(fbmlab_m[0], fbmlab_m[1]))) / determinant(fbmlab_m);
}
