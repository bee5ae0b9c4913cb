#include "explain/explain.hpp"

#include "explain/findings.hpp"

#include <algorithm>
#include <set>

namespace explain {
namespace {

constexpr std::size_t mostExplained = 12;

glsl::Diagnostic diagnosticOf(const glsl::Shader& shader, Finding finding, bool isError) {
    glsl::Diagnostic diagnostic = shader.diagnose(
        shader.code.tokens[std::min(finding.token, shader.code.size() - 1)].at, std::move(finding.message), isError);
    diagnostic.fix = std::move(finding.fix);
    return diagnostic;
}

std::string wordsOf(const glsl::Diagnostics& said) {
    std::vector<std::string> lines;
    std::ranges::transform(said, std::back_inserter(lines), &glsl::Diagnostic::text);
    return base::join(lines, "\n");
}

std::optional<Finding> meaningOf(Draft& draft, const Complaint& complaint) {
    const std::size_t token = complaint.token;
    if (complaint.text.starts_with("undeclared identifier"))
        return unknownName(draft, token);
    if (complaint.text.starts_with("no matching overloaded") && !complaint.subject.empty() &&
        draft.code[token] == ")" && draft.outline.closing(token) < token)
        return failedCall(draft, draft.outline.closing(token) - 1);
    return typeMistake(draft, complaint);
}

glsl::Diagnostic slipOrAsSaid(Draft& draft, const glsl::Diagnostic& said) {
    for (std::size_t i = 0; i < draft.code.size(); ++i) {
        if (draft.lineOf(i) != said.line || draft.shader.files[draft.placeOf(i).file].name != said.file)
            continue;
        if (auto slip = plainSlip(draft, i)) {
            glsl::Diagnostic diagnostic = diagnosticOf(draft.shader, std::move(*slip), true);
            diagnostic.driverWords = said.text();
            return diagnostic;
        }
    }
    return said;
}

// glslang is stricter than some drivers, so it only explains the statements that the driver refused.
glsl::Diagnostics explainEach(Draft& draft, glsl::Diagnostics unexplained) {
    glsl::Diagnostics explained;
    std::set<std::size_t> statements;
    std::set<std::string> unknown;
    const auto isUnknown = [&](const glsl::Token& token) {
        return unknown.contains(std::string(token.text)) && draft.bindings.at(token) == nullptr;
    };
    for (const Complaint& complaint : draft.complaints()) {
        const std::size_t start = draft.statementStart(complaint.token);
        const std::size_t end = draft.outline.scanTo(start, ";", "{");
        const std::string& file = draft.shader.files[draft.placeOf(complaint.token).file].name;
        const auto isHere = [&](const glsl::Diagnostic& said) {
            return said.file == file && said.line >= draft.lineOf(start) &&
                   said.line <= draft.lineOf(std::max(end, complaint.token));
        };
        glsl::Diagnostics here;
        std::ranges::copy_if(unexplained, std::back_inserter(here), isHere);
        if (here.empty() || explained.size() == mostExplained || !statements.insert(start).second)
            continue;
        // glslang goes on as if an unknown name were a float, and then objects to that.
        if (!complaint.text.starts_with("undeclared") && std::ranges::any_of(draft.code.in({start, end}), isUnknown)) {
            std::erase_if(unexplained, isHere);
            continue;
        }
        std::optional<Finding> finding = meaningOf(draft, complaint);
        if (!finding)
            continue;
        std::erase_if(unexplained, isHere);
        glsl::Diagnostic diagnostic = diagnosticOf(draft.shader, *finding, true);
        diagnostic.driverWords = wordsOf(here);
        if (!complaint.text.starts_with("undeclared") || unknown.insert(complaint.subject).second)
            explained.push_back(std::move(diagnostic));
    }
    // Other errors stand, unless they are further uses of a name that has been explained.
    for (const glsl::Diagnostic& said : unexplained) {
        const auto isOnItsLine = [&](const glsl::Token& token) {
            return token.at.line == said.line && draft.shader.files[token.at.file].name == said.file &&
                   isUnknown(token);
        };
        if (unknown.empty() || std::ranges::none_of(draft.code.tokens, isOnItsLine))
            explained.push_back(explained.size() < mostExplained ? slipOrAsSaid(draft, said) : said);
    }
    std::ranges::stable_sort(explained, {}, [&](const glsl::Diagnostic& error) {
        return std::pair(error.file == draft.shader.files[0].name, error.line);
    });
    return explained;
}

} // namespace

glsl::Diagnostics forBeginners(const glsl::Shader& shader, glsl::Diagnostics fromDriver) {
    if (!hasErrors(fromDriver)) {
        for (const auto review : {wholeNumberDivisions, tuples, lostColor}) {
            for (Finding& finding : review(shader)) {
                const glsl::Diagnostic ours = diagnosticOf(shader, std::move(finding), false);
                // Mesa has its own words for some of these, but only until its cache holds the shader.
                std::erase_if(fromDriver, [&](const glsl::Diagnostic& said) {
                    return !said.message.isId && said.line == ours.line && said.file == ours.file;
                });
                fromDriver.push_back(ours);
            }
        }
        return fromDriver;
    }
    // These already name the cause, such as another tool's format.
    if (fromDriver.front().message.isId || shader.code.size() == 0)
        return fromDriver;

    glsl::Diagnostics errors;
    std::ranges::copy_if(fromDriver, std::back_inserter(errors), &glsl::Diagnostic::isError);
    Draft draft(shader);
    std::optional<Finding> unreadable = unpairedBracket(draft);
    if (!unreadable && !draft.complaints().empty() && draft.complaints().back().isSyntax())
        unreadable = syntaxMistake(draft, draft.complaints().back().token);
    if (!unreadable)
        return explainEach(draft, std::move(errors));
    // What follows from code that cannot be read is noise.
    glsl::Diagnostic diagnostic = diagnosticOf(shader, std::move(*unreadable), true);
    diagnostic.driverWords = wordsOf(errors);
    return {diagnostic};
}

} // namespace explain
