#include "sketch/recovery.hpp"

#include "base/failure.hpp"
#include "exports/recipe.hpp"
#include "stored/json_fields.hpp"

namespace sketch {
namespace {

using stored::Json;

// Every key but a document's first eight is optional, so that keys can be added without a new version.
constexpr int version = 1;

void forEachField(auto& windowState, auto visit) {
    visit("playing", windowState.playing);
    visit("tiled", windowState.tiled);
    visit("course_open", windowState.courseOpen);
    visit("reading_step", windowState.readingStep);
    visit("lab_open", windowState.labOpen);
    visit("lab_page", windowState.labPage);
}

bool isAsItComes(const Document& document) {
    return document.isBuiltIn() && !document.isEdited() && document.values.empty() &&
           document.view == base::View{.moment = document.view.moment} && document.view.moment.loop == 0 &&
           document.exportSettings == exports::ExportSettings();
}

Json toJson(const Document& document, const Workspace& workspace) {
    const Origin& origin = document.origin();
    Json folders = Json::array();
    for (const base::Path& folder : document.includeFolders)
        folders.push_back(stored::bytesToJson(std::filesystem::absolute(folder).string()));
    // A PNG's own limit lasts, and one from the command line does not.
    const int loopLimit = document.loopLimit == workspace.loopLimit ? base::limits::loopTurns : document.loopLimit;
    return {{"key", stored::bytesToJson(origin.key)},
            {"name", stored::bytesToJson(origin.name)},
            {"path", stored::bytesToJson(origin.path.string())},
            {"folder", stored::bytesToJson(origin.folder.string())},
            {"include_folders", folders},
            {"saved", stored::bytesToJson(document.savedBytes())},
            {"text", stored::bytesToJson(document.buffer.text())},
            {"values", stored::valuesToJson(document.values)},
            {"export", exports::encodeRecipe({{{}, document.view, loopLimit}, {}, {}, document.exportSettings})},
            {"frames", document.exportSettings.frames},
            {"exercise", stored::bytesToJson(document.exercise)},
            {"preset_text", document.holdsPresetText()},
            {"caret", document.buffer.selection().caret},
            {"framed", document.framed},
            {"held", document.held},
            {"file_gone", document.fileIsGone}};
}

Document fromJson(const Json& json) {
    const auto bytes = [&](const char* key) { return stored::bytesFromJson(json.at(key)); };
    Document document({bytes("key"), bytes("name"), bytes("path"), bytes("folder")}, bytes("saved"));
    document.buffer = text::TextBuffer(bytes("text"));

    if (json.value("preset_text", false))
        document.markAsPresetText();
    const std::size_t caret = json.value("caret", std::size_t{0});
    document.buffer.select({caret, caret});

    for (const Json& folder : json.at("include_folders"))
        document.includeFolders.emplace_back(stored::bytesFromJson(folder));
    constexpr std::string_view exerciseMark = "exercise:";
    if (json.contains("exercise"))
        document.exercise = bytes("exercise");
    else if (document.origin().key.starts_with(exerciseMark))
        document.exercise = document.origin().key.substr(exerciseMark.size());
    document.framed = json.value("framed", false);
    document.held = json.value("held", false);
    document.fileIsGone = json.value("file_gone", false);
    try {
        const exports::Recipe recipe = exports::decodeRecipe(json.value("export", ""), {});
        document.setup() = recipe.setup();
        document.exportSettings = recipe.settings;

    } catch (const base::Failure&) {
        // The text is what matters, and it opens without its view.
    }
    document.values = stored::valuesFromJson(json.at("values"));
    document.exportSettings.frames = json.value("frames", 1);
    return document;
}

} // namespace

std::string encodeRecovery(const Workspace& workspace, const WindowState& windowState, bool ended) {
    Json json{{"version", version}, {"ended", ended}, {"documents", Json::array()}};
    forEachField(windowState, [&](const char* key, const auto& field) { json[key] = field; });
    for (const auto& document : workspace.documents()) {
        if (document == workspace.currentHandle())
            json["shown"] = json["documents"].size();
        else if (isAsItComes(*document))
            continue;
        json["documents"].push_back(toJson(*document, workspace));
    }
    return json.dump();
}

Recovery decodeRecovery(std::string_view text, const std::string& file) {
    try {
        const Json json = stored::parseVersioned(text, version, file);
        Recovery recovery;
        forEachField(recovery.windowState, [&](const char* key, auto& field) { field = json.value(key, field); });
        for (const Json& entry : json.at("documents"))
            recovery.documents.push_back(fromJson(entry));
        if (recovery.documents.empty())
            return recovery;
        const std::size_t last = recovery.documents.size() - 1;
        recovery.shown = std::min(json.value("shown", last), last);
        if (Document& shown = recovery.documents[recovery.shown]; !json.value("ended", false) && !shown.isBuiltIn())
            shown.held = true;
        return recovery;
    } catch (const Json::exception&) {
        base::fail("the recovered work in {} is damaged", file);
    }
}

} // namespace sketch
