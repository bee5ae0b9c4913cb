#include "studio/measurements.hpp"

#include "analysis/cautions.hpp"
#include "analysis/layers.hpp"
#include "analysis/measuring.hpp"
#include "analysis/pictures.hpp"
#include "glsl/roles.hpp"

namespace studio {
namespace {

using analysis::Report;
using jobs::Kind;
using ui::Lab;
using ui::LabResults;

std::optional<DebouncedJob::Wish> wishFor(const std::optional<render::Request>& request, bool wanted,
                                          const std::string& detail) {
    return request && wanted ? std::optional<DebouncedJob::Wish>({*request, detail}) : std::nullopt;
}

std::string describe(const glsl::Roles& roles) {
    return base::format("{} {} {} {}", roles.octaves, roles.scale, roles.gain, roles.lacunarity);
}

} // namespace

Measurements::Measurements(jobs::Pool& pool, ui::Model& model, LabResults& results)
    : model_(model), results_(results), mailbox_(pool.mailbox), octaves_(pool, Kind::Octaves, 0.25),
      field_(pool, Kind::Lab, 0), layers_(pool, Kind::Lab, 0), comparison_(pool, Kind::Lab, 0.05),
      seam_(pool, Kind::Lab, 0.1), cautioner_(pool, Kind::Lab, 0.2) {}

glsl::Diagnostics Measurements::warnings() const {
    glsl::Diagnostics found = cautions_;
    for (const DebouncedJob* job : {&seam_, &cautioner_})
        if (const std::optional<base::Message>& problem = job->problem())
            found.push_back(
                {.isError = false, .message = base::message("the picture could not be checked: {}", *problem)});
    return found;
}

std::function<void(std::function<void(LabResults&)>)> Measurements::publisher() {
    return [this, document = document_.get()](std::function<void(LabResults&)> change) {
        mailbox_.post([this, document, change = std::move(change)] {
            if (document == document_.get())
                change(results_);
        });
    };
}

void Measurements::update(const render::Request& shown) {
    Lab& lab = model_.choices.lab;
    if (std::exchange(document_, model_.workspace.currentHandle()) != document_) {
        results_.field = results_.octaves = results_.advice = nullptr;
        advised_.reset();
        results_.layers = {};
        results_.adviceIsCurrent = false;
        for (DebouncedJob* job : {&octaves_, &field_, &layers_, &cautioner_})
            job->forget();
        cautions_.clear();
        lab.roles.clear();
        lab.enlargedOctave = 0;
    }
    // The hidden lab does not keep up, and must not open on the figures of older text.
    if (shown.shader && std::exchange(shader_, shown.shader).lock() != shown.shader && !model_.showsLab())
        results_.field = results_.octaves = nullptr;
    std::optional<render::Request> flat;
    if (shown.shader) {
        flat = shown;
        flat->view = {shown.view.framing, shown.view.moment};
        flat->baking = glsl::Baking::Switches;
    }
    // Each count is a run of its own, from frame 0.
    followOctaves(!shown.shader ? std::nullopt
                                : std::optional(beforeErosion(
                                      shown.shader->remembers() ? freshRunOf(shown, ui::Lab::runSeconds) : shown)));
    followField(flat);
    followLayers(flat);
    followComparison(flat);
    followSeam(flat);
    followCautions(flat);
    const DebouncedJob& forPage = !model_.showsLab() || lab.page == Lab::Page::Octaves ? octaves_
                                  : lab.page == Lab::Page::Compare                     ? comparison_
                                                                                       : field_;
    if (std::exchange(results_.problem, forPage.problem()) != forPage.problem())
        model_.wakeAt(model_.now);
    const bool isBusy = octaves_.busy() || comparison_.busy();
    if (std::exchange(results_.measuring, isBusy) != isBusy && model_.showsLab())
        model_.wakeAt(model_.now); // this frame's widgets are already laid out
}

void Measurements::followOctaves(const std::optional<render::Request>& shown) {
    const glsl::Roles roles = model_.roles();
    const bool inFull = model_.showsLab(Lab::Page::Octaves);
    const bool forAdvice = !roles.octaves.empty() && (model_.onScreen.advice || model_.showsLab(Lab::Page::Spectrum));
    const auto work = [=, this, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
        const auto share = [&](const Report& report) {
            if (report.stage < Report::Stage::Octaves)
                return;
            publish([=, this, shared = std::make_shared<const Report>(report)](LabResults& found) {
                advised_ = {*shown, describe(roles)};
                found.advice = shared;
                if (inFull)
                    found.field = found.octaves = shared;
            });
        };
        analysis::MeasureOptions options{.aliasing = inFull, .pictures = inFull};
        if (inFull)
            options.onProgress = share;
        else
            options.largestRegion = {448, 448};
        share(analysis::measure(renderer, *shown, roles, options, budget));
    };
    octaves_.follow(model_, wishFor(shown, inFull || forAdvice, describe(roles) + (inFull ? "+" : "")), work,
                    inFull ? 0.2 : 0.04);

    const bool isCurrent = shown && advised_ && advised_->matches({*shown, describe(roles)}, model_.choices.playing);
    if (std::exchange(results_.adviceIsCurrent, isCurrent) != isCurrent)
        model_.wakeAt(model_.now);
}

void Measurements::followField(const std::optional<render::Request>& flat) {
    const bool wanted = model_.showsLab() && model_.choices.lab.page != Lab::Page::Octaves &&
                        model_.choices.lab.page != Lab::Page::Compare;
    const glsl::Roles roles = model_.roles();
    field_.follow(model_, wishFor(flat, wanted, describe(roles)),
                  [=, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
                      publish([report = std::make_shared<const Report>(analysis::measure(
                                   renderer, *flat, roles, {.octaves = false, .hollows = true}, budget))](
                                  LabResults& found) { found.field = report; });
                  });
}

void Measurements::followLayers(const std::optional<render::Request>& flat) {
    const std::string octaves = model_.roles().octaves;
    const int most = model_.onScreen.layerCount;
    const double stride =
        std::max(static_cast<double>(model_.onScreen.pictureSize.y) / model_.onScreen.layerHeight, 1.0);
    if (layers_.problem())
        results_.layers = {};
    layers_.follow(
        model_, wishFor(flat, most > 0 && !octaves.empty(), base::format("{} {} {}", octaves, most, stride)),
        [=, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
            const analysis::Layers layers = analysis::separateLayers(renderer, *flat, octaves, most, stride, budget);
            const auto shown = [reach = 2 * analysis::statisticsOf(layers.sum).std](const image::Field& field) {
                return std::make_shared<const image::Picture>(analysis::greyPicture(field, reach));
            };
            ui::LayerPictures pictures{.sum = shown(layers.sum), .count = layers.count};
            std::ranges::transform(layers.first, std::back_inserter(pictures.first), shown);
            publish([pictures](LabResults& found) { found.layers = pictures; });
        },
        0.04);
}

void Measurements::followComparison(const std::optional<render::Request>& flat) {
    Lab& lab = model_.choices.lab;
    if (flat && model_.commands.take<ui::command::PinPicture>()) {
        pinned_ = *flat;
        ++pinCount_;
    }
    const bool wanted = model_.showsLab(Lab::Page::Compare) && lab.reference != Lab::Reference::None &&
                        !model_.commands.isPending<ui::command::PinPicture>();
    if (lab.reference == Lab::Reference::None)
        results_.referencePicture = results_.difference = nullptr;
    render::Request reference = lab.reference == Lab::Reference::Pinned || !flat ? pinned_ : *flat;
    if (flat)
        reference.view.framing = reference.view.framing.resized(flat->view.framing.size);
    if (lab.reference == Lab::Reference::Filtered)
        reference.values[glsl::role::filter] = glsl::Value::of(1);
    if (lab.reference == Lab::Reference::Supersampled)
        reference.view.samples = 4;
    const auto boost = static_cast<float>(lab.boost);
    const auto wish =
        wishFor(flat, wanted, base::format("{} {} {}", static_cast<int>(lab.reference), pinCount_, boost));
    comparison_.follow(
        model_, wish, [=, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
            const image::Picture live = renderer.color(*flat, {}, budget);
            const auto other = std::make_shared<const image::Picture>(renderer.color(reference, {}, budget));
            const auto difference = std::make_shared<const image::Picture>(analysis::difference(live, *other, boost));
            analysis::SeamError mismatch;
            mismatch.add(live, *other);
            publish([=](LabResults& found) {
                std::tie(found.referencePicture, found.difference, found.mismatch) =
                    std::tie(other, difference, mismatch);
            });
        });
}

void Measurements::followCautions(const std::optional<render::Request>& flat) {
    const auto wish = wishFor(flat, flat && analysis::mayNeedCaution(*flat), {});
    if (!wish) {
        cautions_.clear();
        cautioner_.forget();
    }
    cautioner_.follow(
        model_, wish,
        [=, this, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
            publish([this, found = analysis::cautionsAbout(renderer, *flat, glsl::Output::Color, budget)](LabResults&) {
                cautions_ = found;
            });
        },
        0.04);
}

// Whether a pattern tiles can depend on the picture's size, so it is the export's that is judged.
void Measurements::followSeam(const std::optional<render::Request>& flat) {
    const base::View& view = model_.document().view;
    std::optional<DebouncedJob::Wish> wish = wishFor(flat, model_.showsTiles(), {});
    if (wish) {
        wish->request.view.framing = view.framing;
        wish->request.view.samples = view.samples;
    }
    if (results_.seam && !(wish && seamed_->matches(*wish, model_.choices.playing))) {
        results_.seam.reset();
        seam_.forget();
        model_.wakeAt(model_.now);
    }
    seam_.follow(
        model_, wish, [=, this, publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
            publish([=, this, seam = analysis::measureSeam(renderer, wish->request, budget)](LabResults& found) {
                seamed_ = wish;
                found.seam = seam;
            });
        });
}

} // namespace studio
