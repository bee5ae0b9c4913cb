#pragma once

#include "dialects/tabs.hpp"
#include "glsl/watch.hpp"
#include "sketch/document.hpp"

#include <variant>

namespace ui {

// What one part of the window asks of another.
namespace command {

struct ChooseFile {
    enum class Kind : std::uint8_t { OpenSketch, OpenImage, Save, OpenLesson, Share };
    Kind kind = Kind::OpenSketch;
    base::Path start;                              // a folder, with the name to suggest if there is one
    std::function<void(const base::Path&)> chosen; // a base::Failure keeps the dialog open

    [[nodiscard]] bool writes() const { return kind == Kind::Save || kind == Kind::Share; }
};
struct DropFiles {
    std::vector<base::Path> files;
};
struct CloseSketch {
    std::shared_ptr<sketch::Document> document;
};
struct SetLanguage {
    std::string code;
};
struct EnterLesson {
    std::string id;
};
struct Quit {};
struct StayOpen {}; // calls off a close or a quit that is being asked about
struct ShowKeys {};
struct ShowAbout {};
struct FocusEditor {};
struct OpenFind {
    enum class Kind : std::uint8_t { Find, Replace, Line };

    Kind kind = Kind::Find;
};
// Once the sketch that was just shown has been taken up.
struct Inspect {
    glsl::Watch watch;
    int turn = 0;
};
struct InspectAtCaret {};
struct Complete {};
struct Fold {
    bool all = false;
};
struct NamePreset {};
struct RevealCaret {};
struct RevealControl {};
struct RevealLine {};
struct PinPicture {};
struct PasteShadertoy {};
struct ShowTabs {
    dialects::Tabs copy;
};

using Any = std::variant<ChooseFile, DropFiles, CloseSketch, SetLanguage, EnterLesson, Quit, StayOpen, ShowKeys,
                         ShowAbout, FocusEditor, OpenFind, Inspect, InspectAtCaret, Complete, Fold, NamePreset,
                         RevealCaret, RevealControl, RevealLine, PinPicture, PasteShadertoy, ShowTabs>;

} // namespace command

// A command waits until its receiver takes it. A newer one of the same type replaces it.
class Commands {
public:
    template <class Command>
    void send(Command command) {
        take<Command>();
        pending_.emplace_back(std::move(command));
    }

    template <class Command>
    std::optional<Command> take() {
        const auto found = find<Command>();
        if (found == pending_.end())
            return std::nullopt;
        const Command command = std::get<Command>(*found);
        pending_.erase(found);
        return command;
    }

    template <class Command>
    [[nodiscard]] bool isPending() const {
        return find<Command>() != pending_.end();
    }

private:
    template <class Command>
    [[nodiscard]] auto find() const {
        return std::ranges::find_if(pending_,
                                    [](const command::Any& any) { return std::holds_alternative<Command>(any); });
    }

    std::vector<command::Any> pending_;
};

} // namespace ui
