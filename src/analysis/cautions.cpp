#include "analysis/cautions.hpp"

#include "render/loops.hpp"
#include <cmath>
#include <glm/common.hpp>

namespace analysis {
namespace {

using glsl::Parameter;
using render::Request;

// From this 32-bit number to the next.
double spacingAt(double number) {
    return std::ldexp(1.0, std::ilogb(std::max(std::abs(number), 1.0)) - 23);
}

glsl::Diagnostics wornPrecision(const Request& request) {
    constexpr double noticed = 0.25; // of a frame, or of a pixel
    glsl::Diagnostics found;
    const auto warn = [&](base::Message message) {
        found.push_back({.isError = false, .message = std::move(message)});
    };
    const base::Moment& moment = request.view.moment;
    if (request.shader->isAnimated() && spacingAt(moment.time) * moment.fps >= noticed)
        warn(base::message("the time has worn out the precision of 32-bit numbers: it moves in steps of {} s, so "
                           "use an earlier one",
                           base::format("{:.2g}", spacingAt(moment.time))));
    const base::Framing& framing = request.view.framing;
    const glm::dvec2 far =
        glm::max(glm::abs(framing.coordinateOf({0, 0})), glm::abs(framing.coordinateOf(framing.size)));
    const double pixels = std::max(spacingAt(std::max(far.x, far.y)) * framing.zoom,
                                   spacingAt(std::max(std::abs(framing.origin.x), std::abs(framing.origin.y))));
    if (pixels >= noticed)
        warn(base::message("the origin or the zoom has worn out the precision of 32-bit numbers: positions move in "
                           "steps of {} pixels, so stay nearer the centre or zoom out",
                           base::format("{:.3g}", pixels)));
    return found;
}

bool hasNoValue(const Parameter& parameter, const glsl::Values& values) {
    return parameter.widget == glsl::Widget::Plain && parameter.site.form != glsl::DefaultSite::Form::Initializer &&
           parameter.initial == glsl::Value() && !values.contains(parameter.name);
}

bool isPastItsSlider(const Parameter& parameter, const glsl::Values& values) {
    const double value = parameter.valueIn(values).scalar();
    return parameter.widget == glsl::Widget::Slider && !parameter.type.isWhole() &&
           std::abs(value) > std::max(std::abs(parameter.minimum.scalar()), std::abs(parameter.maximum.scalar()));
}

// Rows of the picture itself: a smaller copy would be another picture, with other octaves faded out.
struct Sample {
    std::vector<float> values; // a colour as one number

    [[nodiscard]] bool isFlat() const {
        return std::ranges::all_of(values, [&](float value) { return value == values[0] || !std::isfinite(value); });
    }
    [[nodiscard]] bool isBlack() const { return isFlat() && values[0] == 0; }
    [[nodiscard]] bool overflows() const {
        return std::ranges::none_of(values, [](float value) { return std::isfinite(value); });
    }
};

class Blankness {
public:
    Blankness(render::Renderer& renderer, const Request& request, glsl::Output output, const render::TileBudget& budget)
        : renderer_(renderer),
          request_(beforeErosion(request.shader->remembers() ? freshRunOf(request, 0.2) : request)),
          shader_(*request_.shader), output_(output), budget_(budget) {
        request_.view.in3d = false;
        request_.view.samples = 1;
    }

    glsl::Diagnostics explain() {
        const Sample asItIs = sample(request_.values, output_);
        if (!asItIs.isFlat())
            return {};
        glsl::Diagnostics found;
        for (const Parameter* unset :
             culprits(hasNoValue, asItIs, [](const Parameter&) { return glsl::Value{{1, 1, 1, 1}}; }))
            found.push_back(shader_.diagnose(
                unset->at,
                base::message("{} has no default, so it is 0, and the picture is blank; give it a value", unset->name),
                false));
        for (const Parameter* large : culprits(isPastItsSlider, asItIs, &Parameter::initial))
            found.push_back(shader_.diagnose(
                large->at,
                base::message("{} is so far past its slider that the picture is flat; numbers may have overflowed",
                              large->name),
                false));
        if (found.empty() && shader_.hasField && sample(request_.values, glsl::Output::Field).overflows())
            found.push_back(
                {.isError = false,
                 .message = base::message("the field has overflowed or is not a number, so the picture is flat")});
        return found;
    }

private:
    Sample sample(const glsl::Values& values, glsl::Output output) {
        Request request = request_;
        request.values = values;
        const glm::ivec2 size = request.view.framing.size;
        constexpr int rows = 9;
        Sample result;
        for (int row = 0; row < rows; ++row) {
            const render::Region region{{0, size.y * (2 * row + 1) / (2 * rows)}, {size.x, 1}};
            if (output == glsl::Output::Field) {
                const image::Field field = renderer_.field(request, region, budget_);
                result.values.insert(result.values.end(), field.pixels().begin(), field.pixels().end());
                continue;
            }
            const image::Picture picture = renderer_.color(request, region, budget_);
            for (const image::Rgba pixel : picture.pixels())
                result.values.push_back(static_cast<float>(pixel.r << 16 | pixel.g << 8 | pixel.b));
        }
        return result;
    }

    // The suspects whose mending brings a picture: each that does so alone, or else all of them together.
    std::vector<const Parameter*> culprits(bool (*isSuspect)(const Parameter&, const glsl::Values&),
                                           const Sample& blank,
                                           const std::function<glsl::Value(const Parameter&)>& mended) {
        const auto helps = [&](const std::vector<const Parameter*>& parameters) {
            glsl::Values values = request_.values;
            for (const Parameter* parameter : parameters)
                values[parameter->name] = mended(*parameter);
            const Sample result = sample(values, output_);
            return !result.isFlat() || (blank.isBlack() && !result.isBlack());
        };
        std::vector<const Parameter*> suspects;
        for (const Parameter& parameter : shader_.parameters)
            if (isSuspect(parameter, request_.values))
                suspects.push_back(&parameter);
        constexpr std::size_t mostTriedAlone = 16;
        std::vector<const Parameter*> alone;
        if (suspects.size() <= mostTriedAlone)
            std::ranges::copy_if(suspects, std::back_inserter(alone),
                                 [&](const Parameter* one) { return helps({one}); });
        return alone.empty() && suspects.size() > 1 && helps(suspects) ? suspects : alone;
    }

    render::Renderer& renderer_;
    Request request_;
    const glsl::Shader& shader_;
    glsl::Output output_;
    const render::TileBudget& budget_;
};

// An export measures the jump of a sketch that remembers, since that takes a long run.
bool mayJump(const Request& request) {
    return request.view.moment.loop > 0 && request.shader->isAnimated() && !request.shader->remembers();
}

} // namespace

bool mayNeedCaution(const Request& request) {
    return !wornPrecision(request).empty() || mayJump(request) ||
           std::ranges::any_of(request.shader->parameters, [&](const Parameter& parameter) {
               return hasNoValue(parameter, request.values) || isPastItsSlider(parameter, request.values);
           });
}

glsl::Diagnostics cautionsAbout(render::Renderer& renderer, const Request& request, glsl::Output output,
                                const render::TileBudget& budget) {
    glsl::Diagnostics found = wornPrecision(request);
    try {
        std::ranges::move(Blankness(renderer, request, output, budget).explain(), std::back_inserter(found));
        if (const auto jump = mayJump(request) ? render::measureJump(renderer, request, budget) : std::nullopt)
            found.push_back({.isError = false, .message = *jump});
    } catch (const render::SketchFailure&) {
        return found; // a loop that runs away is reported by the picture's own drawing
    }
    return found;
}

} // namespace analysis
