#pragma once

#include "base/message.hpp"
#include "glsl/watch.hpp"
#include "sketch/assignments.hpp"

#include <glm/vec2.hpp>

// The course as data. docs/lessons.md describes the files.
namespace course {

// Paragraphs are separated by "\n\n". Only a listing, which ``` opens and closes, holds other line breaks.
struct Text {
    std::string en;
    std::string zh; // may be empty in a teacher's lesson

    [[nodiscard]] const std::string& in(std::string_view language) const {
        return language == "zh" && !zh.empty() ? zh : en;
    }
    bool operator==(const Text&) const = default;
};

struct Measure;

// How the values at a lattice's points fill its cells.
enum class Blend : std::uint8_t { None, Across, Any, Smooth };

// One drawing of the reader's sketch. Parameters it does not name stay as the reader has them.
struct Shot {
    sketch::Assignments values;
    double time = 0;
};

// A figure taken from the reader's picture, and the bounds it must lie within.
struct Check {
    const Measure* measure = nullptr;
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
    glm::ivec2 size{256, 256};
    double zoom = 1; // about the bottom left corner
    Shot shot;
    Shot other;              // for the measures that compare two pictures
    double level = 0;        // for those that look at the land above a level
    double angle = 0;        // where the sun is, in degrees anticlockwise from the right
    glm::dvec2 hues{0, 360}; // in degrees; the first may be the greater, for a range across red
    int cells = 0;           // up the picture, before the zoom
    Blend blend = Blend::None;
    std::string formula; // GLSL
    Text pass;           // {value}, {min} and {max} stand for the figures
    Text fail;
    std::string place; // FILE:LINE
};

struct Exercise {
    std::string starter;    // GLSL
    std::string solution;   // may be empty
    bool continues = false; // from the reader's work on the exercise before, if there is any
    bool inOrder = false;   // each check presumes those before it, so the first that fails is the last
    Text hint;
    std::vector<Check> checks;
    std::string place; // FILE:LINE
};

// A step has a scene, a sketch or an exercise.
struct Step {
    Text title;
    Text body;
    Text task;
    std::string scene;
    std::string code; // what it opens with: a copy of the scene, its sketch, or the starter
    sketch::Assignments values;
    std::string control; // the uniform to point at, or "y"
    std::string line;    // text that the line to point at contains
    std::string show;    // the variable to inspect after that line
    int turn = 0;
    std::string lab;  // empty, octaves, histogram, spectrum, probe or compare
    std::string view; // empty, 3d or tiles
    double zoom = 1;
    std::optional<Exercise> exercise;
};

// The step's variable, if `text` still has the line.
std::optional<glsl::Watch> watchOf(const Step& step, std::string_view text);

struct Lesson {
    std::string id; // the file's name without .toml, after "user/" for a teacher's; or "file" and its whole path
    Text title;
    Text summary;
    std::vector<Step> steps;
    base::Path file; // empty for a built-in one

    // LESSON/STEP, under which progress and the reader's work are kept.
    [[nodiscard]] std::string keyOf(int step) const { return id + "/" + std::to_string(step); }
};

// A step, and its place in the course.
struct Place {
    const Lesson* lesson = nullptr;
    int index = 0;

    [[nodiscard]] const Step& step() const { return lesson->steps[index]; }
    [[nodiscard]] std::string key() const { return lesson->keyOf(index); }
};

struct Course {
    std::vector<Lesson> lessons;
    std::vector<base::Message> problems; // located messages of the malformed ones

    [[nodiscard]] std::optional<Place> find(std::string_view key) const;
    [[nodiscard]] std::optional<Place> exerciseBefore(Place place) const;
    // Reads a lesson from anywhere, or reads it again, and keeps it. Throws base::LocatedFailure.
    const Lesson& open(const base::Path& file);
};

struct Verdict {
    bool passed = false;
    Text message;
    bool isOfCheck = false; // and not of a picture that could not be measured
};

// The embedded lessons, then the *.toml of `userFolder`, which need not exist, in the order of their names.
Course loadCourse(const base::Path& userFolder);

// Also makes sure that what each step points at exists. Throws base::LocatedFailure.
Lesson readLesson(const base::Path& file);

bool isLessonFile(const base::Path& file);

} // namespace course
