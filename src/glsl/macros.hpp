#pragma once

#include "base/message.hpp"
#include "glsl/code.hpp"

#include <unordered_map>

namespace glsl {

// Thrown inside this module, and turned into a Diagnostic at its edge.
struct SourceError {
    Location at;
    base::Message message;
    std::string_view culprit; // in the sketch's text, and what to write in its place, if that is certain
    std::string correction;
};

// Macros are expanded here, not by the driver, so that later passes see the loops and declarations inside them.
class Macros {
public:
    explicit Macros(Code& storage) : storage_(storage) {}

    // Takes the tokens after "#define".
    void define(std::span<const Token> tokens, Location at);
    void define(std::string_view definition);
    void undefine(std::string_view name) { macros_.erase(name); }
    [[nodiscard]] bool isDefined(std::string_view name) const { return macros_.contains(name); }
    [[nodiscard]] bool wasUsed(std::string_view name) const { return isDefined(name) && macros_.at(name).used; }
    std::vector<Token> expand(std::span<const Token> tokens);

    int lineShift = 0; // what #line adds to __LINE__; messages keep to the real lines

private:
    struct Macro {
        bool takesArguments = false;
        std::vector<std::string_view> parameters;
        std::vector<Token> body;
        bool expanding = false;
        bool used = false;
    };
    struct Item {
        Token token;
        bool frozen = false;   // named its own macro, so it never expands again
        Macro* ends = nullptr; // not a token: marks the end of this macro's expansion
    };
    using Items = std::vector<Item>;

    Items expand(Items input, int depth);
    static bool nextIsParenthesis(Items& pending);
    std::vector<Items> takeArguments(Items& pending, const Macro& macro, const Token& name);
    Items substitute(const Macro& macro, const Token& name, const std::vector<Items>& arguments, int depth);
    void paste(Items& result, const Items& right);
    void spend(std::size_t bytes, Location at);

    Code& storage_;
    std::unordered_map<std::string_view, Macro> macros_;
    std::size_t spent_ = 0;
};

} // namespace glsl
