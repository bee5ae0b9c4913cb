#pragma once

#include <vector>

// A running fbmlab, with its workers.
namespace support {

// Those that have not ended. A worker is a child named fbmlab-worker.
std::vector<int> workersOf(int process);
bool isRunning(int process);
// Of the process and its workers. A page that several share counts once in all.
double megabytesOf(int process);
// Likewise, with the workers that have ended.
double cpuSecondsOf(int process);

} // namespace support
