// What this process may use.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int cores;
    size_t memory_bytes;
    bool memory_is_ours; // a cgroup's limit, not a machine that other programs share
    int open_files;
} Machine;

// From the CPU affinity, the cgroups and the machine. Raises the limit on open files.
Machine machine_detect(void);

// Narrows `machine` to the limits of the cgroups in `membership` (/proc/self/cgroup), version 1
// or 2, under `mount` (/sys/fs/cgroup).
void machine_apply_cgroups(Machine *machine, const char *membership, const char *mount);

size_t machine_resident_bytes(void);
