#include "solver/maze/draw/walls.h"

#include "solver/core/arena.h"
#include "solver/draw/figures.h"
#include "solver/maze/draw/hexagons.h"
#include "solver/maze/draw/trails.h"

enum { CELL = MAZE_CELL_UNITS, EDGE_WIDTH = 2, MOST_OUTLINED_HEXAGONS = 100000 };

// Rooms lie where both row and column are odd, posts where both are even, and doors between them.
// Whether an open cell keeps to that: a door must join two open rooms, unless it is a way in.
static bool fits_rooms(const Maze *maze, int row, int col, Cell cell) {
    const Grid *grid = &maze->grid;
    if (row % 2 == col % 2) {
        return row % 2;
    }
    int across = row % 2 ? 1 : grid->stride;
    return (grid_is_open(grid, cell - across) && grid_is_open(grid, cell + across)) || row == 0 ||
           col == 0 || row == grid->rows - 1 || col == grid->cols - 1 || cell == maze->start ||
           (maze->goal_count && cell == maze->goals[0]);
}

// Shows only the walls of the open rooms, which leaves a mask's outside blank. False where the maze
// is not made of rooms: there a hollow wall would look like open ground.
static bool show_rooms(Scene *scene, const Maze *maze, uint8_t *is_shown) {
    const Grid *grid = &maze->grid;
    bool has_room = false;
    for (int line = 0; line < grid->levels * grid->rows; line++) {
        int row = line % grid->rows;
        Cell cell = grid_cell_at(grid, (Place){line / grid->rows, row, 0});
        for (int col = 0; col < grid->cols; col++, cell++) {
            if (!scene_work(scene, 1) ||
                (grid_is_open(grid, cell) && !fits_rooms(maze, row, col, cell))) {
                return false;
            }
            if (grid_is_open(grid, cell) && row % 2 && col % 2) {
                has_room = true;
                for (Cell left = cell - grid->stride - 1; left < cell + grid->stride;
                     left += grid->stride) {
                    memcpy(is_shown + left, grid->walls + left, 3);
                }
            }
        }
    }
    return has_room;
}

bool maze_walls_find(Scene *scene, const Maze *maze, MazeStyle style, MazeWalls *walls) {
    const Grid *grid = &maze->grid;
    // Under these rules the cells are what counts, and they make no rooms.
    bool may_have_rooms = !(maze_rules(maze) & (RULE_HEX | RULE_WRAP | RULE_UNIT_SIZE));
    bool prefers_lines = scene->style.frame.x > 0;
    style = maze->rules.hex ? MAZE_BLOCKS : scene->style.wall_width ? MAZE_LINES : style;
    bool needs_scratch = style == MAZE_LINES || prefers_lines || maze->costs;
    uint8_t *is_shown = ARENA_NEW(scene->context, uint8_t, (size_t)grid->size);
    uint8_t *scratch =
        needs_scratch ? ARENA_NEW(scene->context, uint8_t, (size_t)grid->size) : NULL;
    if (!is_shown || (needs_scratch && !scratch)) {
        scene->failed = true;
        return false;
    }
    *walls = (MazeWalls){maze, style, is_shown, scratch};
    if (!may_have_rooms || !show_rooms(scene, maze, is_shown)) {
        memcpy(is_shown, grid->walls, (size_t)grid->size);
    } else if (prefers_lines) {
        walls->style = MAZE_LINES;
    }
    for (Cell frame = 0; frame < grid->size && scene_work(scene, 1); frame += grid->stride) {
        is_shown[frame] = 0;
    }
    for (int level = 0; level <= grid->levels; level++) {
        memset(is_shown + level * grid_offset(grid, STEP_NEXT_LEVEL), 0, (size_t)grid->stride);
    }
    return !scene->failed;
}

bool maze_walls_is_gap(const MazeWalls *walls, Cell cell, Step *outwards) {
    const Grid *grid = &walls->maze->grid;
    for (Step step = STEP_R; step <= STEP_U && grid_is_open(grid, cell); step += 2) {
        int ahead = grid_offset(grid, step), aside = grid_offset(grid, step_turned(step, 2));
        if (!grid_is_open(grid, cell + ahead) && !walls->is_shown[cell + ahead] &&
            grid_is_open(grid, cell - ahead) && walls->is_shown[cell + aside] &&
            walls->is_shown[cell - aside]) {
            *outwards = step;
            return true;
        }
    }
    return false;
}

void maze_fill_cells(const Maze *maze, const GridView *view, const uint8_t *is_filled,
                     Color color) {
    if (maze->rules.hex) {
        hexagons_fill(maze->rules.hex, view, is_filled, color);
    } else {
        grid_view_draw_runs(view, is_filled, color, CELL);
    }
}

static bool is_mostly_enclosed(const GridView *view) {
    const Grid *grid = view->grid;
    Cell top = grid_view_row_start(view, 0), bottom = grid_view_row_start(view, grid->rows - 1);
    int open = 0;
    for (int col = 0; col < grid->cols; col++) {
        open += grid_is_open(grid, top + col) + grid_is_open(grid, bottom + col);
    }
    for (Cell left = top; left <= bottom; left += grid->stride) {
        open += grid_is_open(grid, left) + grid_is_open(grid, left + grid->cols - 1);
    }
    return open <= 2 + (grid->rows + grid->cols) / 8;
}

// Dashes, since it can be crossed.
static void draw_wrapping_edge(Scene *scene, Point near, Point far, Color color) {
    scene_start(scene, SHAPE_BARS, color, EDGE_WIDTH);
    for (int side = 0; side < 2; side++) {
        for (Point at = {near.x + CELL / 4, side ? far.y : near.y};
             at.x + CELL / 2 < far.x && !scene->failed; at.x += CELL) {
            scene_bar(scene, at, point_add(at, CELL / 2, 0));
        }
        for (Point at = {side ? far.x : near.x, near.y + CELL / 4};
             at.y + CELL / 2 < far.y && !scene->failed; at.y += CELL) {
            scene_bar(scene, at, point_add(at, 0, CELL / 2));
        }
    }
}

// Shows where a grid without an outer wall ends.
static void draw_edge(const MazeWalls *walls, const GridView *view) {
    const Palette *palette = &view->scene->style.palette;
    int reach = walls->style == MAZE_LINES ? CELL : CELL / 2 + EDGE_WIDTH / 2;
    Point last = grid_view_center(view, view->grid->rows - 1, view->grid->cols - 1);
    Point near = point_add(grid_view_center(view, 0, 0), -reach, -reach),
          far = point_add(last, reach, reach);
    Color color = palette_tint(palette, palette->wall, 50);
    if (walls->maze->rules.wrap) {
        draw_wrapping_edge(view->scene, near, far, color);
    } else {
        figure_frame(view->scene, near, far, EDGE_WIDTH, color);
    }
}

static void draw_hexagons(const MazeWalls *walls, const GridView *view) {
    const Palette *palette = &view->scene->style.palette;
    HexLayout hex = walls->maze->rules.hex;
    if (view->grid->size <= MOST_OUTLINED_HEXAGONS) {
        hexagons_outline(hex, view, palette_tint(palette, palette->wall, 45), 1);
    }
    hexagons_fill(hex, view, walls->is_shown, palette->wall);
}

// Thin walls would leave a hole amid four wall cells, and a gap between two that share a corner.
static void close_thin_walls(const MazeWalls *walls, const GridView *view) {
    Scene *scene = view->scene;
    int stride = view->grid->stride;
    bool closes_corners = walls->maze->diagonal != DIAGONAL_ALWAYS, is_thick = false;
    scene_start(scene, SHAPE_BARS, scene->style.palette.wall,
                style_wall_width(&view->scene->style, 2 * CELL));
    for (int row = 0; row < view->grid->rows && !scene->failed; row++) {
        Cell cell = grid_view_row_start(view, row);
        for (int col = 0; col < view->grid->cols && scene_work(scene, 1); col++, cell++) {
            const uint8_t *at = walls->is_shown + cell;
            int falling = at[0] + at[stride + 1], rising = at[1] + at[stride];
            walls->scratch[cell] = falling + rising == 4;
            is_thick |= walls->scratch[cell];
            if (closes_corners && falling + rising == 2 && falling != rising) {
                scene_bar(scene, grid_view_center(view, row, col + !falling),
                          grid_view_center(view, row + 1, col + !rising));
            }
        }
    }
    if (is_thick) {
        GridView between = *view;
        between.corner = point_add(view->corner, CELL / 2, CELL / 2);
        grid_view_draw_runs(&between, walls->scratch, scene->style.palette.wall, CELL);
    }
}

void maze_walls_draw(const MazeWalls *walls, const GridView *view) {
    bool is_thin = walls->style == MAZE_LINES;
    if (walls->maze->rules.hex) {
        draw_hexagons(walls, view);
        return;
    }
    if (walls->maze->rules.wrap || !is_mostly_enclosed(view)) {
        draw_edge(walls, view);
    }
    if (is_thin && view->scene->style.frame.x) {
        const Style *style = &view->scene->style;
        maze_draw_trails(view, walls->is_shown, walls->scratch, style->palette.wall,
                         style_wall_width(style, 2 * CELL));
        return;
    }
    grid_view_draw_runs(view, walls->is_shown, view->scene->style.palette.wall,
                        is_thin ? style_wall_width(&view->scene->style, 2 * CELL) : CELL);
    if (is_thin) {
        close_thin_walls(walls, view);
    }
}
