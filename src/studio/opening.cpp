#include "studio/opening.hpp"

#include "platform/folders.hpp"
#include "sketch/loading.hpp"

#include <algorithm>

namespace studio {
namespace {

void applyRecipe(const exports::Recipe& recipe, sketch::Document& document) {
    document.setup() = recipe.setup();
    document.exportSettings = recipe.settings;
    document.exportSettings.frames = 1;
    document.exportSettings.tile.reset();
    document.framed = true;
}

void openLesson(ui::Model& model, const base::Path& file) {
    loadCourse(model);
    const course::Lesson& lesson = model.course.open(file);
    model.stepSketches().followMovedSteps();
    if (std::vector<base::Path>& files = model.settings.lessonFiles;
        !lesson.id.starts_with("user/") && !std::ranges::contains(files, lesson.file))
        files.push_back(lesson.file);
    model.settings.noteRecent(file);
    model.commands.send(ui::command::EnterLesson{lesson.id});
}

} // namespace

void loadCourse(ui::Model& model) {
    if (!model.course.lessons.empty())
        return;
    model.course = course::loadCourse(platform::dataFolder() / "lessons");
    for (const base::Path& file : model.settings.lessonFiles) {
        try {
            if (base::fileExists(file)) // it may be on a drive that will be back
                model.course.open(file);
        } catch (const base::Failure& failure) {
            model.course.problems.push_back(failure.reason);
        }
    }
    model.stepSketches().followMovedSteps();
}

void open(ui::Model& model, const std::string& sketch) {
    if (course::isLessonFile(sketch)) {
        openLesson(model, sketch);
        return;
    }
    const sketch::Loaded loaded = sketch::loadSketch(sketch);
    if (loaded.scene != nullptr) {
        model.workspace.showScene(*loaded.scene);
        return;
    }
    const base::Path path = std::filesystem::absolute(sketch).lexically_normal();
    const std::string name = path.filename().string();
    // A file that is not the sketch's own may have been written again since it was last opened.
    const auto copyOf = [&](const std::string& text) -> sketch::Origin {
        return {base::format("{} {}", path.string(), std::hash<std::string>()(text)), name, {}, path.parent_path()};
    };
    if (loaded.importedTitle) {
        sketch::Origin origin = copyOf(loaded.source.text);
        origin.name = loaded.importedTitle->empty() ? name : *loaded.importedTitle;
        model.workspace.show(origin, loaded.source.text);
    } else if (!loaded.recipe) {
        model.workspace.show({path.string(), name, path, path.parent_path()}, sketch::readSketchFile(path));
    } else {
        applyRecipe(*loaded.recipe, model.workspace.show(copyOf(loaded.recipe->text), loaded.recipe->text));
        model.choices.playing = false;
    }
    model.settings.noteRecent(path);
}

} // namespace studio
