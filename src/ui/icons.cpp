#include "ui/icons.hpp"

#include "ui/theme.hpp"

namespace ui {

void drawIcon(Icon icon, ImVec2 centre, ImU32 color) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return centre + px(x, y); };
    const auto stroke = [&](std::initializer_list<ImVec2> points, ImDrawFlags flags = 0) {
        for (const ImVec2 point : points)
            canvas.PathLineTo(at(point.x, point.y));
        canvas.PathStroke(color, flags, px(1.5F));
    };
    switch (icon) {
    case Icon::None: break;
    case Icon::Play: canvas.AddTriangleFilled(at(-4, -5.5F), at(5.5F, 0), at(-4, 5.5F), color); break;
    case Icon::Pause:
        canvas.AddRectFilled(at(-4.5F, -5), at(-1.5F, 5), color);
        canvas.AddRectFilled(at(1.5F, -5), at(4.5F, 5), color);
        break;
    case Icon::Restart:
        canvas.AddRectFilled(at(-5, -5), at(-3, 5), color);
        canvas.AddTriangleFilled(at(5, -5), at(5, 5), at(-3, 0), color);
        break;
    case Icon::Step:
        canvas.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), color);
        canvas.AddRectFilled(at(3, -5), at(5, 5), color);
        break;
    case Icon::Reset:
        canvas.PathArcTo(centre, px(4.5F), -2.5F, 2.6F);
        canvas.PathStroke(color, 0, px(1.4F));
        canvas.AddTriangleFilled(at(-5.6F, -5.6F), at(-1, -1.2F), at(-5.6F, -1.2F), color);
        break;
    case Icon::Close:
        stroke({{-4, -4}, {4, 4}});
        stroke({{-4, 4}, {4, -4}});
        break;
    case Icon::Left: stroke({{2, -5}, {-3, 0}, {2, 5}}); break;
    case Icon::Right: stroke({{-2, -5}, {3, 0}, {-2, 5}}); break;
    case Icon::Up: stroke({{-4, 2}, {0, -2}, {4, 2}}); break;
    case Icon::Down: stroke({{-4, -2}, {0, 2}, {4, -2}}); break;
    case Icon::Check: stroke({{-4.5F, 0}, {-1.5F, 3.5F}, {4.5F, -3.5F}}); break;
    case Icon::Folder: stroke({{-6, -5}, {-2, -5}, {0, -3}, {6, -3}, {6, 5}, {-6, 5}}, ImDrawFlags_Closed); break;
    case Icon::Camera:
        stroke({{-7, -3}, {-3.5F, -3}, {-2, -5.5F}, {2, -5.5F}, {3.5F, -3}, {7, -3}, {7, 5.5F}, {-7, 5.5F}},
               ImDrawFlags_Closed);
        canvas.AddCircle(at(-0.3F, 0.7F), px(2.8F), color, 0, px(1.3F));
        break;
    case Icon::Eye:
        stroke({{-6.5F, 0}, {-3.5F, -3}, {0, -4}, {3.5F, -3}, {6.5F, 0}, {3.5F, 3}, {0, 4}, {-3.5F, 3}},
               ImDrawFlags_Closed);
        canvas.AddCircleFilled(at(0.3F, 0.3F), px(2), color);
        break;
    case Icon::Die:
        canvas.AddRect(at(-6.5F, -6.5F), at(6.5F, 6.5F), color, px(3), 0, px(1.3F));
        for (const float along : {-2.8F, 0.0F, 2.8F})
            canvas.AddCircleFilled(at(along, along), px(1.25F), color);
        break;
    case Icon::Grid:
        for (const float x : {-6.0F, -1.5F, 3.0F})
            for (const float y : {-6.0F, -1.5F, 3.0F})
                canvas.AddRectFilled(at(x, y), at(x + 3, y + 3), color);
        break;
    case Icon::Plus:
        stroke({{-5, 0}, {5, 0}});
        stroke({{0, -5}, {0, 5}});
        break;
    case Icon::Loop:
        stroke({{-6, 1}, {-6, -2}, {-4.5F, -3.5F}, {3, -3.5F}});
        canvas.AddTriangleFilled(at(2.5F, -6.3F), at(7, -3), at(2.5F, 0.3F), color);
        stroke({{5.5F, 0}, {5.5F, 2}, {4, 3.5F}, {-3, 3.5F}});
        canvas.AddTriangleFilled(at(-2, 7.3F), at(-6.5F, 4), at(-2, 0.7F), color);
        break;
    case Icon::Dot: canvas.AddCircleFilled(centre, px(3), color); break;
    }
}

} // namespace ui
