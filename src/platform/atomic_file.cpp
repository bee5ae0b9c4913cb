#include "platform/atomic_file.hpp"

#include "base/failure.hpp"

#include <cerrno>
#include <fcntl.h>
#include <memory>
#include <random>
#include <sys/sendfile.h>
#include <unistd.h>
#include <utility>

namespace platform {
namespace fs = std::filesystem;
namespace {

base::Path hiddenNameBeside(const base::Path& target) {
    return target.parent_path() / base::format(".fbmlab-{:08x}.tmp", std::random_device()());
}

// Unlike canonical(), this also follows a link whose target does not exist yet.
base::Path followLinks(base::Path path) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

} // namespace

AtomicFile::AtomicFile(const base::Path& target) : name_(target), target_(followLinks(target)) {
    std::error_code ignored;
    const fs::file_status existing = fs::status(target_, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing))
        base::fail("cannot write {}: it is a folder or a device, not a file", name_.string());
    // A rename would replace a read-only file without complaint.
    if (fs::exists(existing) && access(target_.c_str(), W_OK) != 0)
        failWithErrno();
    const base::Path folder = target_.has_parent_path() ? target_.parent_path() : ".";
    // A file with no name is reached through /proc.
    int descriptor =
        base::fileExists("/proc/self/fd") ? open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666) : -1;
    if (descriptor < 0) {
        hidden_ = hiddenNameBeside(target_);
        descriptor = open(hidden_.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
    }
    stream_ = descriptor < 0 ? nullptr : fdopen(descriptor, "wb");
    if (stream_ == nullptr)
        failWithErrno();
    if (fs::exists(existing))
        fs::permissions(temporaryPath(), existing.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    if (stream_ != nullptr)
        std::fclose(stream_);
    std::error_code ignored;
    fs::remove(hidden_, ignored);
}

base::Path AtomicFile::temporaryPath() const {
    if (!hidden_.empty())
        return hidden_;
    return "/proc" / fs::read_symlink("/proc/self") / "fd" / std::to_string(fileno(stream_));
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
        failWithErrno();
}

int AtomicFile::flushed() {
    if (std::fflush(stream_) != 0)
        failWithErrno();
    return fileno(stream_);
}

void AtomicFile::sync() {
    if (fsync(flushed()) != 0)
        failWithErrno();
}

void AtomicFile::copyFrom(AtomicFile& source, std::int64_t first, std::int64_t count) {
    for (off_t at = first; at < first + count;)
        if (sendfile(flushed(), source.flushed(), &at, first + count - at) <= 0)
            source.failWithErrno();
}

void AtomicFile::commit() {
    flushed();
    if (hidden_.empty()) {
        const base::Path unnamed = temporaryPath();
        if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, target_.c_str(), AT_SYMLINK_FOLLOW) == 0)
            return;
        // Only a rename can replace a file.
        hidden_ = hiddenNameBeside(target_);
        if (linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, hidden_.c_str(), AT_SYMLINK_FOLLOW) != 0)
            failWithErrno();
    }
    if (std::fclose(std::exchange(stream_, nullptr)) != 0 || std::rename(hidden_.c_str(), target_.c_str()) != 0)
        failWithErrno();
    hidden_.clear();
}

void AtomicFile::failWithErrno() const {
    const base::Message reason = base::reasonFor();
    base::fail("cannot write {}: {}", name_.string(), reason);
}

void AtomicSequence::add(AtomicFile& file) {
    if (!spool_) {
        std::error_code ignored;
        fs::remove(std::exchange(spool_.emplace(file.name()).hidden_, {}), ignored);
    }
    const std::int64_t size = lseek(file.flushed(), 0, SEEK_END);
    spool_->copyFrom(file, 0, size);
    files_.emplace_back(file.name(), size);
}

void AtomicSequence::commit() {
    // From the end, so that the spool can give its room back as the files take it.
    for (; !files_.empty(); files_.pop_back()) {
        const auto& [name, size] = files_.back();
        const std::int64_t first = lseek(spool_->flushed(), 0, SEEK_END) - size;
        AtomicFile file(name);
        file.copyFrom(*spool_, first, size);
        file.commit();
        if (ftruncate(spool_->flushed(), first) != 0)
            file.failWithErrno();
    }
}

void writeFile(const base::Path& path, std::string_view bytes) {
    std::error_code error;
    const bool hasOtherNames = fs::is_regular_file(path, error) && fs::hard_link_count(path, error) > 1;
    if (!hasOtherNames) {
        AtomicFile file(path);
        file.write(bytes);
        file.sync();
        file.commit();
        return;
    }
    // The room is claimed before the first old byte is overwritten.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(path.c_str(), "r+be"), &std::fclose);
    const auto size = static_cast<off_t>(bytes.size());
    if (stream)
        errno = size > 0 ? posix_fallocate(fileno(stream.get()), 0, size) : 0;
    if (!stream || errno != 0 || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fflush(stream.get()) != 0 || ftruncate(fileno(stream.get()), size) != 0 ||
        fsync(fileno(stream.get())) != 0)
        base::fail("cannot write {}: {}", path.string(), base::reasonFor());
}

} // namespace platform
