// Mazes on a grid in the Family table. Their puzzle is a MazePuzzle.
#pragma once

#include "api/family/steps.h"
#include "api/maze/puzzle.h"

extern const Family MAZE_FAMILY;
extern const Coach MAZE_COACH;

#define MAZE_PART_NAMES                                                                            \
    NAMES("path", "moves", "triples", "text", "grid", "visited", "corners", "smoothed",            \
          "centerline")
enum {
    MAZE_PART_PATH = 1 << 0,
    MAZE_PART_MOVES = 1 << 1,
    MAZE_PART_TRIPLES = 1 << 2,
    MAZE_PART_TEXT = 1 << 3,
    MAZE_PART_GRID = 1 << 4,
    MAZE_PART_VISITED = 1 << 5,
    MAZE_PART_CORNERS = 1 << 6,
    MAZE_PART_SMOOTHED = 1 << 7,
    MAZE_PART_CENTERLINE = 1 << 8,
};

// Refuses a part that the maze cannot have.
bool maze_check_parts(Call *call, const Maze *maze, unsigned parts);

// `found` must outlive it.
static inline Solution solution_of_maze(const MazeSolution *found) {
    return (Solution){
        .verdict = found->verdict, .moves = moves_of_steps(&found->steps), .details = found};
}

// Members of MAZE_FAMILY, in files of their own.
bool maze_write_puzzle(Call *call, const void *puzzle);
bool maze_read_moves(Call *call, const void *puzzle, GivenMoves *given);
bool maze_write_details(Call *call, const void *puzzle, const Solution *solution, unsigned parts);
bool maze_run_generator(Call *call, uint32_t seed, Generated *generated);
void maze_write_measures(Buffer *out, const Generated *generated);
bool maze_write_centers(Call *call, const Generated *generated);
void maze_write_cost(Buffer *out, MoveList moves, const Play *play);
const char *maze_best_cost_key(const void *puzzle);
void maze_draw_scene(Scene *scene, const void *puzzle, MoveList moves);
bool maze_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves);
