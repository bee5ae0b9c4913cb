#pragma once

#include "glsl/code.hpp"

#include <unordered_map>

namespace glsl {

enum class Scope : std::uint8_t { Global, Local, Member, Parameter };

struct Variable {
    std::size_t name = 0;
    Range array;       // with its brackets, whether they follow the name or the type
    Range initializer; // without the =
    std::size_t end = 0;
};

struct Declaration {
    Scope scope = Scope::Global;
    Range tokens; // from the first qualifier, through the semicolon if there is one
    Range qualifiers;
    std::string_view type;
    std::vector<Variable> variables;
    bool isComplete = false; // it ends in a semicolon
    bool definesStruct = false;
};

struct Function {
    std::size_t name = 0;
    Range tokens;
    Range parameterList; // without the parentheses
    std::vector<Declaration> parameters;
    Range body; // with its braces; empty for a prototype
};

// Where the declarations, functions and matching brackets are. It reads broken code without complaint,
// since reporting syntax errors is the driver's job. Valid until the code changes.
class Outline {
public:
    // Where includes have not been read, a capitalised word before a name is taken for a struct of theirs.
    enum class Types : std::uint8_t { Known, Guessed };

    explicit Outline(const Code& source, Types types = Types::Known);

    const Code& code;
    std::vector<Declaration> declarations; // globals and locals, in order
    std::vector<Function> functions;
    std::unordered_map<std::string_view, std::vector<Declaration>> structs; // no members if the name is defined twice

    // The bracket that closes the one at `open`, or the code's size if none does.
    [[nodiscard]] std::size_t closing(std::size_t open) const { return open < match_.size() ? match_[open] : open; }
    // The first `stop` or `alternative` outside brackets, or the bracket that closes around `from`.
    [[nodiscard]] std::size_t scanTo(std::size_t from, std::string_view stop, std::string_view alternative = {}) const;
    [[nodiscard]] std::vector<Range> splitAt(Range range, std::string_view separator) const;
    [[nodiscard]] bool has(const Declaration& declaration, std::string_view qualifier) const;
    [[nodiscard]] bool isType(std::string_view word) const;

private:
    void matchBrackets();
    std::size_t readStruct(std::size_t keyword, Scope scope);
    std::size_t readFunction(std::size_t type, std::size_t name);
    [[nodiscard]] std::vector<Declaration> readDeclarationsIn(Range range, Scope scope) const;
    [[nodiscard]] Declaration readDeclaration(std::size_t type, std::size_t firstName, Scope scope) const;
    [[nodiscard]] std::size_t skipBrackets(std::size_t index) const;
    [[nodiscard]] std::size_t firstQualifier(std::size_t type) const;

    Types types_;
    std::vector<std::size_t> match_;
};

std::unordered_map<std::string_view, int> countWords(const Code& code);

// For each token, where the statement that starts there ends: past the code's size if it never does.
std::vector<std::size_t> statementEnds(const Outline& outline);

} // namespace glsl
