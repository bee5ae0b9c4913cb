#include "glsl/loop_guard.hpp"

#include "base/text.hpp"
#include "glsl/loop_bounds.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace glsl {
namespace {

// No turns of an endless loop are still no turns.
double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

class LoopFinder {
public:
    explicit LoopFinder(const Outline& outline)
        : outline_(outline), code_(outline.code), ends_(statementEnds(outline)) {}

    // Must be asked about a function's tokens in order, to tell the tail of a do from a while.
    std::optional<Loop> loopAt(std::size_t keyword) {
        const std::string_view word = code_[keyword];
        if ((word != "for" && word != "while" && word != "do") || tailsOfDo_.contains(keyword) ||
            ends_[keyword] > code_.size())
            return std::nullopt;
        const Range statement{keyword, ends_[keyword]};
        const std::size_t open = (word == "do" ? ends_[keyword + 1] : keyword) + 1;
        const std::size_t close = outline_.closing(open);
        if (code_[open] != "(" || close >= statement.end)
            return std::nullopt;
        const Range head{open + 1, close};
        if (word == "do")
            tailsOfDo_.insert(open - 1);
        const Range body = word == "do" ? Range{keyword + 1, open - 1} : Range{close + 1, statement.end};
        if (word != "for")
            return Loop{statement, {}, head, {}, body};
        const auto parts = outline_.splitAt(head, ";");
        return parts.size() == 3 ? Loop{statement, parts[0], parts[1], parts[2], body} : std::optional<Loop>();
    }

private:
    const Outline& outline_;
    const Code& code_;
    std::vector<std::size_t> ends_;
    std::unordered_set<std::size_t> tailsOfDo_;
};

// Counts the most turns each loop can make for one pixel, through nesting and calls.
class TurnCount {
public:
    struct Counted {
        Loop loop;
        double total;
    };
    std::vector<Counted> loops; // each before the loops inside it

    TurnCount(const Outline& outline, const Bindings& bindings, const KnownValues& known)
        : outline_(outline), code_(outline.code), finder_(outline), bounds_(outline, bindings, known),
          calls_(outline.functions.size()), arities_(outline.functions.size()) {
        for (std::size_t index = 0; index < outline.functions.size(); ++index) {
            const Function& function = outline.functions[index];
            const std::string_view name = code_[function.name];
            arities_[index] = itemsOf(function.parameterList).size();
            calls_[index] = name == "fbmlab_main" || name == "fbmlab_setup" || name == "fbmlab_clear" ? 1 : 0;
            if (function.body.empty())
                announced_.try_emplace(name, index);
            else
                definitions_[name].push_back(index);
        }
        // Matching every call against each of very many overloads would take quadratic time.
        for (auto& [name, overloads] : definitions_)
            if (overloads.size() > 64)
                for (const std::size_t function : std::exchange(overloads, {}))
                    assumeAnyCalls(function);
        for (const std::size_t function : callersFirst())
            walk(function);
    }

private:
    [[nodiscard]] std::vector<Range> itemsOf(Range list) const {
        const bool none = list.empty() || (code_[list.begin] == "void" && list.end == list.begin + 1);
        return none ? std::vector<Range>() : outline_.splitAt(list, ",");
    }

    // Overloads are told apart only by their number of parameters, which can overcount but never undercount.
    [[nodiscard]] std::vector<std::size_t> calleesAt(std::size_t name, std::size_t caller) const {
        std::vector<std::size_t> callees;
        const auto found = code_[name + 1] == "(" ? definitions_.find(code_[name]) : definitions_.end();
        if (found == definitions_.end())
            return callees;
        const auto prototype = announced_.find(code_[name]);
        const bool seesLaterOnes = prototype != announced_.end() && prototype->second < caller;
        const std::size_t arity = itemsOf({name + 2, outline_.closing(name + 1)}).size();
        for (const std::size_t callee : found->second)
            if (callee != caller && (callee < caller || seesLaterOnes) && arities_[callee] == arity)
                callees.push_back(callee);
        return callees;
    }

    [[nodiscard]] auto tokensOf(std::size_t function) const {
        const Range body = outline_.functions[function].body;
        return std::views::iota(body.begin, std::min(body.end, code_.size()));
    }

    void assumeAnyCalls(std::size_t function) {
        calls_[function] = unbounded;
        for (const Declaration& parameter : outline_.functions[function].parameters)
            bounds_.pass({}, parameter);
    }

    // Overloads that may call each other have no such order. They and their callees come last, with no bound.
    std::vector<std::size_t> callersFirst() {
        std::vector<std::vector<std::size_t>> callees(calls_.size());
        std::vector<std::size_t> callers(calls_.size());
        for (std::size_t function = 0; function < calls_.size(); ++function)
            for (const std::size_t token : tokensOf(function))
                for (const std::size_t callee : calleesAt(token, function)) {
                    callees[function].push_back(callee);
                    ++callers[callee];
                }
        std::vector<std::size_t> order;
        for (std::size_t function = 0; function < calls_.size(); ++function)
            if (callers[function] == 0)
                order.push_back(function);
        for (std::size_t done = 0; done < order.size(); ++done)
            for (const std::size_t callee : callees[order[done]])
                if (--callers[callee] == 0)
                    order.push_back(callee);
        for (std::size_t function = 0; function < calls_.size(); ++function) {
            if (callers[function] == 0)
                continue;
            order.push_back(function);
            assumeAnyCalls(function);
        }
        return order;
    }

    void walk(std::size_t function) {
        struct Level {
            std::size_t end;
            double repeats;
        };
        std::vector<Level> nest{{code_.size(), calls_[function]}};
        bounds_.enter(outline_.functions[function]);
        for (const std::size_t i : tokensOf(function)) {
            while (i >= nest.back().end)
                nest.pop_back();
            if (const auto loop = finder_.loopAt(i)) {
                nest.push_back({loop->statement.end, times(nest.back().repeats, bounds_.turns(*loop))});
                loops.push_back({*loop, nest.back().repeats});
                // Its head runs even when its body does not.
                nest.back().repeats = std::max(nest.back().repeats, nest[nest.size() - 2].repeats);
            }
            for (const std::size_t callee : nest.back().repeats > 0 ? calleesAt(i, function) : std::vector<size_t>())
                noteCall(callee, itemsOf({i + 2, outline_.closing(i + 1)}), nest.back().repeats);
        }
    }

    void noteCall(std::size_t callee, const std::vector<Range>& arguments, double repeats) {
        calls_[callee] += repeats;
        const std::vector<Declaration>& parameters = outline_.functions[callee].parameters;
        if (parameters.size() == arguments.size())
            for (std::size_t i = 0; i < arguments.size(); ++i)
                bounds_.pass(arguments[i], parameters[i]);
    }

    const Outline& outline_;
    const Code& code_;
    LoopFinder finder_;
    LoopBounds bounds_;
    std::vector<double> calls_; // by function, for one pixel
    std::vector<std::size_t> arities_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> definitions_;
    std::unordered_map<std::string_view, std::size_t> announced_; // by its first prototype
};

void guard(const Code& code, Rewrite& rewrite, const Loop& loop, std::size_t number) {
    const std::string run = base::format("fbmlab_run{}", number);
    const std::string ask = base::format("fbmlab_turn(++{}, {})", run, number);
    rewrite.insertBefore(loop.statement.begin, "{ int " + run + " = 0;");
    rewrite.insertAfter(loop.statement.end - 1, "}");
    if (loop.condition.empty()) {
        rewrite.insertBefore(loop.condition.end, ask);
        return;
    }
    const bool declares = code[loop.condition.begin] == "bool" && code[loop.condition.begin + 2] == "=";
    rewrite.insertBefore(loop.condition.begin + (declares ? 3 : 0), "(");
    rewrite.insertBefore(loop.condition.end, ") && " + ask);
}

// A discarded pixel could not report its loop.
void keepRunawayPixels(const Code& code, Rewrite& rewrite) {
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == "discard" && code[i + 1] == ";") {
            rewrite.insertBefore(i, "{ if (fbmlab_runaway() == 0)");
            rewrite.insertAfter(i + 1, "}");
        }
    }
}

} // namespace

std::vector<Location> guardLoops(const Outline& outline, const Bindings& bindings, const KnownValues& known, int limit,
                                 Rewrite& rewrite) {
    const TurnCount count(outline, bindings, known);
    double provenTurns = 0;
    for (const auto& [loop, total] : count.loops)
        provenTurns += total <= limit ? total : 0;

    std::vector<Location> guarded;
    for (const auto& [loop, total] : count.loops) {
        if (total == 0 || (total <= limit && provenTurns <= limit))
            continue;
        guarded.push_back(outline.code.tokens[loop.statement.begin].at);
        guard(outline.code, rewrite, loop, guarded.size());
    }
    if (!guarded.empty())
        keepRunawayPixels(outline.code, rewrite);
    return guarded;
}

} // namespace glsl
