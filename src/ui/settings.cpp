#include "ui/settings.hpp"

#include "base/failure.hpp"
#include "platform/atomic_file.hpp"
#include "stored/json_fields.hpp"

namespace ui {
namespace {

using stored::Json;

constexpr int version = 1;
constexpr std::size_t recentFilesKept = 10;

void forEachField(auto& settings, auto visit) {
    visit("language", settings.language);
    visit("text_scale", settings.textScale);
    visit("gallery_width", settings.galleryWidth);
    visit("course_width", settings.courseWidth);
    visit("folded_width", settings.foldedWidth);
    visit("side_share", settings.sideShare);
    visit("controls_share", settings.controlsShare);
    visit("code_folded", settings.codeFolded);
    visit("show_advice", settings.showAdvice);
    visit("wrap_code", settings.wrapsCode);
    visit("light_theme", settings.lightTheme);
    visit("guide_folded", settings.guideFolded);
    visit("course_offered", settings.courseOffered);
    visit("lesson", settings.lesson);
    visit("step", settings.step);
    visit("steps_done", settings.stepsDone);
}

void forEachList(auto& settings, auto visit) {
    visit("recent_files", settings.recentFiles);
    visit("lesson_files", settings.lessonFiles);
}

Settings readSettings(const base::Path& file) {
    const Json json = stored::parseVersioned(base::readFile(file, std::size_t{1} << 20), version, file.string());
    Settings settings;
    forEachField(settings, [&](const char* key, auto& field) { field = json.value(key, field); });
    forEachList(settings, [&](const char* key, std::vector<base::Path>& paths) {
        for (const Json& path : json.value(key, Json::array()))
            paths.emplace_back(stored::bytesFromJson(path));
    });
    settings.textScale = std::clamp(settings.textScale, 0.5F, 3.0F);
    return settings;
}

base::Message setAside(const base::Path& file) {
    base::Path aside = file.string() + ".old";
    for (int number = 2; base::fileExists(aside); ++number)
        aside = base::format("{}.old{}", file.string(), number);
    std::error_code error;
    std::filesystem::rename(file, aside, error);
    return base::message("The settings could not be read, so the defaults are in use. The old file is {}",
                         (error ? file : aside).string());
}

} // namespace

void Settings::noteRecent(const base::Path& file) {
    const base::Path absolute = std::filesystem::absolute(file).lexically_normal();
    std::erase(recentFiles, absolute);
    recentFiles.insert(recentFiles.begin(), absolute);
    recentFiles.resize(std::min(recentFiles.size(), recentFilesKept));
}

Settings loadSettings(const base::Path& file, base::Message& message) {
    try {
        return base::fileExists(file) ? readSettings(file) : Settings();
    } catch (const Json::exception&) {
        message = setAside(file);
    } catch (const base::Failure&) {
        message = setAside(file);
    }
    return {};
}

void saveSettings(const Settings& settings, const base::Path& file) {
    Json json{{"version", version}};
    forEachField(settings, [&](const char* key, const auto& field) { json[key] = field; });
    forEachList(settings, [&](const char* key, const std::vector<base::Path>& paths) {
        json[key] = Json::array();
        for (const base::Path& path : paths)
            json[key].push_back(stored::bytesToJson(path.string()));
    });
    base::createFolder(file.parent_path());
    platform::writeFile(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace ui
