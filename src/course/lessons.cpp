#include "course/lessons.hpp"

#include "base/limits.hpp"
#include "base/resources.hpp"
#include "course/lesson_fields.hpp"
#include "sketch/scenes.hpp"

namespace course {
namespace {

constexpr std::size_t lessonBytes = std::size_t{256} << 10;
// toml++ recurses once for each dot of a key, with no limit of its own.
constexpr int mostDots = 10000;
constexpr int smallestSide = 32;
constexpr int largestSide = 1024;

struct MeasureName {
    std::string_view name;
    Measure measure;
    std::string_view needs; // the one key it cannot do without
};

constexpr auto measureNames = std::to_array<MeasureName>({
    {"mean", Measure::Mean},
    {"contrast", Measure::Contrast},
    {"highest", Measure::Highest},
    {"clipped", Measure::Clipped},
    {"roughness", Measure::Roughness},
    {"stretch", Measure::Stretch},
    {"aliasing", Measure::Aliasing},
    {"crests", Measure::Crests, "level"},
    {"cover", Measure::Cover, "level"},
    {"border", Measure::Border, "level"},
    {"mainland", Measure::Mainland, "level"},
    {"coastline", Measure::Coastline, "level"},
    {"blue_sea", Measure::BlueSea, "level"},
    {"hues", Measure::Hues, "level"},
    {"likeness", Measure::Likeness, "other"},
    {"drift", Measure::Drift, "other"},
    {"lighting", Measure::Lighting, "angle"},
});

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

glm::ivec2 sizeOf(const toml::node& node) {
    const toml::array* sides = node.as_array();
    const auto side = [&](std::size_t index) { return (*sides)[index].value_or(0); };
    if (sides == nullptr || sides->size() != 2 || std::min(side(0), side(1)) < smallestSide ||
        std::max(side(0), side(1)) > largestSide)
        stored::failAt(node,
                       base::message("'size' must be [width, height], each from {} to {}", smallestSide, largestSide));
    return {side(0), side(1)};
}

// What `table` leaves out stays as in `shot`.
Shot readShot(const toml::table& table, Shot shot) {
    std::ranges::move(stored::assignmentsOf(table, "set"), std::back_inserter(shot.values));
    shot.time = numberOf(table, "time", shot.time);
    return shot;
}

const MeasureName& measureOf(const toml::table& table) {
    Names names;
    for (const MeasureName& entry : measureNames)
        names.emplace_back(entry.name);
    requiredNode(table, "measure");
    return *std::ranges::find(measureNames, choiceOf(table, "measure", names), &MeasureName::name);
}

Check readCheck(const toml::table& table) {
    const MeasureName& entry = measureOf(table);
    Names keys{"measure", "min", "max", "size", "set", "time", "pass", "fail"};
    if (!entry.needs.empty())
        keys.emplace_back(entry.needs);
    allowKeys(table, keys);
    if (!entry.needs.empty())
        requiredNode(table, entry.needs);
    Check check{.measure = entry.measure, .place = placeOf(table)};
    check.minimum = numberOf(table, "min", check.minimum);
    check.maximum = numberOf(table, "max", check.maximum);
    if (!table.contains("min") && !table.contains("max"))
        stored::failAt(table, base::message("a check needs 'min', 'max' or both"));
    if (check.minimum > check.maximum)
        stored::failAt(*table.get("min"), base::message("'min' is above 'max'"));
    if (const toml::node* size = table.get("size"))
        check.size = sizeOf(*size);
    check.shot = readShot(table, {});
    if (const toml::node* other = table.get("other")) {
        allowKeys(asTable(*other, "other"), {"set", "time"});
        check.other = readShot(*other->as_table(), check.shot);
    }
    check.level = numberOf(table, "level", 0);
    check.angle = numberOf(table, "angle", 0);
    check.pass = requiredText(table, "pass");
    check.fail = requiredText(table, "fail");
    return check;
}

std::string readSketch(const toml::table& table, std::string_view key, const Origin& origin) {
    const base::Path path = origin.file.parent_path() / stored::requiredString(table, key);
    return at(*table.get(key), [&] {
        std::string text = origin.read(path, base::limits::sourceBytes);
        glsl::requireSourceText(text);
        return text;
    });
}

// A solution written as edits cannot fall behind its starter.
std::string withFixes(std::string text, const std::vector<const toml::table*>& fixes) {
    text = base::replaceAll(text, "\r\n", "\n");
    for (const toml::table* fix : fixes) {
        allowKeys(*fix, {"find", "replace"});
        const std::string wanted = stored::requiredString(*fix, "find");
        const std::size_t first = text.find(wanted);
        if (first == std::string::npos || first != text.rfind(wanted))
            stored::failAt(*fix->get("find"),
                           base::message("the text of 'find' must stand exactly once in the starter"));
        text.replace(first, wanted.size(), stored::requiredString(*fix, "replace"));
    }
    return text;
}

Exercise readExercise(const toml::table& table, const Origin& origin) {
    allowKeys(table, {"starter", "solution", "fix", "hint", "check"});
    Exercise exercise{.starter = readSketch(table, "starter", origin), .place = placeOf(table)};
    if (table.contains("solution") == table.contains("fix"))
        stored::failAt(table, base::message("an exercise needs either 'solution' or [[step.exercise.fix]]"));
    exercise.solution = table.contains("fix") ? withFixes(exercise.starter, stored::tablesOf(table, "fix"))
                                              : readSketch(table, "solution", origin);
    exercise.hint = requiredText(table, "hint");
    for (const toml::table* check : stored::tablesOf(table, "check"))
        exercise.checks.push_back(readCheck(*check));
    if (exercise.checks.empty())
        stored::failAt(table, base::message("an exercise needs at least one [[step.exercise.check]]"));
    return exercise;
}

void verifyStep(const toml::table& table, const Step& step) {
    Names sceneNames;
    std::ranges::transform(sketch::scenes(), std::back_inserter(sceneNames), &sketch::Scene::name);
    choiceOf(table, "scene", sceneNames);
    const std::string source =
        step.exercise ? step.exercise->starter : std::string(sketch::findScene(step.scene)->source);
    const std::string name = step.exercise ? "the starter" : step.scene;
    const auto shader = glsl::analyze({name, sketch::withExpression(source, step.values)});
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
}

Step readStep(const toml::table& table, const Origin& origin) {
    allowKeys(table, {"title", "body", "task", "scene", "set", "control", "line", "lab", "view", "zoom", "exercise"});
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
    if (table.contains("scene") == table.contains("exercise"))
        stored::failAt(table, base::message("a step needs either 'scene' or [step.exercise]"));
    if (const toml::node* exercise = table.get("exercise"))
        step.exercise = readExercise(asTable(*exercise, "exercise"), origin);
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
    const toml::table table = stored::parseToml(lessonText(origin), origin.file.string());
    allowKeys(table, {"title", "summary", "step"});
    Lesson lesson{(origin.isEmbedded ? "" : "user/") + origin.file.stem().string()};
    lesson.title = requiredText(table, "title");
    lesson.summary = optionalText(table, "summary");
    for (const toml::table* step : stored::tablesOf(table, "step"))
        lesson.steps.push_back(readStep(*step, origin));
    if (lesson.steps.empty())
        stored::failAt(table, base::message("a lesson needs at least one [[step]]"));
    return lesson;
}

std::vector<base::Path> lessonFilesIn(const base::Path& folder) {
    std::vector<base::Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (base::extensionOf(entry->path()) == ".toml" && !entry->path().filename().string().starts_with('.'))
            files.push_back(entry->path());
    std::ranges::sort(files);
    return files;
}

} // namespace

Lesson readLesson(const base::Path& file) {
    return readLessonFrom({file});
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
