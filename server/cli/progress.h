// A bar on standard error, where that is a terminal and the work lasts over half a second.
// A process has one terminal, so it has one bar.
#pragma once

#include <stdint.h>

// Until progress_set, the bar shows the share of `limit_ms` that has passed; with 0, only motion.
void progress_start(int64_t limit_ms);

// From 0 to 1.
void progress_set(double share);

// Wipes the bar, if there is one.
void progress_stop(void);
