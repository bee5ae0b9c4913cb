#pragma once

#include "jobs/pool.hpp"
#include "ui/model.hpp"

namespace studio {

// Checks an exercise, and keeps the verdicts up only for as long as they are about what is on screen.
class Grader {
public:
    Grader(jobs::Pool& pool, ui::Model& model, ui::Results& results) : pool_(pool), model_(model), results_(results) {}

    // `request` is of the present document's latest text.
    void start(const render::Request& request, const course::Exercise& exercise);
    void cancel() { ticket_.cancel(); }
    void update();

private:
    struct Subject {
        std::shared_ptr<const glsl::Shader> shader;
        std::uint64_t revision = 0;
        glsl::Values values; // those that differ from their defaults
        std::string lesson;
        int step = 0;

        bool operator==(const Subject&) const = default;
    };

    [[nodiscard]] Subject present() const;

    jobs::Pool& pool_;
    ui::Model& model_;
    ui::Results& results_;
    jobs::Ticket ticket_;
    Subject graded_;
};

} // namespace studio
