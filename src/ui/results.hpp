#pragma once

#include "analysis/report.hpp"
#include "analysis/seam.hpp"
#include "course/lessons.hpp"
#include "render/inspection.hpp"
#include "text/text_buffer.hpp"

namespace ui {

using SharedPicture = std::shared_ptr<const image::Picture>;

// For the strip under the picture, all in one scale of greys.
struct LayerPictures {
    std::vector<SharedPicture> first;
    SharedPicture sum;
    int count = 0;
};

struct LabResults {
    std::shared_ptr<const analysis::Report> field;   // at least its statistics and spectrum
    std::shared_ptr<const analysis::Report> octaves; // at least its octaves
    std::shared_ptr<const analysis::Report> advice;  // from a smaller region while the lab is hidden
    bool adviceIsCurrent = false;                    // it was measured on the picture that is shown now
    bool measuring = false;
    SharedPicture referencePicture;
    SharedPicture difference;
    analysis::SeamError mismatch;         // between the reference and the live picture
    std::optional<analysis::Seam> seam;   // of what would be exported now
    std::optional<base::Message> problem; // why what the lab shows could not be measured
    LayerPictures layers;
};

struct InsideResults {
    // Of the picture on screen, while that is a variable's.
    struct Shown {
        render::Inspection inspection;
        render::Legend legend;
    };
    struct Turn {
        SharedPicture picture;
        render::Legend legend;
    };
    struct Assignment {
        glsl::Watch watch;
        render::Series series;
    };
    struct Pinned {
        std::shared_ptr<const text::TextBuffer> text; // that the lines are of
        std::vector<Assignment> assignments;
    };
    struct Pointed {
        glm::ivec2 pixel;
        render::Series series;
    }; // of the variable that is shown, or else of the field

    std::optional<Shown> shown;
    std::optional<base::Message> problem; // why the variable or the pixel's values are not shown
    std::map<int, Turn> turns;
    std::shared_ptr<const Pinned> pinned;
    std::optional<Pointed> pointed;
};

struct Variation {
    glsl::Values values;
    SharedPicture picture;
};

// Why the picture on screen is not yet, or will not be, that of the code.
struct PictureStatus {
    enum class Kind : std::uint8_t { Fine, Compiling, LoadingImages, Refining, Stopped, Crashed };
    Kind kind = Kind::Fine;
    double seconds = 0; // spent compiling or loading

    // From then on the wait is counted aloud, and can be stopped.
    static constexpr double longSeconds = 2;
};

// What the program's jobs have found. Panels only read it.
struct Results {
    SharedPicture picture;
    glm::vec2 pictureExtent{1, 1}; // the part of it that the sketch covers
    double frameSeconds = 0;
    PictureStatus status;
    std::optional<std::pair<int, int>>
        running; // the frame that the buffers have reached, and the one they are on their way to
    std::map<std::string, SharedPicture, std::less<>> thumbnails;
    std::optional<double> exportProgress;
    bool screenshotIsSlow = false; // one has been under way for over a second
    bool grading = false;
    std::vector<course::Verdict> verdicts; // of the present text and values
    LabResults lab;
    InsideResults inside;
    std::array<Variation, 9> variations; // row by row, with the present values in the middle
};

} // namespace ui
