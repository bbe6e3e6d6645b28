#include "api/formats/image/decode.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/api/picture/encode.h"
#include "tests/api/picture/sketch.h"
#include "tests/support/ask.h"

#include <stdio.h>
#include <stdlib.h>

static Sketch sketch;
static Text file;

static void paint(int quality) {
    free(sketch.image.pixels);
    free((void *)file.data);
    sketch_paint(&sketch);
    file = quality ? encode_jpeg(&sketch.image, (JpegOptions){.quality = quality})
                   : encode_bmp(&sketch.image);
}

static void carve(SketchPlan plan) {
    free(sketch.image.pixels);
    sketch_carve(plan, &sketch);
}

static void make(SketchPlan plan, int quality) {
    carve(plan);
    paint(quality);
}

static Vector cell_of(const cJSON *pair) {
    Pixel pixel = {(int)number_at(pair, "1"), (int)number_at(pair, "0")};
    return sketch_cell_at(&sketch, pixel_middle(pixel));
}

static bool is_at(const cJSON *pair, Pixel cell) {
    return vector_distance(cell_of(pair), (Vector){cell.x, cell.y}) < 1;
}

// Whether the centerline runs from end to end, through the solution's rooms and no others.
static bool follows_solution(const cJSON *reply) {
    const cJSON *line = json_at(reply, "centerline"), *point = line->child;
    bool is_right = is_at(point, sketch.start);
    for (; point->next; point = point->next) {
        Line part = line_through(cell_of(point), cell_of(point->next));
        for (int step = 0; step < 8 * vector_distance(part.point, cell_of(point->next)); step++) {
            Vector cell = line_at(part, step / 8.0);
            int x = clamp(2 * (int)floor(cell.x / 2) + 1, 1, sketch.cols - 2);
            int y = clamp(2 * (int)floor(cell.y / 2) + 1, 1, sketch.rows - 2);
            is_right &= sketch.cells[y][x] == '*';
        }
    }
    return is_right && is_at(point, sketch.goal);
}

static bool is_the_grid(const cJSON *read) {
    bool is_same = cJSON_GetArraySize(json_at(read, "grid")) == sketch.rows;
    for (int y = 0; y < sketch.rows && is_same; y++) {
        const char *row = cJSON_GetArrayItem(json_at(read, "grid"), y)->valuestring;
        for (int x = 0; x <= sketch.cols && is_same; x++) {
            is_same = row[x] == (sketch.cells[y][x] == '*' ? '.' : sketch.cells[y][x]);
        }
    }
    return is_same && json_at(read, "start") && number_at(read, "start/0") == sketch.start.y &&
           number_at(read, "start/1") == sketch.start.x &&
           number_at(read, "goal/0") == sketch.goal.y && number_at(read, "goal/1") == sketch.goal.x;
}

static Answer solve(void) {
    return send_bytes("maze/solve?include=centerline", file);
}

static void assert_solved(Answer answer) {
    if (answer.status != 200 || !json_at(answer.json, "centerline")) {
        fail_msg("seed %d: %s", (int)sketch.plan.seed, answer.body.data);
    }
    assert_true(follows_solution(answer.json));
}

static SketchPlan random_plan(uint64_t seed, int least_pitch) {
    static const Rgb colours[][2] = {{{255, 255, 255}, {0, 0, 0}},
                                     {{235, 232, 220}, {50, 50, 60}},
                                     {{255, 244, 208}, {32, 48, 96}},
                                     {{16, 32, 64}, {255, 255, 255}}};
    Rng rng = rng_from(seed);
    SketchPlan plan = sketch_plan(seed, 6 + (int)rng_below(&rng, 7), 0);
    plan.rooms_down = 6 + (int)rng_below(&rng, 7);
    int pitch = least_pitch + (int)rng_below(&rng, (uint32_t)least_pitch);
    plan.width = plan.rooms_across * pitch * 25 / 16;
    plan.height = plan.rooms_down * pitch * 25 / 16;
    plan.wall = 0.1 + rng_below(&rng, 25) / 100.0;
    plan.ends = (SketchEnds)(seed % 4);
    plan.paper = colours[seed / 4 % 4][0];
    plan.ink = colours[seed / 4 % 4][1];
    plan.degrees = (int)rng_below(&rng, 17) - 8;
    plan.skew = rng_below(&rng, 5) / 100.0;
    plan.shadow = rng_below(&rng, 55) / 100.0;
    plan.noise = (int)rng_below(&rng, 16);
    plan.has_caption = rng_below(&rng, 2);
    return plan;
}

// SEEDS=2000 tries more.
static uint64_t seed_count(uint64_t usual) {
    const char *count = getenv("SEEDS");
    return count ? strtoull(count, NULL, 10) : usual;
}

TEST(a_spoiled_picture_is_solved_and_read) {
    for (uint64_t seed = 0; seed < seed_count(32); seed++) {
        make(random_plan(seed, 18), 75);
        assert_solved(solve());
        if (!is_the_grid(send_bytes("maze/read", file).json)) {
            fail_msg("seed %d is misread", (int)seed);
        }
    }
}

TEST(a_poor_picture_is_right_or_refused) {
    int verdicts = 0;
    for (uint64_t seed = 0; seed < seed_count(160); seed++) {
        SketchPlan plan = random_plan(seed, 4 + (int)(seed / 16 % 5));
        plan.wall *= seed % 7 ? 1 : 1.5;
        plan.is_cut = seed % 3 == 0;
        make(plan, 25 + (int)(seed % 60));
        Answer answer = send_bytes("maze/solve?include=centerline&picture=drawing", file);
        bool is_solved = json_at(answer.json, "centerline");
        verdicts += answer.status == 200;
        if (answer.status == 200 &&
            (is_solved == plan.is_cut || (is_solved && !follows_solution(answer.json)))) {
            fail_msg("seed %d: a false verdict: %s", (int)seed, answer.body.data);
        }
    }
    assert_true(verdicts > 40);
}

TEST(a_clear_maze_that_is_cut_apart_is_unsolvable) {
    for (SketchEnds ends = SKETCH_OPENINGS; ends <= SKETCH_CLOSED; ends++) {
        SketchPlan plan = sketch_plan(ends, 10, 320);
        plan.ends = ends;
        plan.is_cut = true;
        make(plan, 80);
        if (ends == SKETCH_CLOSED) {
            assert_problem(solve(), "unclear_picture", "/grid", "No way");
        } else {
            assert_json(solve().json, "status", "'unsolvable'");
        }
    }
}

// Puts a flaw in the wall where the maze is cut, or else in every inner wall beside the solution.
static void make_flawed(char flaw, bool is_cut) {
    SketchPlan plan = sketch_plan(5, 8, 400);
    carve(plan);
    for (int y = 2; !is_cut && y < sketch.rows - 1; y += 2) {
        for (int x = 1; x < sketch.cols; x += 2) {
            if (sketch.cells[y][x] == '#' && sketch.cells[y - 1][x] == '*') {
                sketch.cells[y][x] = flaw;
            }
        }
    }
    if (is_cut) {
        *strchr(sketch.cells[8], '*') = flaw;
    }
    paint(0);
}

TEST(no_path_leaks_through_a_pale_or_cracked_wall) {
    for (const char *flaw = "pc"; *flaw; flaw++) {
        make_flawed(*flaw, false);
        assert_solved(solve());
        make_flawed(*flaw, true);
        assert_problem(solve(), "unclear_picture", "/grid", "Every way");
    }
}

TEST(frames_thick_walls_turns_and_colours) {
    SketchPlan plans[6];
    for (size_t index = 0; index < COUNT_OF(plans); index++) {
        plans[index] = sketch_plan(index, 9, 360);
    }
    plans[0].has_frame = true;
    plans[1].wall = 0.5;
    plans[2].wall = 0.5, plans[2].paper = (Rgb){0}, plans[2].ink = (Rgb){255, 255, 255};
    plans[3].degrees = 35;
    plans[4].wall = 0.3, plans[4].paper = (Rgb){90, 160, 90}, plans[4].ink = (Rgb){220, 95, 90};
    plans[5].wall = 0.5, plans[5].paper = (Rgb){0}, plans[5].ink = (Rgb){255, 255, 255};
    plans[5].ends = SKETCH_MARKS;
    for (size_t index = 0; index < COUNT_OF(plans); index++) {
        make(plans[index], 0);
        assert_solved(solve());
    }
}

static Answer solve_between(Vector start, Vector goal) {
    char target[128];
    Pixel from = sketch_pixel_of(&sketch, start), to = sketch_pixel_of(&sketch, goal);
    snprintf(target, sizeof target, "maze/solve?include=centerline&start=%d,%d&goal=%d,%d", from.y,
             from.x, to.y, to.x);
    return send_bytes(target, file);
}

TEST(given_ends_may_lie_before_an_opening_but_not_on_a_wall) {
    make(sketch_plan(7, 8, 300), 80);
    Vector goal = {sketch.goal.x, sketch.goal.y + 0.7};
    assert_solved(solve_between((Vector){sketch.start.x, -0.7}, goal));
    Answer answer = solve_between((Vector){0, 5}, goal);
    assert_problem(answer, "unclear_picture", "/start", "on a wall");
    assert_non_null(json_at(answer.json, "suggestions/0/fields/start"));
}

TEST(pure_black_with_two_gaps_ends_in_the_gaps_themselves) {
    SketchPlan plan = sketch_plan(11, 8, 250);
    plan.wall = 0.2; // so that every edge lies between two pixels
    make(plan, 0);
    Answer answer = solve();
    assert_solved(answer);
    assert_json(answer.json, "start/0", "43");
    assert_json(answer.json, "goal/0", "206");
}

TEST(three_openings_are_offered_in_pairs) {
    carve(sketch_plan(8, 12, 400));
    sketch.cells[13][0] = '.';
    paint(80);
    Answer answer = solve();
    assert_problem(answer, "missing_field", "/start", "3 other openings");
    assert_json(answer.json, "suggestions/0/fields/picture", "'drawing'");
}

TEST(what_is_no_maze_gets_no_verdict) {
    SketchPlan plan = sketch_plan(9, 8, 300);
    plan.ink = plan.paper;
    make(plan, 0);
    assert_problem(solve(), "unclear_picture", "/grid", "blank");
    plan.ink = plan.paper = (Rgb){128, 128, 128};
    plan.noise = 120;
    make(plan, 70);
    assert_int_equal(solve().status, 422);
    plan = sketch_plan(9, 8, 300);
    plan.has_caption = plan.has_frame = true;
    carve(plan);
    memset(sketch.cells, '.', sizeof sketch.cells);
    paint(70);
    assert_int_equal(solve().status, 422);
}

TEST(the_solution_is_drawn_on_the_picture_itself) {
    SketchPlan plan = sketch_plan(10, 8, 300);
    plan.paper = (Rgb){255, 244, 208};
    plan.has_caption = true;
    make(plan, 0);
    Context context;
    context_init(&context);
    Image drawn;
    Text png = send_bytes("maze/draw?solution=true&format=png&path_color=f00", file).body;
    assert_true(image_decode(&context, png, &drawn) && drawn.width == 300 && drawn.height == 300);
    assert_memory_equal(drawn.pixels, sketch.image.pixels, 300 * 3 * 40);
    for (int y = 1; y < sketch.rows - 1; y++) {
        for (int x = 1; x < sketch.cols - 1; x++) {
            Pixel pixel = sketch_pixel_of(&sketch, (Vector){x, y});
            Rgb colour = image_rgb(&drawn, pixel.x, pixel.y);
            bool is_red = colour.red > 200 && colour.green < 128;
            // The line rounds a bend, so it may miss the very middle of a room.
            assert_true(is_red == (sketch.cells[y][x] == '*') || (x % 2 && y % 2 && !is_red));
        }
    }
    context_free(&context);
}

TEST(the_products_own_drawings_read_back) {
    static const char *const mazes[] = {
        "{'width':9,'height':9,'tiling':'hex','seed':1}",
        "{'rings':6,'tiling':'circle','seed':2}",
        "{'width':14,'height':8,'tiling':'triangle','seed':3}",
        "{'mask':['.##.##.','#######','.#####.','..###..'],'width':21,'ends':'gaps','seed':4}",
    };
    for (size_t index = 0; index < COUNT_OF(mazes); index++) {
        Text maze = send_json("maze/generate", "%s", mazes[index]).body;
        Answer png = send_bytes("maze/draw?format=png&style=lines", maze);
        Answer answer = send_bytes("maze/solve?include=", png.body);
        if (!json_at(answer.json, "steps") || number_at(answer.json, "steps") < 100) {
            fail_msg("%s: %s", mazes[index], answer.body.data);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_spoiled_picture_is_solved_and_read),
          cmocka_unit_test(a_poor_picture_is_right_or_refused),
          cmocka_unit_test(a_clear_maze_that_is_cut_apart_is_unsolvable),
          cmocka_unit_test(no_path_leaks_through_a_pale_or_cracked_wall),
          cmocka_unit_test(frames_thick_walls_turns_and_colours),
          cmocka_unit_test(given_ends_may_lie_before_an_opening_but_not_on_a_wall),
          cmocka_unit_test(pure_black_with_two_gaps_ends_in_the_gaps_themselves),
          cmocka_unit_test(three_openings_are_offered_in_pairs),
          cmocka_unit_test(what_is_no_maze_gets_no_verdict),
          cmocka_unit_test(the_solution_is_drawn_on_the_picture_itself),
          cmocka_unit_test(the_products_own_drawings_read_back))
