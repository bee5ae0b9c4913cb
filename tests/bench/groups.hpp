#pragma once

// One file each. A group prints its own rows; main.cpp names them.
namespace bench {

void frames();
void peer();
void buffers();
void erosion();
void exports();
void analysis();
void grade();
void preparation();
void window();
void editor();
void inside();
void strain();
void trouble();
void earlier();

} // namespace bench
