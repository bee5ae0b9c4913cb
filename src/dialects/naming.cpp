#include "dialects/naming.hpp"

#include "glsl/bindings.hpp"

#include <set>

namespace dialects {
namespace {

using glsl::Code;

// Some compilers declare the functions of extensions that are not switched on.
constexpr std::string_view extensions = "average averageRounded addSaturate subtractSaturate absoluteDifference";

class Namer {
public:
    Namer(glsl::Shader& shader, const Reserved& reserved)
        : shader_(shader), code_(shader.code), reserved_(reserved), outline_(code_), bindings_(outline_),
          taken_(countWords(code_)) {}

    void run() {
        forEachExternal([&](std::string& name) { claimGlobal(code_.keep(name)); });
        for (const glsl::Function& function : outline_.functions)
            claimGlobal(code_[function.name]);
        for (const auto& [name, members] : outline_.structs)
            claimGlobal(name);
        const auto symbols = bindings_.declaredIn({0, code_.size()});
        for (const glsl::Symbol& symbol : symbols)
            if (symbol.declaration->scope == glsl::Scope::Global)
                claimGlobal(code_[symbol.variable->name]);
        for (const glsl::Symbol& symbol : symbols)
            if (symbol.declaration->scope != glsl::Scope::Global)
                claimLocal(symbol);
        for (const auto& [name, members] : outline_.structs)
            for (const glsl::Declaration& declaration : members)
                for (const glsl::Variable& variable : declaration.variables)
                    claimMember(variable.name);
        apply();
    }

private:
    void forEachExternal(const std::function<void(std::string&)>& visit) {
        for (glsl::Parameter& parameter : shader_.parameters)
            visit(parameter.glslName);
        for (glsl::Feed& feed : shader_.feeds)
            visit(feed.glslName);
    }

    [[nodiscard]] bool isRefused(std::string_view name) const {
        return base::isAmong(name, reserved_.everywhere) || name.contains("__") || name.starts_with("webgl_");
    }

    std::string_view fresh(std::string_view name) {
        std::string stem = name.starts_with("webgl_") ? "my_" + std::string(name) : std::string(name);
        while (stem.contains("__"))
            stem = base::replaceAll(stem, "__", "_");
        stem += stem.ends_with('_') ? "" : "_";
        std::string candidate = stem;
        for (int number = 2; taken_.contains(candidate); ++number)
            candidate = stem + std::to_string(number);
        return taken_.emplace(code_.keep(candidate), 1).first->first;
    }

    void claimGlobal(std::string_view name) {
        taken_.emplace(name, 1);
        if (!globals_.contains(name))
            globals_[name] =
                isRefused(name) || base::isAmong(name, reserved_.forGlobals) || base::isAmong(name, extensions)
                    ? fresh(name)
                    : name;
    }

    void claimMember(std::size_t token) {
        memberTokens_.insert(token);
        if (isRefused(code_[token]) && !members_.contains(code_[token]))
            members_[code_[token]] = fresh(code_[token]);
    }

    void claimLocal(const glsl::Symbol& symbol) {
        const std::string_view name = code_[symbol.variable->name];
        std::vector<std::size_t>& open = scopeEnds_[name];
        std::erase_if(open, [&](std::size_t end) { return end <= symbol.variable->name; });
        // In HLSL a name is in scope in its own initialiser.
        const bool callsNamesake =
            std::ranges::contains(code_.in(symbol.variable->initializer), name, &glsl::Token::text);
        const bool shadows = !open.empty() || callsNamesake || (globals_.contains(name) && !isFunction(name)) ||
                             std::ranges::contains(shader_.inputs, name, &glsl::Input::name);
        if (isRefused(name) || (shadows && !reserved_.allowsShadowing)) {
            // Those at one depth can share a name, which keeps it short.
            auto& shared = renamedLocals_[{name, open.size()}];
            locals_[&symbol] = shared = shared.empty() ? fresh(name) : shared;
        }
        open.push_back(symbol.scopeEnd);
    }

    [[nodiscard]] bool isFunction(std::string_view name) const {
        return std::ranges::contains(outline_.functions, name,
                                     [&](const glsl::Function& one) { return code_[one.name]; });
    }

    [[nodiscard]] std::string_view renamed(std::size_t token) const {
        const glsl::Symbol* symbol = bindings_.at(token);
        const bool isMember = code_[token - 1] == "." || memberTokens_.contains(token);
        if (!isMember && symbol != nullptr && symbol->declaration->scope != glsl::Scope::Global)
            return locals_.contains(symbol) ? locals_.at(symbol) : code_[token];
        const auto& names = isMember ? members_ : globals_;
        const auto found = names.find(code_[token]);
        return found == names.end() ? code_[token] : found->second;
    }

    void apply() {
        std::vector<glsl::Token> tokens = code_.tokens;
        for (std::size_t i = 0; i < tokens.size(); ++i)
            tokens[i].text = code_.isWord(i) ? renamed(i) : code_[i];
        code_.tokens = std::move(tokens);
        const auto renameWords = [&](std::string& text) {
            std::string result;
            for (const glsl::Lexeme& lexeme : glsl::lex(text))
                result +=
                    globals_.contains(lexeme.text) && !result.ends_with('.') ? globals_.at(lexeme.text) : lexeme.text;
            text = result;
        };
        forEachExternal(renameWords);
        renameWords(shader_.color);
        renameWords(shader_.varyings);
        for (glsl::Input& input : shader_.inputs)
            renameWords(input.sampler);
    }

    glsl::Shader& shader_;
    Code& code_;
    const Reserved& reserved_;
    glsl::Outline outline_;
    glsl::Bindings bindings_;
    std::unordered_map<std::string_view, int> taken_;
    std::map<std::string_view, std::string_view> globals_;
    std::map<std::string_view, std::string_view> members_;
    std::set<std::size_t> memberTokens_;
    std::map<const glsl::Symbol*, std::string_view> locals_;
    std::map<std::pair<std::string_view, std::size_t>, std::string_view> renamedLocals_;
    std::map<std::string_view, std::vector<std::size_t>> scopeEnds_; // of the locals that are in sight
};

} // namespace

void avoidReserved(glsl::Shader& shader, const Reserved& reserved) {
    Namer(shader, reserved).run();
}

std::string withOwnPrefix(const std::string& text) {
    constexpr std::string_view reserved = "fbmlab_";
    std::string prefix = "host_";
    for (int attempt = 2; text.contains(prefix); ++attempt)
        prefix = base::format("host{}_", attempt);
    std::string result;
    for (const glsl::Lexeme& lexeme : glsl::lex(text))
        result += lexeme.kind == glsl::Kind::Word ? base::replaceAll(lexeme.text, reserved, prefix) : lexeme.text;
    return result;
}

} // namespace dialects
