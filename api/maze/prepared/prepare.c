#include "api/guesses/suggest.h"
#include "api/maze/prepared/cache.h"
#include "api/maze/prepared/fields.h"
#include "api/maze/prepared/id.h"
#include "api/picture/picture.h"
#include "api/reply/json.h"

extern const Operation maze_prepare_operation;

// The index only saves time. So it gets a share of the time that is left, and where that or the
// memory runs out, the map is kept without one.
static bool add_index(Context *context, double share, size_t room, StoredMap *map) {
    Budget *budget = context->budget;
    int64_t deadline_ns = budget->deadline_ns, now_ns = monotonic_ns();
    int64_t own_deadline_ns = now_ns + (int64_t)((double)(deadline_ns - now_ns) * share);
    budget->deadline_ns = own_deadline_ns < deadline_ns ? own_deadline_ns : deadline_ns;
    prepared_map_index(context, &map->prepared, room);
    budget->deadline_ns = deadline_ns;
    map->index_stop = context->stop;
    if (context->stop == STOP_TIME && monotonic_ns() > own_deadline_ns) {
        context->stop = STOP_NONE;
        context->grace_end_ns = 0;
    }
    if (map_cache_size_of(map) > room) {
        map->prepared.index = INDEX_NONE;
    }
    return context_recover_memory(context);
}

static const StoredMap *store(Call *call, const char *id, StoredMap *map) {
    Context *context = call->context;
    MapCache *cache = call->service->maps;
    bool is_only_job = call->request->operation == &maze_prepare_operation;
    const StoredMap *known = map_cache_find(context, cache, text_of(id));
    if (context->stop || (known && !(known->index_stop && is_only_job))) {
        return known;
    }
    ArenaMark mark = arena_mark(context);
    const StoredMap *stored =
        add_index(context, is_only_job ? 0.9 : 0.5, map_cache_room(cache), map)
            ? map_cache_add(context, cache, id, map)
            : NULL;
    arena_release(context, mark);
    return stored;
}

// A drawing's grid is cut out around its ends, so those are its marks, and it must be clear of
// doubt. An operation that goes on to read its ends names those guesses then.
static bool take_marks(Call *call, const MarkedGrid *marked, Maze *maze) {
    Ends ends = {marked->start, marked->goals.items, marked->goals.count, 0};
    if (picture_is_drawing(marked)) {
        GuessMark mark = guess_mark(call->context);
        ends = (Ends){.start = NO_CELL};
        if (!grid_complete_ends(call, marked, END_BOTH, &ends)) {
            return false;
        }
        if (call->request->operation != &maze_prepare_operation) {
            guess_go_back(call->context, mark);
        }
    }
    maze->start = ends.start;
    maze->goals = ends.goals;
    maze->goal_count = ends.goal_count;
    return true;
}

bool maze_prepare_if_asked(Call *call, const MarkedGrid *marked, MazePuzzle *puzzle) {
    bool is_asked = false;
    if (!field_bool(field_of(call, "prepare"), &is_asked)) {
        return false;
    }
    is_asked |= call->request->operation == &maze_prepare_operation;
    if (!is_asked || (call->readings && call->readings->is_trial)) {
        return true;
    }
    Maze *maze = &puzzle->maze;
    if (!take_marks(call, marked, maze)) {
        return false;
    }
    // Where turns are free it has no effect, and so no part in the id.
    maze->rules.has_facing &= maze->rules.turn_cost > 0 || maze->rules.fewest_turns;
    char id[MAP_ID_SIZE];
    if (!map_id(call->context, puzzle, marked->box, id)) {
        return false;
    }
    if (call->service->maps) {
        StoredMap map = {
            .prepared.maze = *maze, .box = marked->box, .with_level = puzzle->with_level};
        const StoredMap *stored = store(call, id, &map);
        if (!stored) {
            return false;
        }
        puzzle->prepared = &stored->prepared;
        *maze = stored->prepared.maze;
    }
    memcpy(call->map_id, id, sizeof id);
    return true;
}

static bool refuse_changes(Call *call, const char *name) {
    Field field = field_of(call, name);
    return !field_is_given(field) ||
           FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                      "'%s' holds for one request, so it cannot be prepared. Send it beside 'map' "
                      "with each request.",
                      name);
}

static bool run(Call *call) {
    MazePuzzle puzzle;
    MazeOptions options;
    if (!refuse_changes(call, "blocked") || !refuse_changes(call, "opened") ||
        !maze_read(call, 0, &puzzle) || !maze_read_options(call, &puzzle.maze, &options)) {
        return false;
    }
    // A prepared map is the first member of a stored one.
    const StoredMap *map = (const StoredMap *)puzzle.prepared;
    json_int(call->out, "rows", puzzle.maze.grid.rows);
    json_int(call->out, "cols", puzzle.maze.grid.cols);
    if (map && map->index_stop) {
        json_string(call->out, "stopped_by", stop_name(map->index_stop));
    }
    call->algorithm = index_name(map ? map->prepared.index : INDEX_NONE);
    return true;
}

const Operation maze_prepare_operation = {.name = "maze/prepare",
                                          .reply = REPLY_JSON,
                                          .bare_field = "grid",
                                          .takes_grid_file = true,
                                          .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS},
                                          .run = run};
