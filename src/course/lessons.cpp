#include "course/lessons.hpp"

#include "base/limits.hpp"
#include "base/resources.hpp"
#include "course/check_reading.hpp"
#include "course/lesson_fields.hpp"
#include "glsl/lexer.hpp"
#include "glsl/maps.hpp"
#include "glsl/probes.hpp"
#include "sketch/scenes.hpp"

namespace course {
namespace {

constexpr std::size_t lessonBytes = std::size_t{256} << 10;
// toml++ recurses once for each dot of a key, with no limit of its own.
constexpr int mostDots = 10000;
constexpr int version = 2;

// Where a lesson and the files beside it are. An embedded lesson is verified by the tests, not at every launch.
struct Origin {
    base::Path file;
    bool isEmbedded = false;

    [[nodiscard]] std::string read(const base::Path& path, std::size_t limit) const {
        if (isEmbedded)
            return std::string(base::resource(path.string()));
        std::error_code ignored;
        if (std::filesystem::is_other(path, ignored)) // reading a pipe would never end
            base::fail("{} is not a plain file", path.string());
        std::string bytes = base::readFile(path, limit);
        if (bytes.size() > limit)
            base::fail("{} is longer than the limit of {} KiB", path.string(), limit >> 10);
        return bytes;
    }
};

// Gives a failure of `action` the line of `node`.
template <class Action>
auto at(const toml::node& node, const Action& action) {
    try {
        return action();
    } catch (const base::Failure& failure) {
        stored::failAt(node, failure.reason);
    }
}

// GLSL has several lines or none, and a file's name has one.
std::string readSketch(const toml::table& table, std::string_view key, const Origin& origin) {
    const std::string given = stored::requiredString(table, key);
    return at(*table.get(key), [&] {
        const std::string text = given.empty() || given.contains('\n')
                                     ? given
                                     : origin.read(origin.file.parent_path() / given, base::limits::sourceBytes);
        glsl::requireSourceText(text);
        return std::string(base::withoutByteOrderMark(text));
    });
}

// A solution written as edits cannot fall behind its starter.
std::string withFixes(std::string text, const std::vector<const toml::table*>& fixes) {
    text = base::replaceAll(text, "\r\n", "\n");
    for (const toml::table* fix : fixes) {
        allowKeys(*fix, {"find", "replace"});
        const std::string wanted = base::replaceAll(stored::requiredString(*fix, "find"), "\r\n", "\n");
        const std::size_t first = text.find(wanted);
        if (first == std::string::npos || first != text.rfind(wanted))
            stored::failAt(*fix->get("find"),
                           base::message("the text of 'find' must stand exactly once in the starter"));
        text.replace(first, wanted.size(), stored::requiredString(*fix, "replace"));
    }
    return text;
}

// `before` is the lesson's last exercise so far.
Exercise readExercise(const toml::table& table, const Origin& origin, const Exercise* before) {
    allowKeys(table, {"starter", "continues", "in_order", "solution", "fix", "hint", "check"});
    Exercise exercise{
        .continues = truthOf(table, "continues"), .inOrder = truthOf(table, "in_order"), .place = placeOf(table)};
    const bool inherits =
        exercise.continues && !table.contains("starter") && before != nullptr && !before->solution.empty();
    exercise.starter = inherits ? before->solution : readSketch(table, "starter", origin);
    if (table.contains("solution") && table.contains("fix"))
        stored::failAt(table, base::message("an exercise takes 'solution' or [[step.exercise.fix]], not both"));
    if (table.contains("fix"))
        exercise.solution = withFixes(exercise.starter, stored::tablesOf(table, "fix"));
    else if (table.contains("solution"))
        exercise.solution = readSketch(table, "solution", origin);
    exercise.hint = optionalText(table, "hint");
    for (const toml::table* check : stored::tablesOf(table, "check"))
        exercise.checks.push_back(readCheck(*check));
    if (exercise.checks.empty())
        stored::failAt(table, base::message("an exercise needs at least one [[step.exercise.check]]"));
    return exercise;
}

void verifyStep(const toml::table& table, const Step& step) {
    const std::string& source = step.code;
    const std::string name = step.exercise ? "the starter" : step.scene.empty() ? "the sketch" : step.scene;
    if (step.exercise && !glsl::holdsCode(source))
        return;
    const auto shader = glsl::analyze({name, source});
    const toml::node& set = table.contains("set") ? *table.get("set") : table;
    if (!shader->isValid())
        stored::failAt(set, std::ranges::find_if(shader->diagnostics, &glsl::Diagnostic::isError)->withPlace());
    glsl::Values values;
    at(set, [&] { sketch::assignValues(*shader, step.values, values); });
    Names controls;
    std::ranges::transform(shader->parameters, std::back_inserter(controls), &glsl::Parameter::name);
    if (sketch::findExpression(source))
        controls.emplace_back("y");
    choiceOf(table, "control", controls);
    if (!shader->files[0].text.contains(step.line) || step.line.contains('\n'))
        stored::failAt(*table.get("line"), base::message("no line of {} contains '{}'", name, step.line));
    if (step.show.empty())
        return;
    if (!glsl::isOfMap(*shader, {step.show}))
        requiredNode(table, "line");
    at(*table.get("show"), [&] { glsl::typeOfWatch(*shader, watchOf(step, source).value()); });
}

std::string_view sceneSource(const toml::table& table) {
    Names names;
    std::ranges::transform(sketch::scenes(), std::back_inserter(names), &sketch::Scene::name);
    return sketch::findScene(choiceOf(table, "scene", names))->source;
}

Step readStep(const toml::table& table, const Origin& origin, const Exercise* before) {
    allowKeys(table, {"title", "body", "task", "scene", "sketch", "set", "control", "line", "show", "turn", "lab",
                      "view", "zoom", "exercise"});
    Step step;
    step.title = requiredText(table, "title");
    step.body = requiredText(table, "body");
    step.task = optionalText(table, "task");
    step.scene = stored::optionalString(table, "scene");
    step.values = stored::assignmentsOf(table, "set");
    step.control = stored::optionalString(table, "control");
    step.line = stored::optionalString(table, "line");
    step.lab = choiceOf(table, "lab", {"octaves", "histogram", "spectrum", "probe", "compare"});
    step.view = choiceOf(table, "view", {"3d", "tiles"});
    step.zoom = numberOf(table, "zoom", 1, 0.01, 1000);
    step.show = stored::optionalString(table, "show");
    step.turn = static_cast<int>(numberOf(table, "turn", 0, 1, 65536));
    if (std::ranges::count(std::array{table.contains("scene"), table.contains("sketch"), table.contains("exercise")},
                           true) != 1)
        stored::failAt(table, base::message("a step needs one of 'scene', 'sketch' and [step.exercise]"));
    if (const toml::node* exercise = table.get("exercise"))
        step.exercise = readExercise(asTable(*exercise, "exercise"), origin, before);
    step.code = sketch::textFor(step.exercise              ? step.exercise->starter
                                : table.contains("sketch") ? readSketch(table, "sketch", origin)
                                                           : std::string(sceneSource(table)),
                                step.values);
    if (!origin.isEmbedded)
        verifyStep(table, step);
    return step;
}

std::string lessonText(const Origin& origin) {
    try {
        std::string text = origin.read(origin.file, lessonBytes);
        if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
            base::fail("this file is UTF-16; save it as UTF-8");
        if (std::ranges::count(text, '.') > mostDots)
            base::fail("this file has more than the limit of {} full stops", mostDots);
        return text;
    } catch (const base::Failure& failure) {
        throw base::LocatedFailure(base::located(origin.file.string() + ":1", failure.reason));
    }
}

Lesson readLessonFrom(const Origin& origin) {
    const std::string text = lessonText(origin);
    const auto lines = base::split(text, '\n');
    if (const auto odd = std::ranges::find_if_not(lines, base::isUtf8); odd != lines.end())
        throw base::LocatedFailure(
            base::located(base::format("{}:{}", origin.file.string(), odd - lines.begin() + 1),
                          base::message("this file is in another encoding, such as GBK; save it as UTF-8")));
    const toml::table table = stored::parseToml(text, origin.file.string());
    if (numberOf(table, "version", 1, 1) > version)
        stored::failAt(*table.get("version"), base::message("this lesson was written for a later fbmlab"));
    allowKeys(table, {"version", "title", "summary", "step"});
    Lesson lesson{(origin.isEmbedded ? "" : "user/") + origin.file.stem().string()};
    lesson.file = origin.isEmbedded ? base::Path() : std::filesystem::absolute(origin.file).lexically_normal();
    lesson.title = requiredText(table, "title");
    lesson.summary = optionalText(table, "summary");
    std::optional<Exercise> before;
    for (const toml::table* step : stored::tablesOf(table, "step"))
        if (lesson.steps.emplace_back(readStep(*step, origin, before ? &*before : nullptr)).exercise)
            before = lesson.steps.back().exercise;
    if (lesson.steps.empty())
        stored::failAt(table, base::message("a lesson needs at least one [[step]]"));
    return lesson;
}

std::vector<base::Path> lessonFilesIn(const base::Path& folder) {
    std::vector<base::Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (isLessonFile(entry->path()) && !entry->path().filename().string().starts_with('.'))
            files.push_back(entry->path());
    std::ranges::sort(files);
    return files;
}

} // namespace

Lesson readLesson(const base::Path& file) {
    return readLessonFrom({file});
}

bool isLessonFile(const base::Path& file) {
    return base::extensionOf(file) == ".toml";
}

Course loadCourse(const base::Path& userFolder) {
    Course course;
    for (const base::Resource& file : base::resourcesIn("assets/lessons/", ".toml"))
        course.lessons.push_back(readLessonFrom({file.name, true}));
    for (const base::Path& file : lessonFilesIn(userFolder)) {
        try {
            course.lessons.push_back(readLesson(file));
        } catch (const base::Failure& failure) {
            course.problems.emplace_back(failure.reason);
        }
    }
    return course;
}

} // namespace course
