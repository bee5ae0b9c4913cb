#pragma once

#include "base/message.hpp"
#include "sketch/assignments.hpp"

#include <glm/vec2.hpp>

// The course as data. docs/lessons.md describes the files.
namespace course {

// Paragraphs are separated by "\n\n" and hold no other line break.
struct Text {
    std::string en;
    std::string zh; // may be empty in a teacher's lesson
    bool operator==(const Text&) const = default;
};

enum class Measure : std::uint8_t {
    Mean,
    Contrast,
    Highest,
    Clipped,
    Roughness,
    Stretch,
    Crests,
    Cover,
    Border,
    Mainland,
    Coastline,
    Aliasing,
    Likeness,
    Drift,
    Lighting,
    BlueSea,
    Hues,
};

// One drawing of the reader's sketch. Parameters it does not name stay as the reader has them.
struct Shot {
    sketch::Assignments values;
    double time = 0;
};

// A figure taken from the reader's picture, and the bounds it must lie within.
struct Check {
    Measure measure = Measure::Mean;
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
    glm::ivec2 size{256, 256};
    Shot shot;
    Shot other;       // for the measures that compare two pictures
    double level = 0; // for those that look at the land above a level
    double angle = 0; // for Lighting: where the sun is, in degrees anticlockwise from the right
    Text pass;        // {value}, {min} and {max} stand for the figures
    Text fail;
    std::string place; // FILE:LINE
};

struct Exercise {
    std::string starter; // GLSL
    std::string solution;
    Text hint;
    std::vector<Check> checks;
    std::string place; // FILE:LINE
};

// A step has either a scene or an exercise.
struct Step {
    Text title;
    Text body;
    Text task;
    std::string scene;
    sketch::Assignments values;
    std::string control; // the uniform to point at, or "y"
    std::string line;    // text that the line to point at contains
    std::string lab;     // empty, octaves, histogram, spectrum, probe or compare
    std::string view;    // empty, 3d or tiles
    double zoom = 1;
    std::optional<Exercise> exercise;
};

struct Lesson {
    std::string id; // the file's name without .toml, after "user/" for a teacher's
    Text title;
    Text summary;
    std::vector<Step> steps;

    // LESSON/STEP, under which progress and the reader's work are kept.
    [[nodiscard]] std::string keyOf(int step) const { return id + "/" + std::to_string(step); }
};

struct Course {
    std::vector<Lesson> lessons;
    std::vector<base::Message> problems; // located messages of the malformed ones
};

struct Verdict {
    bool passed = false;
    Text message;
};

// The embedded lessons, then the *.toml of `userFolder`, which need not exist, in the order of their names.
Course loadCourse(const base::Path& userFolder);

// Also makes sure that what each step points at exists. Throws base::LocatedFailure.
Lesson readLesson(const base::Path& file);

} // namespace course
