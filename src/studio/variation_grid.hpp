#pragma once

#include "studio/debounced_job.hpp"

namespace studio {

// Draws the variations of the present values, while their grid is open.
class VariationGrid {
public:
    VariationGrid(jobs::Pool& pool, ui::Model& model, ui::Results& results)
        : mailbox_(pool.mailbox), model_(model), results_(results), job_(pool, jobs::Kind::Lab, 0.05) {}

    void update(const render::Request& present);

private:
    jobs::Mailbox& mailbox_;
    ui::Model& model_;
    ui::Results& results_;
    DebouncedJob job_;
    std::weak_ptr<sketch::Document> document_;
    std::optional<DebouncedJob::Wish> wish_;
    int wishes_ = 0;
    unsigned opening_ = 0; // so that each opening of the grid has others
};

} // namespace studio
