#pragma once

#include "explain/checker.hpp"
#include "glsl/bindings.hpp"

namespace explain {

using glsl::Fix;
using glsl::Range;

// What is wrong, and where.
struct Finding {
    std::size_t token = 0;
    base::Message message;
    std::optional<Fix> fix;
};

// A shader that is being explained: its code, the text that came from, and ways to try a change on it.
// Trials are rationed, so that a long shader gets fewer fixes and not a long wait.
class Draft {
public:
    explicit Draft(const glsl::Shader& analysed);

    const glsl::Shader& shader;
    const glsl::Code& code;
    const glsl::Outline outline;
    const glsl::Bindings bindings;

    const std::vector<Complaint>& complaints();
    std::string typeOf(Range expression);
    // Whether glslang has no more against the changed shader than against this one.
    bool accepts(glsl::Shader changed);

    [[nodiscard]] glsl::Location placeOf(std::size_t token) const {
        return code.tokens[std::min(token, code.size() - 1)].at;
    }
    [[nodiscard]] int lineOf(std::size_t token) const { return placeOf(token).line; }
    [[nodiscard]] bool startsLine(std::size_t token) const;
    [[nodiscard]] std::string_view indentOf(std::size_t token) const;
    [[nodiscard]] std::string lineBreak() const { return shader.files[0].text.contains("\r\n") ? "\r\n" : "\n"; }
    // As the user wrote them: a view of their file, where a macro is still its name.
    [[nodiscard]] std::string_view written(Range tokens) const;
    [[nodiscard]] std::string_view written(std::size_t token) const { return written({token, token + 1}); }
    // On one line, and cut short, for a message.
    [[nodiscard]] std::string quoted(Range tokens, std::size_t longest = 40) const;
    // The empty views just before and after a token.
    [[nodiscard]] std::string_view before(std::size_t token) const { return written(token).substr(0, 0); }
    [[nodiscard]] std::string_view after(std::size_t token) const {
        return written(token).substr(written(token).size());
    }

    [[nodiscard]] const glsl::Function* functionAround(std::size_t token) const;
    [[nodiscard]] bool namesOwnFunction(std::size_t token) const;
    [[nodiscard]] std::size_t statementStart(std::size_t token) const;
    [[nodiscard]] bool endsOperand(std::size_t token) const;
    // The names, calls and brackets on either side of an operator, which bind tighter than it.
    [[nodiscard]] Range operandBefore(std::size_t operation) const;
    [[nodiscard]] Range operandAfter(std::size_t operation) const;

    // The fix that puts `text` in place of `part`, if that is in the sketch's own file and the change is seen to help.
    std::optional<Fix> tried(base::Message label, std::string_view part, std::string text);
    std::optional<Fix> replacing(Range tokens, const std::string& text);
    std::optional<Fix> adding(std::size_t offset, const std::string& line);
    // glslang's verdict on the changed text. Nothing if it cannot be had.
    struct Trial {
        std::shared_ptr<const glsl::Shader> shader;
        std::vector<Complaint> complaints;
    };
    std::optional<Trial> trial(std::string_view part, const std::string& text);
    [[nodiscard]] bool canAfford(std::size_t trials) const { return trials * code.size() <= tokensLeft_; }

private:
    bool spend();

    std::optional<std::vector<Complaint>> complaints_;
    std::vector<std::vector<glsl::Lexeme>> lexemes_; // by file
    std::size_t tokensLeft_ = 400000;
};

} // namespace explain
