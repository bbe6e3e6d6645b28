#include "solver/maze/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/maze/family.h"
#include "api/maze/picture.h"
#include "solver/grid/text/parse.h"

void maze_draw_scene(Scene *scene, const void *puzzle, MoveList moves) {
    const MazePuzzle *drawn = puzzle;
    Steps steps = steps_of_moves(moves);
    // A book is all vector art, so it takes the maze and not the user's picture of it.
    if (scene->style.frame.x || !maze_draw_on_picture(scene, drawn, &steps)) {
        maze_draw(scene, &drawn->maze, drawn->style, &steps);
    }
}

// So that the text reads back, its title must pass neither for a row nor for JSON, and stars need a
// legend unless they are plainly a solution.
bool maze_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves) {
    const Maze *maze = &((const MazePuzzle *)puzzle)->maze;
    Steps steps = steps_of_moves(moves);
    Text title = text_trim(drawing->scene.style.title);
    bool is_words = title.size && !strchr("{[", title.data[0]) && grid_skips_title(title);
    Buffer *out = drawing_begin_text(drawing, is_words ? "" : "Title: ");
    if (steps.count && (!drawing->shows_best || !maze_uses_only(maze, RULE_LEVELS))) {
        buffer_string(out, GRID_PATH_LEGEND "\n");
    }
    return maze_draw_text(out, maze, &steps);
}
