#pragma once

#include "studio/preview.hpp"
#include "ui/model.hpp"

#include <fstream>

namespace studio {

// For --report: a line of JSON a frame, with whatever changed. Tests and benchmarks aim real input by it.
class Reporter {
public:
    explicit Reporter(const base::Path& file);
    // `isCurrent` says that the picture on screen is of the present text, values and view. `preparedAt` is when
    // the frame was handed to the driver.
    void write(const ui::Model& model, const Preview::Frame& shown, int builds, bool isCurrent, bool isSettled,
               double preparedAt);

private:
    std::ofstream stream_;
    std::map<std::string, std::string> written_;
    int frames_ = 0;
};

} // namespace studio
