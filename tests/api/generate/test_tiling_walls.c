// Every wall is drawn once, and nothing else: the lengths must add up.
#include "solver/maze/generate/generate.h"
#include "solver/maze/tiling/draw/walls.h"
#include "tests/support/unit.h"

enum { MOST_RINGS = 1485 };

static double drawn_length(Context *context, const RoomMaze *maze) {
    Scene scene = {.context = context};
    scene_start(&scene, SHAPE_LINE, COLOR_BLACK, 1);
    (maze->geometry.tiling == TILING_CIRCLE ? ring_walls_draw : row_walls_draw)(&scene, maze);
    assert_false(scene.failed);
    double length = 0;
    for (size_t at = 1; at < scene.points.count; at++) {
        Point from = scene.points.items[at - 1], to = scene.points.items[at];
        if (scene.verbs.items[at] == VERB_LINE) {
            length += hypot(to.x - from.x, to.y - from.y);
        } else if (scene.verbs.items[at] == VERB_CLOCKWISE) {
            Arc arc = scene_arc_at(&scene, at);
            length += arc.radius * fabs(arc.sweep);
        }
    }
    return length / ROOM_UNITS;
}

static RoomMaze generate_maze(Context *context, const Geometry *geometry, uint32_t seed) {
    MazeLayout layout;
    GeneratedMaze maze;
    MazePlan plan = {.carver = MAZE_CARVERS, .seed = seed, .difficulty = DIFFICULTY_ANY};
    assert_true(maze_layout_of_tiling(context, geometry, &layout));
    assert_true(maze_generate(context, &layout, &plan, &maze));
    return (RoomMaze){.geometry = *geometry, .graph = layout.graph, .gaps = {geometry->count - 1}};
}

TEST(hexagons_and_triangles) {
    for (uint32_t seed = 0; seed < 20; seed++) {
        Context context;
        Geometry geometry;
        context_init(&context);
        bool is_hex = seed % 2;
        assert_true(geometry_of_rows(&context, is_hex ? TILING_HEX : TILING_TRIANGLE, 2 + seed / 2,
                                     40 - seed, &geometry));
        RoomMaze maze = generate_maze(&context, &geometry, seed);
        maze.gap_count = seed % 3 == 0;
        int shared = 0;
        for (Cell room = 0; room < geometry.count; room++) {
            shared += __builtin_popcount(maze.graph.adjacent[room]);
        }
        int walls =
            (is_hex ? 6 : 3) * geometry.count - shared / 2 - (geometry.count - 1) - maze.gap_count;
        assert_float_equal(drawn_length(&context, &maze) / (is_hex ? 1 / sqrt(3) : sqrt(3)), walls,
                           0.9);
        context_free(&context);
    }
}

TEST(rings) {
    for (int rings = 1; rings <= 12; rings++) {
        Context context;
        Geometry geometry;
        context_init(&context);
        assert_true(geometry_of_rings(&context, rings, &geometry));
        RoomMaze maze = generate_maze(&context, &geometry, 1);
        maze.gap_count = rings % 2;
        double length = 2 * M_PI * (rings + 1) *
                        (1 - (double)maze.gap_count / geometry_ring_size(&geometry, rings));
        for (Cell room = 1; room < geometry.count; room++) {
            RingPlace place = geometry_ring_place(&geometry, room);
            for (unsigned walls = maze.graph.adjacent[room] & ~maze.graph.passages[room]; walls;
                 walls &= walls - 1) {
                int ring = geometry_ring_place(
                               &geometry, graph_next(&maze.graph, room, directions_first(walls)))
                               .ring;
                length += ring == place.ring  ? 0.5
                          : ring < place.ring ? 2 * M_PI * place.ring / place.count
                                              : 0;
            }
        }
        assert_float_equal(drawn_length(&context, &maze), length, 0.3);
        context_free(&context);
    }
}

// It has the most kinds of room, which must fit their type.
TEST(the_largest_circle_is_connected_both_ways) {
    Context context;
    Geometry geometry;
    MazeGraph graph;
    context_init(&context);
    assert_true(geometry_of_rings(&context, MOST_RINGS, &geometry) &&
                geometry_create_graph(&context, &geometry, &graph));
    for (Cell room = 0; room < geometry.count; room += room < 1000 ? 1 : 997) {
        for (unsigned sides = graph.adjacent[room]; sides; sides &= sides - 1) {
            RoomDirection side = directions_first(sides);
            assert_int_equal(
                graph_next(&graph, graph_next(&graph, room, side), direction_reverse(side)), room);
        }
    }
    assert_false(geometry_of_rings(&context, MOST_RINGS + 1, &geometry));
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(hexagons_and_triangles), cmocka_unit_test(rings),
          cmocka_unit_test(the_largest_circle_is_connected_both_ways))
