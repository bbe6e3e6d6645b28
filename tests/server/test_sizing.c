#include "server/runtime/sizing.h"
#include "server/runtime/tables.h"
#include "tests/support/unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const size_t MIB = 1 << 20;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void write_file(const char *root, const char *name, const char *content) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = strchr(path + strlen(root), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(content, file);
    fclose(file);
}

// `files` holds names and contents in turn. The first stands for /proc/self/cgroup.
static Machine under_cgroups(const char *const *files) {
    char root[] = "/tmp/puzzled-cgroup-XXXXXX", membership[64];
    assert_non_null(mkdtemp(root));
    snprintf(membership, sizeof membership, "%s/%s", root, files[0]);
    for (; *files; files += 2) {
        write_file(root, files[0], files[1]);
    }
    Machine machine = {.cores = 16, .memory_bytes = 65536 * MIB, .open_files = 1 << 20};
    machine_apply_cgroups(&machine, membership, root);
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return machine;
}

#define UNDER(...) under_cgroups((const char *const[]){__VA_ARGS__, NULL})

static Config sized_for(Machine machine) {
    Config config;
    clearenv();
    assert_true(config_read(&config, 1, (char *[]){"puzzled", NULL}, stderr));
    sizing_apply(&config, &machine);
    return config;
}

TEST(the_tightest_ancestor_limits_version_2) {
    Machine machine =
        UNDER("self", "0::/pod/box\n", "pod/box/memory.max", "max\n", "pod/memory.max",
              "536870912\n", "pod/box/cpu.max", "150000 100000\n", "cpu.max", "max 100000\n");
    assert_true(machine.memory_is_ours);
    assert_int_equal(machine.memory_bytes, 512 * MIB);
    assert_int_equal(machine.cores, 2);
}

TEST(a_throttling_limit_counts_too) {
    Machine machine = UNDER("self", "0::/box\n", "box/memory.max", "536870912\n", "box/memory.high",
                            "268435456\n");
    assert_int_equal(machine.memory_bytes, 256 * MIB);
}

TEST(a_container_sees_its_version_1_limits_at_the_root) {
    Machine machine =
        UNDER("self", "5:memory:/docker/box\n4:cpu,cpuacct:/docker/box\n",
              "memory/memory.limit_in_bytes", "268435456\n", "cpu,cpuacct/cpu.cfs_quota_us",
              "50000\n", "cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    assert_int_equal(machine.memory_bytes, 256 * MIB);
    assert_int_equal(machine.cores, 1);
}

TEST(no_limit_is_no_limit) {
    Machine machine = UNDER("self", "5:memory:/\n4:cpu:/\n", "memory/memory.limit_in_bytes",
                            "9223372036854771712\n", "cpu/cpu.cfs_quota_us", "-1\n",
                            "cpu/cpu.cfs_period_us", "100000\n");
    assert_false(machine.memory_is_ours);
    Config config = sized_for(machine);
    assert_true(config.workers == 16 && config.max_memory_mb == 1024);
    assert_in_range(config.total_memory_mb, 16384, 32768);
}

TEST(everything_together_fits_a_container) {
    for (size_t limit = 128 * MIB; limit <= 4096 * MIB; limit *= 2) {
        Config config = sized_for((Machine){64, limit, true, 1 << 20});
        size_t most = (size_t)config.total_memory_mb * MIB + QUICK_POOL_BYTES +
                      tables_peak_bytes((TableSet)config.tables) +
                      (size_t)config.max_connections * CONNECTION_BUFFER_BYTES +
                      (size_t)config.workers * 2 * THREAD_STACK_BYTES;
        assert_in_range(most, limit / 2, limit - 16 * MIB);
        assert_in_range(config.max_memory_mb, 16, config.total_memory_mb);
        assert_true(limit < 512 * MIB || config.tables == TABLES_DEFAULT);
    }
}

RUN_TESTS(cmocka_unit_test(a_throttling_limit_counts_too),
          cmocka_unit_test(the_tightest_ancestor_limits_version_2),
          cmocka_unit_test(a_container_sees_its_version_1_limits_at_the_root),
          cmocka_unit_test(no_limit_is_no_limit),
          cmocka_unit_test(everything_together_fits_a_container))
