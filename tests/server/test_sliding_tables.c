#include "server/runtime/table_file.h"
#include "server/runtime/tables.h"
#include "solver/core/hash.h"
#include "solver/sliding/parse.h"
#include "solver/sliding/solve.h"
#include "tests/support/unit.h"

#include <glob.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const TilePartition PARTITION = {3, 3, ".aaaabbbb"};

typedef struct {
    char path[64];
} Folder;

static Folder new_folder(void) {
    Folder folder = {"/tmp/puzzled-tables-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    return folder;
}

static glob_t files_in(const Folder *folder, const char *pattern) {
    char wanted[128];
    glob_t files = {0};
    snprintf(wanted, sizeof wanted, "%s/%s", folder->path, pattern);
    assert_int_equal(glob(wanted, 0, NULL, &files), 0);
    return files;
}

static void remove_folder(const Folder *folder) {
    glob_t files = files_in(folder, "*");
    for (size_t at = 0; at < files.gl_pathc; at++) {
        remove(files.gl_pathv[at]);
    }
    globfree(&files);
    assert_int_equal(rmdir(folder->path), 0);
}

static void flip_bit(const char *path, long offset) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, offset, SEEK_SET);
    int byte = fgetc(file);
    fseek(file, offset, SEEK_SET);
    fputc(byte ^ 1 << offset % 8, file);
    fclose(file);
}

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status;
}

static void assert_refused(Context *context, const Folder *folder, Pattern *pattern) {
    assert_false(table_file_load(context, folder->path, pattern));
    for (size_t word = 0; word < pattern_words(pattern); word++) {
        assert_int_equal(pattern->bits[word], 0);
    }
}

TEST(any_damage_to_a_file_is_noticed) {
    Folder folder = new_folder();
    Context context;
    context_init(&context);
    const Pattern *built = pdb_build(&context, &PARTITION)->patterns;
    Pattern *loaded = pdb_new(&context, &PARTITION)->patterns;
    assert_refused(&context, &folder, loaded);
    assert_true(table_file_save(&context, folder.path, &built[0]));
    assert_true(table_file_save(&context, folder.path, &built[1]));
    assert_true(table_file_load(&context, folder.path, loaded));
    assert_memory_equal(loaded->bits, built->bits, pattern_words(built) * sizeof(uint64_t));

    glob_t files = files_in(&folder, "*");
    assert_int_equal(files.gl_pathc, 2);
    const char *path = files.gl_pathv[0];
    long size = status_of(path).st_size;
    for (long offset = size - 1; offset >= 0; offset -= 7) {
        flip_bit(path, offset);
        assert_refused(&context, &folder, loaded);
        flip_bit(path, offset);
    }
    assert_true(table_file_load(&context, folder.path, loaded));
    const long sizes[] = {size + 1, size - 1, size / 2, 0, size};
    for (int at = 0; at < 5; at++) {
        assert_int_equal(truncate(path, sizes[at]), 0);
        assert_refused(&context, &folder, loaded);
    }
    assert_int_equal(rename(files.gl_pathv[1], path), 0);
    assert_refused(&context, &folder, loaded);
    globfree(&files);
    context_free(&context);
    remove_folder(&folder);
}

// Of the 15-puzzle's patterns, once the small set is complete.
static uint64_t hash_after_start(const char *directory) {
    TableKeeper *keeper = tables_start(TABLES_SMALL, directory);
    assert_non_null(keeper);
    for (int waits = 0; !tables_are_complete(keeper); waits++) {
        assert_true(waits < 60000);
        usleep(5000);
    }
    const AdditivePdb *pdb = sliding_pdb(tables_sliding(keeper), &(Board){.rows = 4, .cols = 4});
    assert_non_null(pdb);
    uint64_t hash = 0;
    for (int at = 0; at < pdb->count; at++) {
        const Pattern *pattern = &pdb->patterns[at];
        hash = hash_add_bytes(hash, pattern->bits, pattern_words(pattern) * sizeof(uint64_t));
    }
    tables_stop(keeper);
    return hash;
}

// Should the bits ever change, the files' FORMAT must change too.
static const uint64_t SMALL_SET_HASH = 0x1908c262c4cd413f;

TEST(a_start_loads_whole_files_and_replaces_damaged_ones) {
    Folder folder = new_folder();
    assert_int_equal(hash_after_start(folder.path), SMALL_SET_HASH);
    glob_t files = files_in(&folder, "sliding-4x4-*");
    assert_int_equal(files.gl_pathc, 3);
    ino_t whole = status_of(files.gl_pathv[0]).st_ino,
          damaged = status_of(files.gl_pathv[1]).st_ino;
    flip_bit(files.gl_pathv[1], 100);
    assert_int_equal(hash_after_start(folder.path), SMALL_SET_HASH);
    assert_int_equal(status_of(files.gl_pathv[0]).st_ino, whole);
    assert_int_not_equal(status_of(files.gl_pathv[1]).st_ino, damaged);
    globfree(&files);
    remove_folder(&folder);
}

TEST(a_folder_that_cannot_be_made_costs_only_the_cache) {
    assert_int_equal(hash_after_start("/dev/null/tables"), SMALL_SET_HASH);
}

enum { NO_HURRY_MS = 600000 };

// The fewest moves, or -1 without a proof.
static int solve_with(const TableKeeper *keeper, const char *tiles, int rows, int time_limit_ms) {
    Context context;
    context_init(&context);
    TileList list;
    assert_true(tile_list_parse(&context, text_of(tiles), &list));
    SlidingPuzzle puzzle = {rows, list.count / rows, list.tiles,
                            sliding_ordered(&context, list.count, SLIDING_BLANK_LAST)};
    context.budget->deadline_ns = monotonic_ns() + (int64_t)time_limit_ms * NS_PER_MS;
    SlidingSolution solution =
        sliding_solve(&context, tables_sliding(keeper), &puzzle, SLIDING_OPTIMAL);
    context_free(&context);
    return solution.verdict.optimal ? (int)solution.steps.count : -1;
}

static const char FAR_TWO_BY_SIX[] = "0 6 10 9 8 7 5 11 4 3 2 1";
enum { FAR_TWO_BY_SIX_STEPS = 66 };

static void *solve_far_board(void *keeper) {
    return solve_with(keeper, FAR_TWO_BY_SIX, 2, NO_HURRY_MS) == FAR_TWO_BY_SIX_STEPS ? keeper
                                                                                      : NULL;
}

// Two threads ask for the same tables at once.
static void solve_on_demand(const char *directory) {
    TableKeeper *keeper = tables_on_demand(directory);
    pthread_t other;
    void *result = NULL;
    assert_int_equal(pthread_create(&other, NULL, solve_far_board, keeper), 0);
    assert_int_equal(solve_with(keeper, FAR_TWO_BY_SIX, 2, NO_HURRY_MS), FAR_TWO_BY_SIX_STEPS);
    pthread_join(other, &result);
    assert_non_null(result);
    assert_non_null(sliding_pdb(tables_sliding(keeper), &(Board){.rows = 6, .cols = 2}));
    tables_stop(keeper);
}

TEST(on_demand_only_a_hard_board_builds_and_only_for_its_shape) {
    Folder folder = new_folder();
    TableKeeper *keeper = tables_on_demand(folder.path);
    assert_int_equal(solve_with(keeper, "8 6 7 2 5 4 3 0 1", 3, NO_HURRY_MS), 31);
    assert_int_equal(solve_with(keeper, "1 6 0 8 14 4 2 3 5 9 11 12 10 13 15 7", 4, NO_HURRY_MS),
                     30);
    tables_stop(keeper);
    assert_int_equal(rmdir(folder.path), 0);

    solve_on_demand(folder.path);
    glob_t files = files_in(&folder, "*");
    assert_int_equal(files.gl_pathc, 2);
    assert_non_null(strstr(files.gl_pathv[1], "6x2"));
    ino_t whole = status_of(files.gl_pathv[0]).st_ino,
          damaged = status_of(files.gl_pathv[1]).st_ino;
    flip_bit(files.gl_pathv[1], 100);
    solve_on_demand(folder.path);
    assert_int_equal(status_of(files.gl_pathv[0]).st_ino, whole);
    assert_int_not_equal(status_of(files.gl_pathv[1]).st_ino, damaged);
    globfree(&files);
    remove_folder(&folder);
    solve_on_demand("/dev/null/tables");
}

TEST(on_demand_a_time_limit_ends_the_build_and_spoils_no_other) {
    TableKeeper *keeper = tables_on_demand(NULL);
    Context context;
    context_init(&context);
    context.budget->deadline_ns = monotonic_ns() + NS_PER_MS;
    assert_null(
        sliding_demand_pdb(&context, tables_sliding(keeper), &(Board){.rows = 4, .cols = 4}));
    context.budget->deadline_ns = INT64_MAX;
    assert_non_null(
        sliding_demand_pdb(&context, tables_sliding(keeper), &(Board){.rows = 5, .cols = 2}));
    context_free(&context);
    tables_stop(keeper);
}

TEST(a_stop_cancels_the_build) {
    TableKeeper *keeper = tables_start(TABLES_LARGE, NULL);
    assert_non_null(keeper);
    assert_int_equal(solve_with(keeper, "8 6 7 2 5 4 3 0 1", 3, NO_HURRY_MS), 31);
    assert_false(tables_are_complete(keeper));
    tables_stop(keeper);
}

RUN_TESTS(cmocka_unit_test(any_damage_to_a_file_is_noticed),
          cmocka_unit_test(a_start_loads_whole_files_and_replaces_damaged_ones),
          cmocka_unit_test(a_folder_that_cannot_be_made_costs_only_the_cache),
          cmocka_unit_test(on_demand_only_a_hard_board_builds_and_only_for_its_shape),
          cmocka_unit_test(on_demand_a_time_limit_ends_the_build_and_spoils_no_other),
          cmocka_unit_test(a_stop_cancels_the_build))
