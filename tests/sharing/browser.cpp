#include "sharing/browser.hpp"

#include "base/text.hpp"

#include <thread>
#include <unistd.h>

namespace support {
namespace {

using Json = nlohmann::json;

std::vector<std::string> commandFor(const base::Path& home, const std::string& language) {
    std::vector<std::string> command{"bash",
                                     "-c",
                                     R"(HOME=$0 exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null &>/dev/null)",
                                     home,
                                     "--user-data-dir=" + (home / "profile").string(),
                                     "--accept-lang=" + language,
                                     "--host-resolver-rules=MAP * ~NOTFOUND"};
    for (const std::string_view flag :
         base::split("--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader "
                     "--disable-gpu-watchdog --window-size=1280,800 --disable-quic --no-first-run "
                     "--disable-background-networking --disable-component-update --disable-sync",
                     ' '))
        command.emplace_back(flag);
    if (geteuid() == 0)
        command.emplace_back("--no-sandbox");
    return command;
}

void waitFor(const std::string& what, const std::function<bool()>& isDone) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    for (; !isDone(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error("the browser never came to " + what);
}

} // namespace

Browser::Browser(const std::string& language) : process_(commandFor(home_.path(), language)) {
    send("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", home_ / "downloads"}});
    const Json target = send("Target.createTarget", {{"url", "about:blank"}});
    session_ = send("Target.attachToTarget", {{"targetId", target["targetId"]}, {"flatten", true}})["sessionId"];
    send("Runtime.enable");
    send("Network.enable");
}

// It quits when its pipe closes, and takes its helpers with it.
Browser::~Browser() {
    process_.wait();
}

Json Browser::send(const std::string& method, const Json& parameters) {
    Json message{{"id", ++lastId_}, {"method", method}, {"params", parameters}};
    if (!session_.empty())
        message["sessionId"] = session_;
    process_.write(message.dump() + '\0');
    Json answer;
    waitFor(method, [&] {
        const std::string said = process_.output();
        for (std::size_t end = 0; (end = said.find('\0', read_)) != std::string::npos && answer.is_null();
             read_ = end + 1) {
            const Json heard = Json::parse(said.substr(read_, end - read_));
            if (heard.value("id", 0) == lastId_)
                answer = heard;
            else if (heard.value("method", "") == "Runtime.exceptionThrown" ||
                     heard.value("/params/request/url"_json_pointer, "").starts_with("http"))
                complaints_ += heard.dump().substr(0, 600);
        }
        return !answer.is_null();
    });
    if (answer.contains("error") || answer["result"].contains("exceptionDetails"))
        throw std::runtime_error(answer.dump());
    return answer["result"];
}

void Browser::open(const base::Path& page, double time) {
    send("Page.navigate", {{"url", "about:blank"}});
    send("Page.navigate", {{"url", base::format("file://{}#t={}", page.string(), time)}});
    until("!!document.querySelector('canvas')?.dataset.time");
}

Json Browser::evaluate(const std::string& script) {
    return send("Runtime.evaluate",
                {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}})["result"]["value"];
}

void Browser::until(const std::string& condition) {
    waitFor(condition, [&] {
        if (!complaints_.empty())
            throw std::runtime_error(complaints_);
        return evaluate(condition) == true;
    });
}

void Browser::click(const std::string& selector, double across) {
    const Json box = evaluate(base::format(
        "{{ const it = document.querySelector({}); it.scrollIntoView({{block: 'end'}}); it.getBoundingClientRect().toJSON() }}",
        Json(selector).dump()));
    for (const char* type : {"mousePressed", "mouseReleased"})
        send("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", box["x"].get<double>() + across * box["width"].get<double>()},
                                          {"y", box["y"].get<double>() + box["height"].get<double>() / 2},
                                          {"button", "left"},
                                          {"clickCount", 1}});
}

void Browser::typeOver(const std::string& old, const std::string& text) {
    evaluate(base::format(
        "{{ const it = document.querySelector('textarea'), at = it.value.indexOf({0}); if (at < 0) throw {0};"
        "it.focus(); it.setSelectionRange(at, at + {0}.length); }}",
        Json(old).dump()));
    send("Input.insertText", {{"text", text}});
}

image::Picture Browser::picture(const std::string& canvas) {
    const Json copy = evaluate(
        base::format("{{ const from = {}, flat = new OffscreenCanvas(from.width, from.height).getContext('2d');"
                     "flat.drawImage(from, 0, 0);"
                     "[from.width, from.height, [...flat.getImageData(0, 0, from.width, from.height).data]] }}",
                     canvas));
    image::Picture picture({copy[0].get<int>(), copy[1].get<int>()});
    auto level = copy[2].begin();
    for (int y = picture.height() - 1; y >= 0; --y)
        for (image::Rgba& pixel : picture.row(y))
            pixel = {*level++, *level++, *level++, *level++};
    return picture;
}

base::Path Browser::download(const std::string& name) {
    const base::Path file = home_ / "downloads" / name;
    waitFor(name, [&] { return base::fileExists(file); });
    return file;
}

} // namespace support
