#pragma once

#include <string>
#include <string_view>

// llvmpipe checks and loads a uniform again for every few pixels, which costs a fifth of an fBm frame. A flat varying
// it reads for almost nothing. So there the vertex shader holds the uniforms and relays them, with the same bits.
namespace render {

struct ShaderPair {
    std::string vertex;
    std::string fragment;
};

// Turns the plain number uniforms that prepared source declares into flat inputs. Every line stays where it was.
ShaderPair uniformsAsVaryings(std::string_view triangleShader, std::string_view preparedSource);

// What a relayed uniform is called in the program.
std::string vertexUniformName(std::string_view uniform);

} // namespace render
