#pragma once

#include "image/raster.hpp"
#include "platform/process.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

namespace support {

// A headless Chromium, driven through its debugging pipe. It draws with SwiftShader, which shares nothing with Mesa.
class Browser {
public:
    explicit Browser(const std::string& language = "en");
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    // Throws if Chromium refuses.
    nlohmann::json send(const std::string& method, const nlohmann::json& parameters = nlohmann::json::object());
    // A page that fbmlab wrote, paused at that time, once it has drawn.
    void open(const base::Path& page, double time = 0);
    nlohmann::json evaluate(const std::string& script);
    void until(const std::string& condition);
    // With the mouse, at that fraction of the element's width.
    void click(const std::string& selector, double across = 0.5);
    // Selects the first such text in the code, and types over it.
    void typeOver(const std::string& old, const std::string& text);
    // `canvas` is an expression.
    image::Picture picture(const std::string& canvas = "document.querySelector('canvas')");
    // Waits for it.
    base::Path download(const std::string& name);
    // All that it has said of uncaught exceptions and of requests to a network.
    [[nodiscard]] const std::string& complaints() const { return complaints_; }

private:
    TemporaryFolder home_;
    platform::ChildProcess process_;
    std::string session_;
    std::string complaints_;
    std::size_t read_ = 0;
    int lastId_ = 0;
};

} // namespace support
