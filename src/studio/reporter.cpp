#include "studio/reporter.hpp"

#include "base/failure.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace studio {
namespace {

using Json = nlohmann::json;

constexpr std::array statusNames{"fine", "compiling", "loading", "refining", "stopped", "crashed"};

void describeDocument(const ui::Model& model, Json& state) {
    const sketch::Document& document = model.document();
    const base::View& view = document.view;
    state["sketch"] = document.origin().name;
    state["text"] = document.buffer.text();
    state["caret_line"] = document.buffer.lineOf(document.buffer.selection().caret) + 1;
    state["selected"] = document.buffer.selected();
    state["edited"] = document.hasUnsavedWork();
    state["held"] = document.held;
    state["compiles"] = document.compileCount();
    state["compiling"] = document.isCompiling() || document.compileDue();
    state["time"] = view.moment.time;
    state["running"] = model.results.running.has_value();
    state["view"] = {{"zoom", view.framing.zoom},
                     {"origin", {view.framing.origin.x, view.framing.origin.y}},
                     {"3d", view.in3d},
                     {"yaw", view.terrain.yaw},
                     {"relief", view.relief}};
    state["values"] = Json::object();
    for (const glsl::Parameter& parameter : document.parameters())
        state["values"][parameter.name] = parameter.format(parameter.valueIn(document.values));
    state["diagnostics"] = state["sketches"] = Json::array();
    for (const glsl::Diagnostic& diagnostic : document.diagnostics())
        state["diagnostics"].push_back(diagnostic.text());
    for (const auto& open : model.workspace.documents())
        state["sketches"].push_back(open->origin().name);
}

void describeInside(const ui::Model& model, Json& state) {
    const ui::InsideResults& inside = model.results.inside;
    Json& json = state["inside"] = {{"shown", nullptr},
                                    {"problem", inside.problem ? Json(inside.problem->english()) : Json()},
                                    {"strip", inside.turns.size()},
                                    {"pinned", Json::object()},
                                    {"pointed", nullptr}};
    if (const auto& shown = inside.shown) {
        const glsl::Watch& watch = shown->inspection.watches[0];
        json["shown"] = {{"watch", base::format("{}@{}", watch.name, watch.line)},
                         {"turn", shown->inspection.turn},
                         {"turns", shown->legend.turns},
                         {"range", {shown->legend.least, shown->legend.greatest}}};
    }
    if (inside.pinned)
        for (const auto& [watch, series] : inside.pinned->assignments)
            for (const render::Numbers& numbers : series.first)
                json["pinned"][base::format("{}@{}", watch.name, watch.line)].push_back(numbers[0]);
    if (inside.pointed)
        json["pointed"] = {inside.pointed->pixel.x, inside.pointed->pixel.y, inside.pointed->series.last[0]};
}

void describeInterface(const ui::Model& model, Json& state) {
    state["language"] = model.tr.language();
    state["playing"] = model.choices.playing;
    state["title"] = model.titleOf(model.document());
    state["text_scale"] = model.settings.textScale;
    state["thumbnails"] = model.results.thumbnails.size();
    state["lessons"] = model.course.lessons.size();
    state["exporting"] = model.results.exportProgress.has_value();
    state["step"] = base::format("{}/{}", model.settings.lesson, model.settings.step);
    state["notices"] = state["verdicts"] = Json::array();
    for (const ui::Notice& notice : model.notices)
        state["notices"].push_back(model.tr(notice.message));
    for (const course::Verdict& verdict : model.results.verdicts)
        state["verdicts"].push_back(verdict.passed);
    state["clipped"] = model.onScreen.clipped;

    state["landmarks"] = Json::object();
    for (const auto& [name, box] : model.onScreen.landmarks)
        state["landmarks"][name] = {box.x, box.y, box.z, box.w};

    const ui::LabResults& lab = model.results.lab;
    state["advice"] = Json::array();
    for (const base::Message& sentence :
         lab.adviceIsCurrent ? lab.advice->advice.sentences : std::vector<base::Message>())
        state["advice"].push_back(sentence.english());
    state["lab"] = {{"measuring", lab.measuring},
                    {"problem", lab.problem ? Json(lab.problem->english()) : Json()},
                    {"layers", lab.layers.count},
                    {"threshold", model.choices.lab.threshold},
                    {"octaves", lab.octaves ? lab.octaves->octaves.size() : 0},
                    {"mean", lab.field ? Json(lab.field->statistics.mean) : Json()},
                    {"difference", lab.referencePicture ? Json(lab.mismatch.rms()) : Json()},
                    {"seamless", lab.seam ? Json(lab.seam->isSeamless()) : Json()}};
}

} // namespace

Reporter::Reporter(const base::Path& file) : stream_(file) {
    if (!stream_)
        base::fail("cannot write {}: {}", file.string(), base::reasonFor());
}

void Reporter::write(const ui::Model& model, const Preview::Frame& shown, int builds, bool isCurrent, bool isSettled,
                     double preparedAt) {
    Json state{{"began", model.now}, {"clock", jobs::clockNow()}, {"prepared", preparedAt - model.now},
               {"frame", ++frames_}, {"builds", builds},          {"settled", isSettled}};
    state["picture"] = {{"serial", shown.serial},
                        {"stride", shown.stride},
                        {"time", shown.request.view.moment.time},
                        {"current", isCurrent},
                        {"shown", model.results.picture != nullptr},
                        {"baked", shown.request.baking >= glsl::Baking::Integers},
                        {"seconds", model.results.frameSeconds},
                        {"status", statusNames.at(std::to_underlying(model.results.status.kind))},
                        {"waited", static_cast<int>(model.results.status.seconds)},
                        {"size", {model.onScreen.pictureSize.x, model.onScreen.pictureSize.y}}};
    describeDocument(model, state);
    describeInterface(model, state);
    describeInside(model, state);
    std::string line;
    for (const auto& [key, value] : state.items()) {
        const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
        if (std::exchange(written_[key], text) != text)
            line += base::format("{}\"{}\":{}", line.empty() ? "{" : ",", key, text);
    }
    stream_ << line << "}\n" << std::flush;
}

} // namespace studio
