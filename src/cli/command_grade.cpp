#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/csv.hpp"
#include "cli/options.hpp"
#include "course/grading.hpp"
#include "course/measures.hpp"
#include "i18n/translator.hpp"

#include <atomic>
#include <future>

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;
using Row = std::vector<std::string>;

course::Lesson lessonCalled(const std::string& name) {
    if (course::isLessonFile(name))
        return course::readLesson(name);
    const course::Course builtIn = course::loadCourse({});
    std::vector<std::string> ids;
    for (const course::Lesson& lesson : builtIn.lessons) {
        if (lesson.id == name)
            return lesson;
        ids.push_back(lesson.id);
    }
    base::refuse("the lesson comes first, and {} is neither a .toml file nor one of: {}", name, base::join(ids, ", "));
}

const course::Step& chosenStep(const Arguments& arguments, const course::Lesson& lesson) {
    const std::optional<int> wanted = wholeOption(arguments, "step");
    std::vector<const course::Step*> exercises;
    std::vector<std::string> offered;
    for (int number = 1; number <= std::ssize(lesson.steps); ++number) {
        const course::Step& step = lesson.steps[number - 1];
        if (!step.exercise)
            continue;
        if (wanted.value_or(number) == number)
            exercises.push_back(&step);
        offered.push_back(base::format("{} ({})", number, step.title.in(languageOption(arguments).value_or("en"))));
    }
    if (offered.empty())
        base::refuse("this lesson has no exercise");
    if (exercises.size() != 1)
        base::refuse("choose an exercise with --step: {}", base::join(offered, ", "));
    return *exercises[0];
}

double timeoutOption(const Arguments& arguments) {
    const auto seconds = base::parseNumber(arguments.last("timeout").value_or("6"));
    if (!seconds || *seconds <= 0)
        base::refuse("--timeout takes a number of seconds above 0");
    return *seconds;
}

// Marks files one after another, in a worker that it replaces whenever a file hangs or crashes it.
class Marker {
public:
    Marker(const Arguments& arguments, const course::Exercise& exercise)
        : arguments_(arguments), exercise_(exercise), timeout_(timeoutOption(arguments)),
          tr_(languageOption(arguments).value_or("en")) {}

    Row mark(const std::string& file) {
        std::vector<course::Verdict> verdicts;
        std::vector<std::string> complaints;
        try {
            verdicts = grade(file);
        } catch (const base::Failure& failure) {
            complaints.push_back(tr_(failure.reason));
        } catch (const base::Cancelled&) {
            complaints.push_back(tr_(
                base::message("It was stopped after {} s, still compiling or drawing.", base::formatNumber(timeout_))));
            renderer_.reset();
        } catch (const worker::Lost& lost) {
            complaints.push_back(tr_(worker::describe(lost.loss)));
            renderer_.reset();
        }
        for (const course::Verdict& verdict : verdicts)
            if (!verdict.passed)
                complaints.push_back(verdict.message.in(tr_.language()));
        const auto word = [](bool truth) { return truth ? "true" : "false"; };
        Row row{file, word(complaints.empty())};
        for (std::size_t i = 0; i < exercise_.checks.size(); ++i)
            row.emplace_back(i < verdicts.size() && verdicts[i].isOfCheck ? word(verdicts[i].passed) : "");
        row.push_back(base::join(complaints, " "));
        return row;
    }

private:
    std::vector<course::Verdict> grade(const std::string& file) {
        std::error_code ignored;
        if (std::filesystem::is_other(file, ignored)) // reading a pipe would never end
            base::fail("{} is not a plain file", file);
        const sketch::Loaded loaded = sketch::loadFile(file);
        render::Request request = requestFrom(arguments_, loaded);
        request.images = sketch::findImages(*request.shader, request.values, loaded.folder);
        if (!renderer_) {
            began_.reset();
            renderer_.emplace(platform::thisProgram(), [this] { return isLate(); });
            renderer_->device(); // starting is not the file's time
        }
        began_ = Clock::now();
        return course::grade(*renderer_, request, exercise_, {.cancelled = [this] { return isLate(); }});
    }

    [[nodiscard]] bool isLate() const {
        return began_ && std::chrono::duration<double>(Clock::now() - *began_).count() > timeout_;
    }

    const Arguments& arguments_;
    const course::Exercise& exercise_;
    double timeout_;
    i18n::Translator tr_;
    std::optional<Clock::time_point> began_;
    std::optional<worker::RemoteRenderer> renderer_;
};

} // namespace

int gradeCommand(const Arguments& arguments) {
    const course::Lesson lesson = lessonCalled(arguments.sketches[0]);
    const course::Exercise& exercise = *chosenStep(arguments, lesson).exercise;
    const std::span files = std::span(arguments.sketches).subspan(1);
    worker::RemoteRenderer().device(); // with no device, every student would seem to have failed

    std::vector<Row> rows(files.size());
    std::atomic<std::size_t> next = 0;
    const auto markAll = [&] {
        Marker marker(arguments, exercise);
        for (std::size_t i = next++; i < files.size(); i = next++)
            rows[i] = marker.mark(files[i]);
    };
    // Compiling takes one core, and while one file hangs the others go on.
    std::vector<std::future<void>> markers(std::clamp(std::thread::hardware_concurrency(), 3U, 6U));
    for (auto& marker : markers)
        marker = std::async(std::launch::async, markAll);
    for (auto& marker : markers)
        marker.get();

    Row header{"file", "passed"};
    for (std::size_t i = 0; i < exercise.checks.size(); ++i)
        header.push_back(base::format("check{}_{}", i + 1, exercise.checks[i].measure->name));
    header.emplace_back("message");
    // Without the mark, Excel reads the file in the system's own code page.
    printLine(std::string(base::byteOrderMark) + csvRow(header));
    for (const Row& row : rows)
        printLine(csvRow(row));
    return 0;
}

} // namespace cli
