// The signs on a maze's cells. Each kind has a shape of its own, and a letter or number says which
// belong together.
#include "solver/draw/figures.h"
#include "solver/maze/draw/picture.h"

#include <stdio.h>

enum { RADIUS = 17, OUTLINE = 2, LABEL_SIZE = 24, ONE_WAY_TIP = 19, ONE_WAY_HEAD = 13 };

// A triangle like the move's own sign: '>' to the next level, and '<' back.
static void draw_stair(const MazePicture *picture, Cell cell, int sign, bool is_shared) {
    Point center = maze_picture_cell(picture, cell);
    int length = picture->mark_radius * (is_shared ? 2 : 3) / 2;
    Point tip = point_add(center, sign * (is_shared ? length + 2 : length * 3 / 5), 0);
    figure_arrowhead(picture->scene, center, tip, length, picture->scene->style.palette.wall);
}

static void draw_stairs(const MazePicture *picture) {
    const Maze *maze = picture->maze;
    for (Cell cell = 0; cell < maze->grid.size && scene_work(picture->scene, 1); cell++) {
        Exits exits = grid_is_open(&maze->grid, cell) ? maze_stair_exits(maze, cell) : 0;
        bool goes_on = exits >> STEP_NEXT_LEVEL & 1, goes_back = exits >> STEP_PREVIOUS_LEVEL & 1;
        if (goes_on) {
            draw_stair(picture, cell, 1, goes_back);
        }
        if (goes_back) {
            draw_stair(picture, cell, -1, goes_on);
        }
    }
}

// An arrow for each way out within the level, or a cross where there is none.
static void draw_one_way(const MazePicture *picture, const OneWay *one_way) {
    Scene *scene = picture->scene;
    Color color = scene->style.palette.wall;
    Point center = maze_picture_cell(picture, one_way->cell);
    Exits moves = one_way->moves & ((1U << PLANAR_STEP_COUNT) - 1);
    bool is_single = !(moves & (moves - 1));
    if (!moves) {
        scene_start(scene, SHAPE_LINE, color, 4);
        scene_bar(scene, point_add(center, -9, -9), point_add(center, 9, 9));
        scene_bar(scene, point_add(center, 9, -9), point_add(center, -9, 9));
    }
    for (; moves; moves &= moves - 1) {
        Point tip = maze_picture_along(picture, center, exits_first(moves), ONE_WAY_TIP);
        tip = point_towards(center, tip, is_single ? ONE_WAY_HEAD : ONE_WAY_TIP);
        figure_arrow(scene, is_single ? point_towards(center, tip, -ONE_WAY_HEAD) : center, tip,
                     is_single ? 5 : 3, color);
    }
}

// Smaller where it is longer, so that it stays within its sign.
static void draw_label(Scene *scene, Point center, int size, Color fill, const char *label) {
    Text text = text_of(label);
    scene_text(scene, center, size * 3 / (2 + (int)text.size), color_readable_on(fill), text);
}

// As the columns of a spreadsheet: a to z, then aa.
static void draw_letters(Scene *scene, Point center, int size, Color fill, char first,
                         size_t index) {
    char letters[16] = "", *start = letters + sizeof letters - 1;
    for (index++; index; index = (index - 1) / 26) {
        *--start = (char)(first + (index - 1) % 26);
    }
    draw_label(scene, center, size, fill, start);
}

// The same portal the other way, if there is one.
static const Portal *way_back(const MazeRules *rules, const Portal *portal) {
    const Portal *back = rules_portal(rules, portal->to);
    return back && back->to == portal->from ? back : NULL;
}

// An entrance is a full disc, and a mere exit a ring.
static void draw_portals(const MazePicture *picture, bool are_entrances) {
    Scene *scene = picture->scene;
    const Palette *palette = &scene->style.palette;
    const MazeRules *rules = &picture->maze->rules;
    Paint paint = are_entrances ? (Paint){palette->portal, palette->wall, OUTLINE}
                                : (Paint){palette->background, palette->portal, 2 * OUTLINE};
    size_t letter = 0;
    for (size_t index = 0; index < rules->portal_count && scene_work(scene, 10); index++) {
        const Portal *portal = &rules->portals[index], *back = way_back(rules, portal);
        if (back && back < portal) {
            continue;
        }
        for (int end = 0; end < 2; end++) {
            if ((!end || back) != are_entrances) {
                continue;
            }
            // An exit makes way for another portal's entrance.
            bool is_aside = !are_entrances && rules_portal(rules, portal->to);
            Point center = maze_picture_cell(picture, end ? portal->to : portal->from);
            center = is_aside ? point_add(center, RADIUS, -RADIUS) : center;
            scene_disc(scene, center, is_aside ? RADIUS * 2 / 3 : RADIUS, paint);
            draw_letters(scene, center, is_aside ? LABEL_SIZE * 2 / 3 : LABEL_SIZE, paint.fill, 'a',
                         letter);
        }
        letter++;
    }
}

// Its letter is in its bow.
static void draw_key(Scene *scene, Point center, size_t letter) {
    const Palette *palette = &scene->style.palette;
    Point bow = point_add(center, -7, -7);
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        scene_start(scene, SHAPE_LINE, is_inside ? palette->key : palette->wall, is_inside ? 4 : 7);
        scene_bar(scene, bow, point_add(center, 16, 16));
        scene_bar(scene, point_add(center, 14, 14), point_add(center, 9, 19));
        scene_bar(scene, point_add(center, 8, 8), point_add(center, 3, 13));
    }
    scene_disc(scene, bow, 12, (Paint){palette->key, palette->wall, OUTLINE});
    draw_letters(scene, bow, 18, palette->key, 'A', letter);
}

static void draw_doors(const MazePicture *picture) {
    Scene *scene = picture->scene;
    const Palette *palette = &scene->style.palette;
    const MazeRules *rules = &picture->maze->rules;
    Cell keys[MOST_CHECKPOINTS + 1];
    size_t key_count = 0;
    for (size_t index = 0; index < rules->door_count && !scene->failed; index++) {
        size_t letter = 0;
        for (keys[key_count] = rules->doors[index].key; keys[letter] != keys[key_count];) {
            letter++;
        }
        key_count += letter == key_count && key_count < MOST_CHECKPOINTS;
        Point center = maze_picture_cell(picture, rules->doors[index].cell);
        scene_box(scene, point_add(center, -RADIUS, -RADIUS), point_add(center, RADIUS, RADIUS), 3,
                  (Paint){palette->key, palette->wall, OUTLINE});
        draw_letters(scene, center, LABEL_SIZE, palette->key, 'A', letter);
    }
    for (size_t letter = 0; letter < key_count; letter++) {
        draw_key(scene, maze_picture_cell(picture, keys[letter]), letter);
    }
}

static void draw_diamond(const MazePicture *picture, Cell cell, const char *label) {
    enum { REACH = 20 };
    Scene *scene = picture->scene;
    Point center = maze_picture_cell(picture, cell);
    scene_start(scene, SHAPE_POLYGON, scene->style.palette.goal, 0);
    for (Step corner = STEP_R; corner <= STEP_U; corner += 2) {
        scene_point(scene, point_add(center, step_cols(corner) * REACH, step_rows(corner) * REACH));
    }
    if (*label) {
        draw_label(scene, center, 21, scene->style.palette.goal, label);
    }
}

void maze_draw_marks(const MazePicture *picture) {
    Scene *scene = picture->scene;
    const MazeRules *rules = &picture->maze->rules;
    if (picture->maze->stairs) {
        draw_stairs(picture);
    }
    for (size_t index = 0; index < rules->one_way_count && !scene->failed; index++) {
        draw_one_way(picture, &rules->one_way[index]);
    }
    draw_portals(picture, true);
    draw_portals(picture, false);
    draw_doors(picture);
    for (size_t index = 0; index < rules->visit_count; index++) {
        draw_diamond(picture, rules->visit[index], "");
    }
    // Backwards, so that a cell that is named twice shows its first number.
    for (size_t number = rules->via_count; number && !scene->failed; number--) {
        char label[24];
        snprintf(label, sizeof label, "%zu", number);
        draw_diamond(picture, rules->via[number - 1], label);
    }
}
