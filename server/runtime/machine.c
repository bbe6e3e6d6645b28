#include "server/runtime/machine.h"

#include "solver/core/text.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

// The `position`th number in a file; 0 for "max", or where there is none.
static int64_t read_number(const char *folder, const char *name, int position) {
    char path[2 * PATH_MAX], content[64];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file) {
        return 0;
    }
    Text rest = {content, fread(content, 1, sizeof content, file)}, token = {0};
    fclose(file);
    for (int at = 0; at <= position; at++) {
        text_next_token(&rest, "", &token);
    }
    int64_t number = 0;
    return text_to_int(token, &number) ? number : 0;
}

static void limit_cores(Machine *machine, int64_t quota, int64_t period) {
    if (quota > 0 && period > 0 && (quota + period - 1) / period < machine->cores) {
        machine->cores = (int)((quota + period - 1) / period);
    }
}

static void limit_memory(Machine *machine, int64_t bytes) {
    if (bytes > 0 && (uint64_t)bytes < machine->memory_bytes) {
        machine->memory_bytes = (size_t)bytes;
        machine->memory_is_ours = true;
    }
}

// A limit may stand on any ancestor, and in a container only the mount's root may be visible.
static void apply_ancestors(Machine *machine, char *folder, size_t root_size) {
    for (char *end = folder + strlen(folder); end && end >= folder + root_size;
         end = strrchr(folder, '/')) {
        *end = '\0';
        limit_memory(machine, read_number(folder, "memory.max", 0));
        limit_memory(machine,
                     read_number(folder, "memory.high", 0)); // past it, the kernel stalls us
        limit_memory(machine, read_number(folder, "memory.limit_in_bytes", 0));
        limit_cores(machine, read_number(folder, "cpu.max", 0), read_number(folder, "cpu.max", 1));
        limit_cores(machine, read_number(folder, "cpu.cfs_quota_us", 0),
                    read_number(folder, "cpu.cfs_period_us", 0));
    }
}

void machine_apply_cgroups(Machine *machine, const char *membership, const char *mount) {
    FILE *file = fopen(membership, "re");
    if (!file) {
        return;
    }
    // Each line is "id:controllers:path", and version 2 names no controllers.
    char line[PATH_MAX / 2], folder[PATH_MAX];
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":"), *path = strsep(&rest, "\n");
        if (path) {
            snprintf(folder, sizeof folder, "%s/%s%s", mount, controllers, path);
            apply_ancestors(machine, folder, strlen(mount) + 1 + strlen(controllers));
        }
    }
    fclose(file);
}

static int raise_open_files(void) {
    enum { PLENTY = 1 << 20 };
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < PLENTY ? files.rlim_max : PLENTY;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    return files.rlim_cur < PLENTY ? (int)files.rlim_cur : PLENTY;
}

Machine machine_detect(void) {
    cpu_set_t allowed;
    bool has_affinity = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    Machine machine = {
        .cores = has_affinity ? CPU_COUNT(&allowed) : (int)sysconf(_SC_NPROCESSORS_ONLN),
        .memory_bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE),
        .open_files = raise_open_files()};
    machine_apply_cgroups(&machine, "/proc/self/cgroup", "/sys/fs/cgroup");
    return machine;
}

size_t machine_resident_bytes(void) {
    return (size_t)read_number("/proc/self", "statm", 1) * (size_t)sysconf(_SC_PAGESIZE);
}
