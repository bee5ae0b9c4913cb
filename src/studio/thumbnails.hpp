#pragma once

#include "jobs/pool.hpp"
#include "ui/model.hpp"

namespace studio {

// The gallery's pictures, drawn one at a time. Only the one under the pointer moves.
class Thumbnails {
public:
    Thumbnails(jobs::Pool& pool, ui::Model& model, ui::Results& results)
        : pool_(pool), model_(model), results_(results) {}
    void update();

private:
    struct Entry {
        bool isAnimated = false;
        glm::ivec2 size{0, 0};
        double time = 0;
    };

    void draw(const sketch::Scene& scene, Entry& entry);

    jobs::Pool& pool_;
    ui::Model& model_;
    ui::Results& results_;
    jobs::Ticket ticket_;
    std::map<std::string, Entry> entries_;
    std::shared_ptr<const glsl::Shader> shader_; // only the last, so that the worker lets go of the others' programs
    double drawnAt_ = 0;
};

} // namespace studio
