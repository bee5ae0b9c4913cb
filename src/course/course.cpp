#include "course/lessons.hpp"
#include "text/text_buffer.hpp"

namespace course {

std::optional<glsl::Watch> watchOf(const Step& step, std::string_view text) {
    const std::size_t offset = text.find(step.line);
    if (step.show.empty() || offset == std::string_view::npos)
        return std::nullopt;
    if (step.line.empty())
        return glsl::Watch{step.show};
    return glsl::Watch{step.show, text::TextBuffer(std::string(text)).lineOf(offset) + 1};
}

std::optional<Place> Course::find(std::string_view key) const {
    for (const Lesson& lesson : lessons)
        for (int index = 0; key.starts_with(lesson.id) && index < std::ssize(lesson.steps); ++index)
            if (lesson.keyOf(index) == key)
                return Place{&lesson, index};
    return std::nullopt;
}

std::optional<Place> Course::exerciseBefore(Place place) const {
    while (true) {
        // The built-in chapters are one course. A teacher's lesson stands alone.
        if (place.index == 0 && (place.lesson == lessons.data() || !place.lesson->file.empty()))
            return std::nullopt;
        if (place.index == 0)
            place = {place.lesson - 1, static_cast<int>((place.lesson - 1)->steps.size())};
        --place.index;
        if (place.step().exercise)
            return place;
    }
}

const Lesson& Course::open(const base::Path& file) {
    Lesson lesson = readLesson(file);
    const auto known = std::ranges::find(lessons, lesson.file, &Lesson::file);
    // Two teachers may both call theirs lesson.toml.
    lesson.id = known != lessons.end() ? known->id : "file" + lesson.file.string();
    Lesson& place = known == lessons.end() ? lessons.emplace_back() : *known;
    place = std::move(lesson);
    return place;
}

} // namespace course
