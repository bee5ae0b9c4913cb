#include "glsl/line_ends.hpp"

#include <algorithm>
#include <ranges>

namespace glsl {
namespace {

bool isLoop(std::string_view word) {
    return word == "for" || word == "while" || word == "do";
}

bool isJump(std::string_view word) {
    return word == "return" || word == "discard" || word == "break" || word == "continue";
}

} // namespace

class LineEnds::Search {
public:
    Search(const LineEnds& shared, int line, const Subject& subject)
        : outline_(shared.outline_), code_(outline_.code), ends_(shared.ends_), line_(line), subject_(subject) {}

    std::vector<Moment> run(Range body) {
        std::optional<Moment> end;
        for (Range statement = body; !end;)
            end = stepInto(statement);
        std::vector<Moment> moments{*end};
        addEarlyExits(moments);
        for (Moment& moment : moments)
            moment.position = positionOf(moment);
        return moments;
    }

private:
    [[nodiscard]] int lineOf(std::size_t token) const {
        return code_.in({token, token + 1}).empty() ? 0 : code_.tokens[token].at.line;
    }
    [[nodiscard]] Range statementAt(std::size_t first) const {
        return {first, std::min(ends_[std::min(first, code_.size())], code_.size())};
    }
    [[nodiscard]] bool isLabel(std::size_t token) const { return code_[token] == "case" || code_[token] == "default"; }
    [[nodiscard]] bool isAllOnTheLine(Range statement) const {
        return lineOf(statement.begin) == line_ && lineOf(statement.end - 1) == line_;
    }

    [[nodiscard]] bool isCompound(Range statement) const {
        const std::string_view word = code_[statement.begin];
        return word == "{" || word == "if" || word == "switch" || isLoop(word);
    }

    // Not the token after a statement: a loop's counter is gone by then.
    [[nodiscard]] std::size_t positionOf(const Moment& moment) const {
        if (moment.kind == Moment::Kind::Opening)
            return moment.tokens.end;
        return moment.kind == Moment::Kind::After && !isCompound(moment.tokens) ? moment.tokens.end - 1
                                                                                : moment.tokens.begin;
    }

    // Gives the moment, or else narrows the statement to the part that the line is in.
    std::optional<Moment> stepInto(Range& statement) {
        const std::string_view word = code_[statement.begin];
        if (word == "{")
            return stepIntoBlock(statement);
        if (word == "do")
            return stepIntoDo(statement);
        if (word != "if" && word != "switch" && !isLoop(word))
            return isJump(word) ? beforeJump(statement) : Moment{Moment::Kind::After, statement};
        if (!isLoop(word) && isAllOnTheLine(statement) && !holdsTheAnswer(statement))
            return Moment{Moment::Kind::After, statement};

        const Range whole = statement;
        const Range head{whole.begin + 2, outline_.closing(whole.begin + 1)};
        const Range body = statement = statementAt(head.end + 1);
        if (word == "if" && code_[body.end] == "else" && lineOf(body.end) <= line_ && !holdsTheAnswerOnTheLine(body)) {
            statement = statementAt(body.end + 1);
            return hasBegun(statement) ? std::optional<Moment>() : Moment{Moment::Kind::Before, statement};
        }
        if (hasBegun(body) || lineOf(head.end) < line_)
            return hasBegun(body) ? std::optional<Moment>() : Moment{Moment::Kind::Before, body};
        return word == "if" ? Moment{Moment::Kind::Tested, head}
                            : Moment{Moment::Kind::Before, word == "switch" ? whole : body};
    }

    std::optional<Moment> stepIntoDo(Range& statement) {
        const Range body = statementAt(statement.begin + 1);
        if (lineOf(body.end) <= line_ && !holdsTheAnswerOnTheLine(body))
            return Moment{Moment::Kind::Tested, {body.end + 2, outline_.closing(body.end + 1)}};
        statement = body;
        return hasBegun(body) ? std::optional<Moment>() : Moment{Moment::Kind::Before, body};
    }

    std::optional<Moment> stepIntoBlock(Range& block) {
        block_ = block;
        std::vector<Range> begun;
        for (std::size_t i = block.begin + 1; i + 1 < block.end && lineOf(i) <= line_; i = begun.back().end)
            begun.push_back(isLabel(i) ? Range{i, outline_.scanTo(i, ":") + 1} : statementAt(i));
        if (begun.empty())
            return Moment{Moment::Kind::Opening, {block.begin, block.begin + 1}};
        const Range last = begun.back();
        if (isLabel(last.begin))
            return Moment{Moment::Kind::Opening, {last.end - 1, last.end}};
        if (lineOf(last.end - 1) < line_)
            return Moment{Moment::Kind::After, last};

        block = last;
        for (const Range earlier : begun | std::views::reverse) {
            if (lineOf(earlier.end - 1) < line_)
                break;
            if (holdsTheAnswer(earlier))
                block = earlier;
            if (holdsTheAnswer(earlier) || subject_.isWrittenIn(earlier))
                break;
        }
        return std::nullopt;
    }

    // A brace alone is not yet the statement.
    [[nodiscard]] bool hasBegun(Range statement) const {
        return lineOf(statement.begin) < line_ ||
               lineOf(statement.begin + (code_[statement.begin] == "{" ? 1 : 0)) <= line_;
    }

    // After the statement would be too late: the variable is gone by then, or a loop in it has turned many times.
    [[nodiscard]] bool holdsTheAnswer(Range statement) const {
        const bool isFromInside = isCompound(statement) && !subject_.isVisibleAt(statement.begin);
        for (std::size_t i = statement.begin; i < statement.end; ++i)
            if ((isLoop(code_[i]) && subject_.isWrittenIn(statementAt(i))) ||
                (isFromInside && lineOf(i) == line_ && subject_.isVisibleAt(i)))
                return true;
        return false;
    }

    [[nodiscard]] bool holdsTheAnswerOnTheLine(Range statement) const {
        return isAllOnTheLine(statement) && holdsTheAnswer(statement);
    }

    [[nodiscard]] Moment beforeJump(Range statement) const {
        const bool hasValue = code_[statement.begin] == "return" && statement.end - statement.begin > 2;
        return {hasValue ? Moment::Kind::Returns : Moment::Kind::Before, statement};
    }

    void addEarlyExits(std::vector<Moment>& moments) const {
        const Moment end = moments.front();
        const std::size_t last = end.kind == Moment::Kind::After ? end.tokens.end : end.tokens.begin;
        // A jump that only leaves a loop or a switch before the line's end does not skip that.
        std::size_t loopEnd = 0;
        std::size_t switchEnd = 0;
        for (std::size_t i = block_.begin; i < last; ++i) {
            const std::string_view word = code_[i];
            const bool isAround = i < end.tokens.begin && ends_[i] > end.tokens.begin;
            if (isLoop(word) && !isAround)
                loopEnd = std::max(loopEnd, ends_[i]);
            if (word == "switch" && !isAround)
                switchEnd = std::max(switchEnd, ends_[i]);
            const bool stays =
                (word == "break" && i < std::max(loopEnd, switchEnd)) || (word == "continue" && i < loopEnd);
            if (isJump(word) && lineOf(i) == line_ && !stays && subject_.isVisibleAt(i))
                moments.push_back(beforeJump(statementAt(i)));
        }
    }

    const Outline& outline_;
    const Code& code_;
    const std::vector<std::size_t>& ends_;
    int line_;
    const Subject& subject_;
    Range block_; // the innermost so far
};

LineEnds::LineEnds(const Outline& outline) : outline_(outline), ends_(statementEnds(outline)) {}

std::vector<Moment> LineEnds::find(const Function& function, int line, const Subject& subject) const {
    return Search(*this, line, subject).run(function.body);
}

} // namespace glsl
