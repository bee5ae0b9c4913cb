#include "glsl/driver_log.hpp"

#include "base/text.hpp"
#include "glsl/foreign.hpp"
#include "glsl/names.hpp"

#include <charconv>

namespace glsl {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view text) : rest_(text) {}

    bool take(std::string_view wanted) {
        rest_ = base::trim(rest_);
        if (base::lowercase(rest_.substr(0, wanted.size())) != wanted)
            return false;
        rest_.remove_prefix(wanted.size());
        return true;
    }

    bool takeNumber(int& number) {
        rest_ = base::trim(rest_);
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
        rest_ = {end, rest_.end()};
        return error == std::errc() && number >= 0;
    }

    bool takeSeverity(LogEntry& entry) {
        take("preprocessor");
        take("fatal");
        entry.isError = !take("warning");
        return !entry.isError || take("error");
    }

    LogEntry finish(LogEntry entry) {
        take(":");
        entry.message = base::trim(rest_);
        return entry;
    }

private:
    std::string_view rest_;
};

LogEntry parseLine(std::string_view line) {
    int file = 0;
    LogEntry entry;
    if (Cursor mesa(line); mesa.takeNumber(file) && mesa.take(":") && mesa.takeNumber(entry.line) && mesa.take("(") &&
                           mesa.takeNumber(entry.column) && mesa.take("):") && mesa.takeSeverity(entry))
        return mesa.finish(entry);
    entry = {};
    if (Cursor nvidia(line); nvidia.takeNumber(file) && nvidia.take("(") && nvidia.takeNumber(entry.line) &&
                             nvidia.take(")") && nvidia.take(":") && nvidia.takeSeverity(entry))
        return nvidia.finish(entry);
    entry = {};
    if (Cursor amd(line); amd.takeSeverity(entry) && amd.take(":") && amd.takeNumber(file) && amd.take(":") &&
                          (amd.take("?") || amd.takeNumber(entry.line)))
        return amd.finish(entry);
    entry = {};
    Cursor bare(line);
    return bare.takeSeverity(entry) && bare.take(":") ? bare.finish(entry) : LogEntry{0, 0, true, std::string(line)};
}

base::Message inUsersWords(std::string message) {
    message = base::replaceAll(message, ownPrefix, "");
    for (const auto& [ours, theirs] : standIns)
        message = base::replaceAll(message, ours, theirs);
    if (message.contains("(sampler2D, vec3") && message.contains("texture"))
        return base::message(
            "{}; for a cube map or a volume, add a line such as `//! iChannel0 cubemap[\"\"]` or `//! iChannel0 volume[\"\"]`",
            message);
    return base::Message::verbatim(message);
}

} // namespace

std::vector<LogEntry> parseDriverLog(std::string_view log) {
    std::vector<LogEntry> entries;
    bool listingCandidates = false;
    for (const std::string_view rawLine : base::split(log, '\n')) {
        const std::string_view line = base::trim(rawLine);
        if (line.empty())
            continue;
        LogEntry entry = parseLine(line);
        if (entry.line == 0 && entry.message.contains("compilation error"))
            continue;
        // Mesa follows a bad call with one indented line for each overload.
        if (listingCandidates && line.contains(":   "))
            continue;
        const std::size_t candidates = entry.message.find("; candidates are:");
        listingCandidates = candidates != std::string::npos;
        entry.message.resize(std::min(candidates, entry.message.size()));
        entries.push_back(std::move(entry));
    }
    return entries;
}

Diagnostics explainDriverLog(std::string_view log, bool failed, const Shader& shader, const LineMap& lines) {
    Diagnostics diagnostics;
    for (const LogEntry& entry : parseDriverLog(log)) {
        Diagnostic diagnostic =
            shader.diagnose(lines.find(entry.line, entry.column), inUsersWords(entry.message), failed && entry.isError);
        // One mistake sets off others on its line, and Mesa cannot see that the wrapper sets our globals.
        const bool followsOn = !diagnostics.empty() && entry.line > 0 && diagnostics.back().isError &&
                               diagnostics.back().line == diagnostic.line && diagnostics.back().file == diagnostic.file;
        const std::size_t room = diagnostic.isError ? 50 : 25; // warnings never crowd out the errors
        if (!followsOn && !entry.message.ends_with("used uninitialized") && diagnostics.size() < room)
            diagnostics.push_back(std::move(diagnostic));
    }
    if (failed && !hasErrors(diagnostics))
        diagnostics.push_back(shader.diagnose({}, base::message("the driver refused the shader and gave no reason")));
    nameForeignFormat(shader, diagnostics);
    return diagnostics;
}

} // namespace glsl
