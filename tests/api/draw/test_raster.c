// Shapes are painted on a transparent ground, so that a pixel's alpha is the share covered.
#include "api/formats/render/raster.h"
#include "solver/core/rng.h"
#include "tests/support/unit.h"

#include <math.h>
#include <stdlib.h>

enum { INK = 0x204060 };

// A unit is a pixel.
static Scene begin(Context *context, int width, int height) {
    context_init(context);
    Scene scene = {.context = context,
                   .style = {.palette.is_transparent = true, .cell_size = 1, .is_raster = true}};
    assert_true(scene_begin(&scene, (Canvas){.width = width, .height = height, .cell = 1}));
    return scene;
}

// Frees the scene.
static double inked_area(Scene *scene) {
    Raster *raster = raster_create(scene);
    double area = 0;
    for (int row = 0; row < (int)scene->page.height; row++) {
        const uint8_t *pixels = raster_row(raster, row);
        for (int column = 0; column < (int)scene->page.width; column++) {
            area += pixels[4 * column + 3] / 255.0;
            assert_true(pixels[4 * column + 3] < 128 || abs(pixels[4 * column + 1] - 0x40) <= 2);
        }
    }
    context_free(scene->context);
    return area;
}

static void assert_area(Scene *scene, double expected) {
    double area = inked_area(scene);
    if (fabs(area - expected) > expected / 100) {
        fail_msg("an area of %g, not %g", area, expected);
    }
}

TEST(each_shape_covers_its_area) {
    Context context;
    Scene scene = begin(&context, 100, 100);
    scene_disc(&scene, (Point){50, 50}, 30, (Paint){INK, INK, 6});
    assert_area(&scene, M_PI * 33 * 33);

    scene = begin(&context, 100, 100);
    scene_box(&scene, (Point){10, 20}, (Point){90, 70}, 10, (Paint){.fill = INK});
    assert_area(&scene, 80 * 50 - (4 - M_PI) * 10 * 10);

    scene = begin(&context, 100, 100);
    scene_start(&scene, SHAPE_LINE, INK, 9);
    scene_bar(&scene, (Point){90, 20}, (Point){10, 80});
    assert_area(&scene, 100 * 9 + M_PI * 4.5 * 4.5);

    scene = begin(&context, 100, 100);
    scene_start(&scene, SHAPE_POLYGON, INK, 0);
    scene_bar(&scene, (Point){10, 10}, (Point){50, 40});
    scene_point(&scene, (Point){90, 10});
    scene_point(&scene, (Point){50, 90});
    assert_area(&scene, 80 * 50 / 2.0);

    for (int is_clockwise = 0; is_clockwise < 2; is_clockwise++) {
        scene = begin(&context, 20000, 100);
        scene_start(&scene, SHAPE_LINE, INK, 6);
        scene_move_to(&scene, (Point){16424, 50});
        scene_arc_to(&scene, (Point){16384, 50}, (Point){16384, 90}, is_clockwise);
        assert_area(&scene, M_PI_2 * 40 * 6 * (is_clockwise ? 1 : 3) + M_PI * 3 * 3);
    }
}

TEST(a_polygon_may_have_any_number_of_corners) {
    Context context;
    Scene scene = begin(&context, 100, 100);
    scene_start(&scene, SHAPE_POLYGON, INK, 0);
    for (int x = 10; x <= 90; x++) {
        scene_point(&scene, (Point){x, 10});
    }
    scene_point(&scene, (Point){90, 90});
    scene_point(&scene, (Point){10, 90});
    assert_area(&scene, 80 * 80);
}

TEST(what_lies_beyond_the_edge_is_cut_off) {
    Context context;
    Scene scene = begin(&context, 40, 40);
    scene_disc(&scene, (Point){0, 0}, 20, (Paint){.fill = INK});
    scene_disc(&scene, (Point){40, 40}, 20, (Paint){.fill = INK});
    scene_disc(&scene, (Point){-90, 20}, 20, (Paint){.fill = INK});
    assert_area(&scene, M_PI * 20 * 20 / 2);
}

// The same random shapes, in a picture of any width.
static Raster *scribble(Scene *scene) {
    Rng rng = rng_from(1);
    for (int shape = 0; shape < 12; shape++) {
        Point point = {20 + (int)rng_below(&rng, 160), 20 + (int)rng_below(&rng, 160)};
        scene_number(scene, point, 20, 0, 1234567890);
        scene_start(scene, shape % 2 ? SHAPE_BARS : SHAPE_LINE, rng_below(&rng, 1 << 24), 3);
        for (uint32_t left = 1 + rng_below(&rng, 90); left; left--) {
            Point next = point_add(point, (int)rng_below(&rng, 2), (int)rng_below(&rng, 2));
            scene_bar(scene, point, next);
            point = point_add(next, -(int)rng_below(&rng, 2), 0);
        }
    }
    return raster_create(scene);
}

TEST(bands_leave_no_trace) {
    Context one_context, other_context;
    Scene whole = begin(&one_context, 300, 300), banded = begin(&other_context, 20000, 300);
    Raster *one = scribble(&whole), *other = scribble(&banded);
    for (int row = 0; row < 300; row++) {
        const uint8_t *left = raster_row(one, row), *right = raster_row(other, row);
        for (int column = 0; column < 300; column++) {
            // Cairo rounds an edge where it clips it.
            assert_in_range(abs(left[4 * column + 3] - right[4 * column + 3]), 0, 24);
        }
    }
    assert_true(other_context.arena.peak < 4 << 20);
    context_free(&one_context);
    context_free(&other_context);
}

TEST(an_image_lies_under_the_shapes) {
    static const Color pixels[] = {0x010203, 0x040506, 0x070809};
    Context context;
    Scene scene = begin(&context, 3, 1);
    scene.image = (SceneImage){.width = 3, .height = 1, .pixels = pixels};
    scene_start(&scene, SHAPE_BARS, INK, 1);
    scene_bar(&scene, (Point){1, 0}, (Point){1, 0});
    assert_memory_equal(raster_row(raster_create(&scene), 0),
                        "\1\2\3\xff\x20\x40\x60\xff\7\10\11\xff", 12);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(each_shape_covers_its_area),
          cmocka_unit_test(a_polygon_may_have_any_number_of_corners),
          cmocka_unit_test(what_lies_beyond_the_edge_is_cut_off),
          cmocka_unit_test(bands_leave_no_trace), cmocka_unit_test(an_image_lies_under_the_shapes))
