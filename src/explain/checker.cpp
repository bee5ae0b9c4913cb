#include "explain/checker.hpp"

#include "glsl/driver_log.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

namespace explain {
namespace {

std::string logOf(const std::string& source) {
    [[maybe_unused]] static const bool started = glslang::InitializeProcess();
    glslang::TShader shader(EShLangFragment);
    const char* text = source.c_str();
    shader.setStrings(&text, 1);
    shader.parse(GetDefaultResources(), 330, false, EShMsgCascadingErrors);
    return shader.getInfoLog();
}

// From such as " temp 2-component vector of float".
std::string glslName(std::string_view words) {
    const auto digitBefore = [&](std::string_view mark, std::size_t back = 1) {
        return words[words.find(mark) - back];
    };
    const std::string scalar(words.substr(words.rfind(' ') + 1));
    std::string name = scalar;
    if (words.contains("structure{"))
        name = "struct";
    else if (words.contains("-component vector"))
        name = base::format("{}vec{}", scalar == "float" ? "" : scalar.substr(0, 1), digitBefore("-component"));
    else if (words.contains(" matrix"))
        name = digitBefore(" matrix", 3) == digitBefore(" matrix")
                   ? base::format("mat{}", digitBefore(" matrix"))
                   : base::format("mat{}x{}", digitBefore(" matrix", 3), digitBefore(" matrix"));
    return words.substr(0, words.find('{')).contains("array of") ? name + "[]" : name;
}

} // namespace

std::vector<std::string> Complaint::types() const {
    std::vector<std::string> found;
    const auto parts = base::split(text, '\'');
    for (std::size_t i = 1; i < parts.size(); i += 2)
        if (parts[i].starts_with(' '))
            found.push_back(glslName(parts[i]));
    return found;
}

std::vector<Complaint> complaintsAbout(glsl::Shader shader, Rules rules) {
    // With a line for each token, a message's line says which token it is about.
    constexpr int firstLine = 2;
    int line = firstLine;
    for (glsl::Token& token : shader.code.tokens)
        token.at = {0, line++};
    if (rules == Rules::Es)
        shader.extensions.clear();
    glsl::Prepared prepared = prepare(shader, {.loopLimit = 0});
    if (rules == Rules::Es)
        prepared.text.replace(0, prepared.text.find('\n') + 1,
                              "#version 300 es\nprecision highp float; precision highp sampler3D; ");

    std::vector<Complaint> complaints;
    for (const glsl::LogEntry& entry : glsl::parseDriverLog(logOf(prepared.text))) {
        const int token = prepared.lines.find(entry.line, 0).line - firstLine;
        const std::size_t colon = entry.message.find("' : ");
        if (entry.isError && token >= 0 && colon != std::string::npos && colon > 0 &&
            !entry.message.contains("compilation terminated"))
            complaints.push_back({static_cast<std::size_t>(token), entry.message.substr(1, colon - 1),
                                  std::string(base::trim(entry.message.substr(colon + 3)))});
    }
    return complaints;
}

// glslang's typed tree is not among its public headers. But it names the type of what cannot be assigned.
std::string typeOf(glsl::Shader shader, glsl::Range expression) {
    if (expression.empty() || expression.end > shader.code.size())
        return {};
    shader.helpers += "struct fbmlab_Odd { int fbmlab_unlike; } fbmlab_odd;\n";
    glsl::Rewrite rewrite;
    rewrite.insertBefore(expression.begin, "(fbmlab_odd = (");
    rewrite.insertAfter(expression.end - 1, "))");
    rewrite.applyTo(shader.code);
    for (const Complaint& complaint : complaintsAbout(std::move(shader)))
        if (complaint.subject == "assign" && complaint.text.contains("fbmlab_unlike") && !complaint.types().empty())
            return complaint.types().front();
    return {};
}

} // namespace explain
