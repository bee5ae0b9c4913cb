#include "support/dropping.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

#include <X11/Xlib.h>
#include <algorithm>
#include <array>
#include <memory>
#include <poll.h>

namespace support {
namespace {

std::string uriOf(const base::Path& file) {
    std::string uri = "file://";
    for (const char byte : file.string())
        uri += byte == '/' ? "/" : base::format("%{:02X}", static_cast<unsigned char>(byte));
    return uri + "\r\n";
}

XEvent nextEvent(Display* display) {
    pollfd source{ConnectionNumber(display), POLLIN, 0};
    while (XPending(display) == 0)
        if (poll(&source, 1, 30000) == 0)
            base::fail("the window did not answer a drop");
    XEvent event;
    XNextEvent(display, &event);
    return event;
}

} // namespace

void dropFile(const std::string& displayName, unsigned long window, glm::ivec2 point, const base::Path& file) {
    const std::unique_ptr<Display, int (*)(Display*)> connection(XOpenDisplay(displayName.c_str()), XCloseDisplay);
    Display* display = connection.get();
    const Window root = DefaultRootWindow(display);
    const Window source = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
    const auto atom = [&](const char* name) { return static_cast<long>(XInternAtom(display, name, False)); };
    const auto send = [&](const char* message, std::array<long, 4> data) {
        XEvent event{.xclient = {.type = ClientMessage, .window = window, .format = 32}};
        event.xclient.message_type = atom(message);
        event.xclient.data.l[0] = static_cast<long>(source);
        std::ranges::copy(data, &event.xclient.data.l[1]);
        XSendEvent(display, window, False, NoEventMask, &event);
    };
    Window ignored = 0;
    XTranslateCoordinates(display, window, root, point.x, point.y, &point.x, &point.y, &ignored);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    constexpr long version = 5;
    send("XdndEnter", {version << 24, atom("text/uri-list")});
    send("XdndPosition", {0, point.x << 16 | point.y, CurrentTime, atom("XdndActionCopy")});
    send("XdndDrop", {});

    XEvent event = nextEvent(display);
    while (event.type != SelectionRequest)
        event = nextEvent(display);
    const XSelectionRequestEvent asked = event.xselectionrequest;
    const std::string uri = uriOf(file);
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
    event.xselection = {.type = SelectionNotify,
                        .requestor = asked.requestor,
                        .selection = asked.selection,
                        .target = asked.target,
                        .property = asked.property};
    XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    while (event.type != ClientMessage || static_cast<long>(event.xclient.message_type) != atom("XdndFinished"))
        event = nextEvent(display);
}

} // namespace support
