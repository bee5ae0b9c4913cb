#include "render/uniforms_as_varyings.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace render {
namespace {

constexpr std::size_t mostVaryings = 28; // of llvmpipe's 32 varyings
constexpr std::string_view keyword = "uniform ";

struct Declaration {
    std::string_view type;
    std::vector<std::string_view> names;
};

// For a line that is exactly `uniform TYPE a, b;`. Any other has no names.
Declaration readDeclaration(std::string_view line) {
    constexpr auto types = std::to_array<std::string_view>({"float", "vec2", "vec3", "vec4", "ivec2"});
    if (!line.starts_with(keyword) || line.find_first_of(";[=") != line.size() - 1 || !line.ends_with(';'))
        return {};
    line = line.substr(keyword.size(), line.size() - keyword.size() - 1);
    Declaration declaration{line.substr(0, line.find(' '))};
    if (std::ranges::contains(types, declaration.type))
        std::ranges::transform(base::split(line.substr(declaration.type.size()), ','),
                               std::back_inserter(declaration.names), base::trim);
    return declaration;
}

} // namespace

std::string vertexUniformName(std::string_view uniform) {
    return base::format("fbmlab_relayed{}", uniform);
}

ShaderPair uniformsAsVaryings(std::string_view triangleShader, std::string_view preparedSource) {
    std::string fragment;
    std::string declarations;
    std::string copies;
    std::size_t count = 0;
    for (const std::string_view line : base::split(preparedSource, '\n')) {
        const auto [type, names] = readDeclaration(line);
        if (names.empty() || count + names.size() > mostVaryings) {
            fragment.append(line) += '\n';
            continue;
        }
        fragment.append("flat in ").append(line.substr(keyword.size())) += '\n';
        count += names.size();
        for (const std::string_view name : names) {
            declarations += base::format("uniform {0} {1};\nflat out {0} {2};\n", type, vertexUniformName(name), name);
            copies += base::format("{} = {};\n", name, vertexUniformName(name));
        }
    }
    constexpr std::string_view opening = "void main() {";
    return {base::replaceAll(triangleShader, opening, declarations.append(opening) + copies), fragment};
}

} // namespace render
