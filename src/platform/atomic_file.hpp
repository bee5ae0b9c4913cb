#pragma once

#include "base/files.hpp"

#include <cstdio>
#include <optional>
#include <vector>

namespace platform {

// A file that appears whole or not at all. Until commit() it has no name, so that not even a killed process leaves
// anything behind; on a file system that cannot do that, it has a hidden one.
// An existing target keeps its permissions, and a symbolic link keeps pointing at it.
class AtomicFile {
public:
    explicit AtomicFile(const base::Path& target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    // For writers that want to open the file themselves, in this process or a child.
    [[nodiscard]] base::Path temporaryPath() const;
    [[nodiscard]] const base::Path& name() const { return name_; }
    // Waits for the disk. Worth its time for text that cannot be made again.
    void sync();
    void commit();

private:
    friend class AtomicSequence;

    // Appends part of another file.
    void copyFrom(AtomicFile& source, std::int64_t first, std::int64_t count);
    int flushed();
    [[noreturn]] void failWithErrno() const;

    base::Path name_;
    base::Path target_;
    base::Path hidden_; // empty while it has no name
    std::FILE* stream_ = nullptr;
};

// Files that appear together once the last is done. Until then they lie end to end in one file with no name.
class AtomicSequence {
public:
    // Takes what the file holds, in place of its own commit().
    void add(AtomicFile& file);
    void commit();

private:
    std::optional<AtomicFile> spool_;
    std::vector<std::pair<base::Path, std::int64_t>> files_; // with their sizes
};

// Replaces the file whole, unless it has other hard links: then it is written in place, so that they follow.
void writeFile(const base::Path& path, std::string_view bytes);

} // namespace platform
