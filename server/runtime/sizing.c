#include "server/runtime/sizing.h"

#include "server/runtime/tables.h"

enum {
    MIB = 1 << 20,
    PROGRAM_BYTES = 16 * MIB,
    // Stacks, and what malloc keeps for each thread.
    BYTES_A_WORKER = 6 * MIB,
    BYTES_A_CONNECTION = CONNECTION_BUFFER_BYTES + (6 << 10),
    USUAL_CONNECTIONS = 20000,
    OTHER_FILES = 256,
    SMALLEST_TOTAL_MB = 16,
    LARGEST_USUAL_MAP_CACHE_MB = 512,
    MOST_EVENT_LOOPS = 16,
};

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

static void fill_in(int *setting, int64_t value) {
    if (*setting == FROM_MACHINE) {
        *setting = (int)value;
    }
}

void sizing_apply(Config *config, const Machine *machine) {
    int64_t memory = (int64_t)machine->memory_bytes / (machine->memory_is_ours ? 1 : 2);
    fill_in(&config->workers, clamp(memory / 8 / BYTES_A_WORKER, 1, machine->cores));

    bool tables_fit = (int64_t)tables_peak_bytes(TABLES_DEFAULT) <= memory / 2;
    fill_in(&config->tables, tables_fit ? TABLES_DEFAULT : TABLES_SMALL);

    fill_in(&config->max_connections,
            clamp(memory / 6 / BYTES_A_CONNECTION, 64, USUAL_CONNECTIONS));
    int most_files = (int)clamp(machine->open_files - OTHER_FILES, 16, INT32_MAX);
    config->max_connections = (int)clamp(config->max_connections, 1, most_files);

    int64_t left = memory - PROGRAM_BYTES - QUICK_POOL_BYTES -
                   (int64_t)tables_peak_bytes((TableSet)config->tables) -
                   (int64_t)config->workers * BYTES_A_WORKER -
                   (int64_t)config->max_connections * BYTES_A_CONNECTION;
    // An eighth stays free for the kernel's socket buffers and page tables.
    fill_in(&config->total_memory_mb, clamp((left - left / 8) / MIB, SMALLEST_TOTAL_MB, MIB));
    config->max_memory_mb = (int)clamp(config->max_memory_mb, 1, config->total_memory_mb);
    fill_in(&config->map_cache_mb,
            clamp(config->total_memory_mb / 4, 1, LARGEST_USUAL_MAP_CACHE_MB));
    config->map_cache_mb = (int)clamp(config->map_cache_mb, 0, config->total_memory_mb);
}

int sizing_event_loops(const Config *config, const Machine *machine) {
    int64_t loops = clamp(machine->cores, 1, MOST_EVENT_LOOPS);
    return (int)clamp(loops, 1, config->max_connections / 16 + 1);
}
