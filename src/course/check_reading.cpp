#include "course/check_reading.hpp"

#include "course/lesson_fields.hpp"
#include "course/measures.hpp"

#include <cmath>

namespace course {
namespace {

constexpr int smallestSide = 32;
constexpr int largestSide = 1024;

glm::ivec2 sizeOf(const toml::node& node) {
    const toml::array* sides = node.as_array();
    const auto side = [&](std::size_t index) { return (*sides)[index].value_or(0); };
    if (sides == nullptr || sides->size() != 2 || std::min(side(0), side(1)) < smallestSide ||
        std::max(side(0), side(1)) > largestSide)
        stored::failAt(node,
                       base::message("'size' must be [width, height], each from {} to {}", smallestSide, largestSide));
    return {side(0), side(1)};
}

// What `table` leaves out stays as in `shot`.
Shot readShot(const toml::table& table, Shot shot) {
    std::ranges::move(stored::assignmentsOf(table, "set"), std::back_inserter(shot.values));
    shot.time = numberOf(table, "time", shot.time);
    return shot;
}

const Measure& measureOf(const toml::table& table) {
    Names names;
    for (const Measure& measure : measures())
        names.emplace_back(measure.name);
    requiredNode(table, "measure");
    return *std::ranges::find(measures(), choiceOf(table, "measure", names), &Measure::name);
}

glm::dvec2 huesOf(const toml::node& node) {
    const toml::array* ends = node.as_array();
    const auto end = [&](std::size_t index) { return (*ends)[index].value_or(-1.0); };
    const auto isHue = [](double degrees) { return degrees >= 0 && degrees <= 360; };
    if (ends == nullptr || ends->size() != 2 || !isHue(end(0)) || !isHue(end(1)))
        stored::failAt(node, base::message("'hues' must be [from, to], each from 0 to 360"));
    return {end(0), end(1)};
}

void readLattice(const toml::table& table, Check& check) {
    const Names blends{"none", "across", "any", "smooth"};
    if (table.contains("blend"))
        check.blend = static_cast<Blend>(std::ranges::find(blends, choiceOf(table, "blend", blends)) - blends.begin());
    check.cells = static_cast<int>(numberOf(table, "cells", 1, 1, largestSide));
    const double pixels = check.size.y * check.zoom / check.cells;
    if (pixels < 2 || pixels != std::round(pixels) || pixels >= std::min(check.size.x, check.size.y))
        stored::failAt(
            *table.get("cells"),
            base::message("a cell must be a whole number of pixels, from 2 up, and smaller than the picture"));
}

} // namespace

Check readCheck(const toml::table& table) {
    Check check{.measure = &measureOf(table), .place = placeOf(table)};
    Names keys{"measure", "min", "max", "size", "zoom", "set", "time", "pass", "fail"};
    const Names needs(check.measure->needs.begin(), std::ranges::find(check.measure->needs, ""));
    keys.insert(keys.end(), needs.begin(), needs.end());
    allowKeys(table, keys);
    for (const std::string& key : needs)
        requiredNode(table, key);
    check.minimum = numberOf(table, "min", check.minimum);
    check.maximum = numberOf(table, "max", check.maximum);
    if (!table.contains("min") && !table.contains("max"))
        stored::failAt(table, base::message("a check needs 'min', 'max' or both"));
    if (check.minimum > check.maximum)
        stored::failAt(*table.get("min"), base::message("'min' is above 'max'"));
    if (const toml::node* size = table.get("size"))
        check.size = sizeOf(*size);
    check.zoom = numberOf(table, "zoom", 1, 0.01, 1000);
    if (const toml::node* hues = table.get("hues"))
        check.hues = huesOf(*hues);
    if (table.contains("cells"))
        readLattice(table, check);
    check.formula = stored::optionalString(table, "formula");
    check.shot = readShot(table, {});
    if (const toml::node* other = table.get("other")) {
        allowKeys(asTable(*other, "other"), {"set", "time"});
        check.other = readShot(*other->as_table(), check.shot);
    }
    check.level = numberOf(table, "level", 0);
    check.angle = numberOf(table, "angle", 0);
    check.pass = requiredText(table, "pass");
    check.fail = requiredText(table, "fail");
    return check;
}

} // namespace course
