#include "dialects/tree.hpp"

#include "base/text.hpp"
#include "glsl/macros.hpp"

#include <ranges>

namespace dialects {
namespace {

using Kind = Node::Kind;
using Place = Node::Place;

constexpr int commaLevel = 1;
constexpr int assignmentLevel = 2;
constexpr int deepest = 1000;

// Higher binds tighter, and 0 is no binary operator.
int levelOf(std::string_view sign) {
    constexpr auto levels =
        std::to_array<std::string_view>({",", "? = += -= *= /= %= &= |= ^= <<= >>=", "||", "^^", "&&", "|", "^", "&",
                                         "== !=", "< > <= >=", "<< >>", "+ -", "* / %"});
    const auto found = std::ranges::find_if(levels, [&](std::string_view level) { return base::isAmong(sign, level); });
    return found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1;
}

std::string plainName(std::string_view type) {
    const auto shape = shapeOf(type);
    return shape ? shape->name() : std::string(type);
}

std::string typeOfLiteral(std::string_view text) {
    const std::string lower = base::lowercase(text);
    return text == "true" || text == "false"                                            ? "bool"
           : lower.ends_with('u')                                                       ? "uint"
           : lower.starts_with("0x") || lower.find_first_of(".ef") == std::string::npos ? "int"
                                                                                        : "float";
}

struct Unreadable {};

class Reader {
public:
    Reader(Tree& tree, const Externals& externals)
        : tree_(tree), code_(tree.code), outline_(tree.outline), nodes_(tree.nodes), externals_(externals) {
        for (const glsl::Function& function : outline_.functions)
            functions_.emplace(code_[function.name], &function);
        for (const glsl::Declaration& declaration : outline_.declarations)
            declarationEnds_[declaration.tokens.begin] = declaration.tokens.end;
    }

    void run() {
        for (const glsl::Declaration& declaration : outline_.declarations)
            for (const glsl::Variable& variable : declaration.variables)
                read(variable.initializer, Place::Initializer, typeOf(declaration, variable));
        for (const glsl::Function& function : outline_.functions)
            for (std::size_t i = function.body.begin; i < std::min(function.body.end, code_.size());)
                i = readStatement(i, function);
        for (const Node& node : std::views::reverse(nodes_))
            if (node.kind == Kind::Constructor && node.place == Place::Initializer && !shapeOf(node.type))
                for (const std::size_t item : node.parts)
                    nodes_[item].place = Place::Initializer;
    }

private:
    // Returns where the next one starts. A body counts as the next one.
    std::size_t readStatement(std::size_t first, const glsl::Function& function) {
        const std::string_view word = code_[first];
        if (const auto end = declarationEnds_.find(first); end != declarationEnds_.end())
            return std::max(end->second, first + 1);
        if (base::isAmong(word, "{ } ; : else do default break continue discard"))
            return first + 1;
        if (base::isAmong(word, "for if while switch")) {
            const std::size_t close = outline_.closing(first + 1);
            const auto parts = outline_.splitAt({first + 2, close}, ";");
            for (std::size_t i = 0; i < parts.size(); ++i)
                if (!declarationEnds_.contains(parts[i].begin))
                    read(parts[i], word != "for" || i == 1 ? Place::Inner
                                   : i == 0                ? Place::LoopStart
                                                           : Place::LoopStep);
            return std::max(close, first) + 1;
        }
        const std::size_t end = outline_.scanTo(first, word == "case" ? ":" : ";");
        if (word == "return" || word == "case")
            read({first + 1, end}, Place::Inner, word == "return" ? resultOf(function) : "");
        else if (word != "struct")
            read({first, end}, Place::Statement);
        return end + 1;
    }

    [[nodiscard]] std::string resultOf(const glsl::Function& function) const {
        const bool returnsArray = code_[function.name - 1] == "]";
        return plainName(code_[(returnsArray ? outline_.closing(function.name - 1) : function.name) - 1]) +
               (returnsArray ? "[]" : "");
    }

    void read(Range range, Place place, const std::string& wanted = {}) {
        const std::size_t before = nodes_.size();
        next_ = range.begin;
        end_ = range.end;
        depth_ = 0;
        try {
            Node& root = nodes_[expression(commaLevel)];
            if (next_ != end_)
                throw Unreadable();
            root.place = place;
            root.wanted = wanted;
        } catch (const Unreadable&) {
            nodes_.resize(before);
        }
    }

    [[nodiscard]] std::string_view peek() const { return next_ < end_ ? code_[next_] : ""; }

    void expect(std::string_view sign) {
        if (peek() != sign)
            throw Unreadable();
        ++next_;
    }

    std::size_t add(Kind kind, std::size_t begin, std::size_t mark, std::vector<std::size_t> parts) {
        Node node{kind, {begin, next_}, mark, std::move(parts)};
        std::vector<std::string> types;
        for (const std::size_t part : node.parts)
            types.push_back(nodes_[part].type);
        const Typing typing = type(node, types);
        node.type = typing.result;
        for (std::size_t i = 0; i < std::min(typing.operands.size(), types.size()); ++i)
            nodes_[node.parts[i]].wanted = typing.operands[i];
        nodes_.push_back(std::move(node));
        return nodes_.size() - 1;
    }

    std::size_t expression(int loosest) {
        const std::size_t begin = next_;
        std::size_t left = operand();
        for (int level = levelOf(peek()); level >= loosest; level = levelOf(peek())) {
            const std::size_t sign = next_++;
            ++depth_;
            if (code_[sign] == "?") {
                const std::size_t chosen = expression(commaLevel);
                expect(":");
                left = add(Kind::Choice, begin, sign, {left, chosen, expression(assignmentLevel)});
            } else if (level == assignmentLevel) {
                left = add(Kind::Assign, begin, sign, {left, expression(assignmentLevel)});
            } else {
                left =
                    add(level == commaLevel ? Kind::Comma : Kind::Binary, begin, sign, {left, expression(level + 1)});
            }
            --depth_;
        }
        return left;
    }

    std::size_t operand() {
        const std::size_t begin = next_;
        if (peek().empty())
            throw Unreadable();
        if (++depth_ > deepest)
            throw glsl::SourceError{code_.tokens[begin].at,
                                    base::message("this expression is nested deeper than the limit of {}", deepest)};
        std::size_t node = 0;
        if (base::isAmong(peek(), "+ - ! ~ ++ --")) {
            ++next_;
            node = add(Kind::Prefix, begin, begin, {operand()});
        } else {
            node = primary();
        }
        while (base::isAmong(peek(), "++ -- [ ."))
            node = postfix(begin, node);
        --depth_;
        return node;
    }

    std::size_t postfix(std::size_t begin, std::size_t node) {
        const std::size_t sign = next_++;
        if (code_[sign] == "[") {
            const std::size_t index = expression(commaLevel);
            expect("]");
            return add(Kind::Index, begin, sign, {node, index});
        }
        if (code_[sign] != ".")
            return add(Kind::Postfix, begin, sign, {node});
        ++next_;
        if (peek() != "(")
            return add(Kind::Member, begin, sign + 1, {node});
        ++next_;
        expect(")");
        return add(Kind::Length, begin, sign + 1, {node});
    }

    std::size_t primary() {
        const std::size_t begin = next_++;
        if (code_[begin] == "(") {
            const std::size_t inner = expression(commaLevel);
            expect(")");
            return add(Kind::Group, begin, begin, {inner});
        }
        if (code_.tokens[begin].kind == glsl::Kind::Number || code_[begin] == "true" || code_[begin] == "false")
            return add(Kind::Literal, begin, begin, {});
        if (!code_.isWord(begin))
            throw Unreadable();
        const bool isType = outline_.isType(code_[begin]) && tree_.bindings.at(begin) == nullptr;
        if (isType && peek() == "[")
            next_ = outline_.closing(next_) + 1;
        if (peek() != "(")
            return add(Kind::Name, begin, begin, {});
        std::vector<std::size_t> arguments;
        for (++next_; peek() != ")";) {
            if (!arguments.empty())
                expect(",");
            arguments.push_back(expression(assignmentLevel));
        }
        ++next_;
        return add(isType ? Kind::Constructor : Kind::Call, begin, begin, std::move(arguments));
    }

    Typing type(Node& node, const std::vector<std::string>& parts) const {
        const std::string_view word = code_[node.mark];
        switch (node.kind) {
        case Kind::Literal: return {typeOfLiteral(word)};
        case Kind::Name: return {typeOfName(node)};
        case Kind::Call: return typeCall(node, parts);
        case Kind::Constructor: return typeConstructor(node);
        case Kind::Member: return {typeOfMember(node, parts[0])};
        case Kind::Length: return {"int"};
        case Kind::Index: return {elementOf(parts[0])};
        case Kind::Binary: return typeOperator(word, parts[0], parts[1]);
        case Kind::Assign:
            return {parts[0],
                    {parts[0], word == "="
                                   ? parts[0]
                                   : typeOperator(word.substr(0, word.size() - 1), parts[0], parts[1]).operands[1]}};
        case Kind::Choice: {
            const std::string& common = widens(parts[1], parts[2]) ? parts[2] : parts[1];
            return {common, {parts[0], common, common}};
        }
        default: return {parts.back()};
        }
    }

    std::string typeOfName(Node& node) const {
        if (const glsl::Symbol* symbol = tree_.bindings.at(node.mark)) {
            node.extent = symbol->variable->array;
            return typeOf(*symbol->declaration, *symbol->variable);
        }
        const auto found = externals_.find(code_[node.mark]);
        return found == externals_.end() ? "" : found->second;
    }

    [[nodiscard]] std::span<const glsl::Declaration> membersOf(std::string_view type) const {
        const auto found = outline_.structs.find(type);
        return found == outline_.structs.end() ? std::span<const glsl::Declaration>() : found->second;
    }

    std::string typeOfMember(Node& node, const std::string& owner) const {
        if (const auto shape = shapeOf(owner))
            return Shape{shape->scalar, std::min(static_cast<int>(code_[node.mark].size()), 4)}.name();
        for (const glsl::Declaration& declaration : membersOf(owner)) {
            for (const glsl::Variable& variable : declaration.variables) {
                if (code_[variable.name] == code_[node.mark]) {
                    node.extent = variable.array;
                    return typeOf(declaration, variable);
                }
            }
        }
        return {};
    }

    [[nodiscard]] Typing typeConstructor(const Node& node) const {
        Typing typing{plainName(code_[node.mark])};
        if (code_[node.mark + 1] == "[")
            return {typing.result + "[]", std::vector(node.parts.size(), typing.result)};
        for (const glsl::Declaration& declaration : membersOf(typing.result))
            for (const glsl::Variable& variable : declaration.variables)
                typing.operands.push_back(typeOf(declaration, variable));
        return typing;
    }

    // The overload that needs the fewest conversions, and its definition sooner than its prototype.
    Typing typeCall(Node& node, const std::vector<std::string>& arguments) const {
        Typing best;
        std::size_t leastCost = SIZE_MAX;
        const auto [first, last] = functions_.equal_range(code_[node.mark]);
        for (const auto& [name, function] : std::ranges::subrange(first, last)) {
            std::vector<std::string> wanted;
            for (const Range parameter : outline_.splitAt(function->parameterList, ","))
                if (const std::string type = typeOfParameter(parameter); !type.empty())
                    wanted.push_back(type);
            std::size_t cost = function->body.empty() ? 1 : 0;
            const auto fits = [&](const std::string& have, const std::string& want) {
                cost += have == want ? 0 : 2;
                return have == want || widens(have, want);
            };
            if (std::ranges::equal(arguments, wanted, fits) && cost < leastCost) {
                leastCost = cost;
                best = {resultOf(*function), wanted};
                node.callee = function;
            }
        }
        return first != last ? best : typeBuiltin(code_[node.mark], arguments);
    }

    // A prototype's need have no name.
    [[nodiscard]] std::string typeOfParameter(Range tokens) const {
        while (!tokens.empty() && glsl::isQualifier(code_[tokens.begin]))
            ++tokens.begin;
        if (tokens.empty() || code_[tokens.begin] == "void")
            return {};
        return plainName(code_[tokens.begin]) +
               (std::ranges::contains(code_.in(tokens), "[", &glsl::Token::text) ? "[]" : "");
    }

    Tree& tree_;
    const Code& code_;
    const glsl::Outline& outline_;
    std::vector<Node>& nodes_;
    const Externals& externals_;
    std::multimap<std::string_view, const glsl::Function*> functions_;
    std::map<std::size_t, std::size_t> declarationEnds_;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    int depth_ = 0;
};

} // namespace

Tree::Tree(const Code& source, const Externals& externals) : code(source), outline(source), bindings(outline) {
    Reader(*this, externals).run();
}

bool Tree::isPure(const Node& node) const {
    const auto isWithin = [&](const Node& inner) { return node.tokens.contains(inner.mark); };
    const auto acts = [&](const Node& inner) {
        return inner.kind == Kind::Assign || inner.callee != nullptr || base::isAmong(code[inner.mark], "++ --");
    };
    return std::ranges::none_of(
        std::span(nodes.data(), &node + 1) | std::views::reverse | std::views::take_while(isWithin), acts);
}

std::string typeOf(const glsl::Declaration& declaration, const glsl::Variable& variable) {
    return plainName(declaration.type) + (variable.array.empty() ? "" : "[]");
}

} // namespace dialects
