#include "api/picture/picture.h"

#include "api/formats/image/data_url.h"
#include "api/formats/image/decode.h"
#include "api/guesses/suggest.h"
#include "api/request/cells.h"
#include "solver/picture/cells.h"

enum { MOST_SMALL_SIDE = 64 };

typedef enum { READ_CELLS, READ_DRAWING, READ_EITHER } Reading;

typedef struct {
    Call *call;
    Text file;
    Image image;
    CellTraits traits;
    MarkedGrid *marked;
    MazePicture *picture;
    bool may_be_cells;
} Reader;

bool picture_fits(GridFile file) {
    return image_is_file(file.bytes) || is_data_url(file.bytes);
}

static bool read_choice(Call *call, int *reading) {
    return field_choice(field_of(call, "picture"), NAMES("cells", "drawing"), reading);
}

bool picture_check_field(Call *call) {
    return read_choice(call, &(int){0});
}

static bool is_given(Call *call, const char *name) {
    return field_is_given(field_of(call, name));
}

static bool has_plain_cells(const Reader *reader) {
    return most(reader->image.width, reader->image.height) <= MOST_SMALL_SIDE ||
           reader->traits.has_thin_corridors;
}

static bool is_meant_as_cells(const Reader *reader) {
    Call *call = reader->call;
    bool has_ends =
        is_given(call, "queries") ||
        (is_given(call, "start") && (is_given(call, "goal") || is_given(call, "goals")));
    // Where distances are measured from a start, that is all the ends there are.
    has_ends |= is_given(call, "start") && strstr(call->request->operation->name, "/distances");
    return has_plain_cells(reader) ||
           (reader->traits.is_black_and_white && (has_ends || reader->traits.is_boxed));
}

static bool read_given_end(Reader *reader, Field field, Layout *layout, DrawnEnd *end) {
    const Grid *grid = &reader->marked->grid;
    Cell cell = NO_CELL;
    if (!field_cell(field, grid, false, &cell) || cell == NO_CELL) {
        return !field_is_given(field);
    }
    Place place = grid_place(grid, cell);
    *end = (DrawnEnd){END_GIVEN, {place.col, place.row}};
    return drawn_end_admit(layout, end->pixel) ||
           FIELD_FAIL(field, ERROR_UNCLEAR_PICTURE,
                      "'%s' is [%d, %d], which in the picture is on a wall or outside the maze. A "
                      "cell is [row, column]: pixels from the top, then from the left.",
                      field_label(field).string, place.row, place.col);
}

// Offers the nearest ground for an end that was refused.
static bool suggest_nearby_ends(Reader *reader, const Layout *layout) {
    DrawnEnds ends = reader->picture->ends;
    int reach = least((int)(3 * layout_pitch(layout)), 500);
    if (reader->call->context->error.code == ERROR_UNCLEAR_PICTURE &&
        (!ends.start.source || layout_nearest_ground(layout, reach, &ends.start.pixel)) &&
        (!ends.goal.source || layout_nearest_ground(layout, reach, &ends.goal.pixel))) {
        picture_suggest_ends(reader->call, ends, false);
    }
    return false;
}

// Of several goals, the picture is judged by one that can be reached, if there is any.
static bool read_given_ends(Reader *reader, Layout *layout) {
    Call *call = reader->call;
    DrawnEnds *ends = &reader->picture->ends;
    Field goals = field_of(call, "goals");
    bool is_read = read_given_end(reader, field_of(call, "start"), layout, &ends->start);
    if (!read_given_end(reader, field_of(call, "goal"), layout, &ends->goal) || !is_read) {
        return suggest_nearby_ends(reader, layout);
    }
    Regions ground = {0};
    if (!field_list(&goals, GRID_MAX_CELLS, NULL) ||
        (goals.json && !regions_find(call->context, &layout->shades, SHADE_PAPER, SHADE_PALE,
                                     JOIN_SIDES, &ground))) {
        return false;
    }
    FIELD_EACH (item, goals) {
        DrawnEnd goal = {0};
        if (!read_given_end(reader, item, layout, &goal) || !context_work(call->context, 64)) {
            return false;
        }
        if (!item.index ||
            regions_at(&ground, goal.pixel) == regions_at(&ground, ends->start.pixel)) {
            ends->goal = goal;
        }
    }
    regions_free(call->context, &ground);
    return true;
}

static bool is_near_cell(const Reader *reader, const Layout *layout, DrawnEnd end, Cell cell) {
    Place place = grid_place(&reader->marked->grid, cell);
    return end.source == END_AT_OPENING &&
           pixel_distance(end.pixel, (Pixel){place.col, place.row}) < layout_pitch(layout);
}

// Where the openings are the two gaps in an upright rectangle of pure black, the cells say the
// same as the drawing, to the pixel.
static bool prefer_cells(Reader *reader, const Layout *layout) {
    Context *context = reader->call->context;
    MarkedGrid *marked = reader->marked;
    DrawnEnds drawn = reader->picture->ends;
    if (!reader->may_be_cells || layout->is_ink_light) {
        return true;
    }
    Ends ends = {.start = NO_CELL};
    GuessMark before = guess_mark(context);
    if (!marked_grid_close_margin(context, marked)) {
        return false;
    }
    Box box = marked->box;
    bool has_gaps = !grid_is_open(&marked->grid, grid_cell(&marked->grid, box.top, box.left)) &&
                    !grid_is_open(&marked->grid, grid_cell(&marked->grid, box.bottom, box.right)) &&
                    ends_complete(context, marked, END_BOTH, &ends);
    context->error = (Error){0};
    guess_go_back(context, before);
    reader->picture->is_drawing = !has_gaps ||
                                  !is_near_cell(reader, layout, drawn.start, ends.start) ||
                                  !is_near_cell(reader, layout, drawn.goal, ends.goals[0]);
    return !context->stop;
}

static bool read_ends_and_walls(Reader *reader, Layout *layout) {
    Context *context = reader->call->context;
    MazePicture *picture = reader->picture;
    if (!read_given_ends(reader, layout)) {
        return false;
    }
    DrawnEnds given = picture->ends;
    picture->mark_count = layout->marks.count;
    picture->opening_count = layout->opening_count;
    if (!drawn_ends_complete(context, layout, &picture->ends) || !prefer_cells(reader, layout) ||
        (picture->is_drawing &&
         !walls_settle(context, layout, picture->ends, &reader->marked->grid, &picture->doubt))) {
        return false;
    }
    if (!picture->ends.start.source || !picture->ends.goal.source) {
        picture->doubt = DOUBT_ENDS;
        picture->likely_count = drawn_ends_likely(layout, given, picture->likely);
    }
    return true;
}

static bool refuse_drawing(const Reader *reader, Doubt doubt) {
    if (reader->traits.is_two_toned && doubt != DOUBT_BLANK && doubt != DOUBT_SEVERAL_MAZES) {
        suggest(reader->call, SUGGEST_IF_READ, "{\"picture\":\"cells\"}",
                "Read a cell a pixel, with every dark pixel as wall.");
    }
    return picture_refuse(reader->call, doubt);
}

// A picture that is read as cells may have a lattice too.
static bool read_drawing(Reader *reader, bool wants_lattice) {
    Context *context = reader->call->context;
    MazePicture *picture = reader->picture;
    Layout layout;
    if (!layout_find(context, &reader->image, &layout)) {
        return false;
    }
    if (layout.doubt) {
        return !picture->is_drawing || refuse_drawing(reader, layout.doubt);
    }
    wants_lattice &= picture->is_drawing || !layout.is_ink_light;
    if ((wants_lattice && !drawn_lattice_fit(context, &layout, &picture->lattice)) ||
        (picture->is_drawing && !read_ends_and_walls(reader, &layout))) {
        return false;
    }
    if (picture->is_drawing && !reader->traits.is_black_and_white) {
        guess_note(context, GUESS_WALLS,
                   "The %s lines are read as walls, with corridors about %.0f pixels wide, and all "
                   "outside the maze's outline as wall.",
                   layout.measure == MEASURE_COLOUR ? "coloured"
                   : layout.is_ink_light            ? "light"
                                                    : "dark",
                   layout.corridor);
    }
    plane_free(context, &layout.shades);
    return true;
}

// Widens the pixels where they are, from the last to the first. SVG can hold the file itself,
// unless a viewer might show that otherwise: turned, animated or transparent.
static bool keep_image(Reader *reader) {
    Context *context = reader->call->context;
    Image image = reader->image;
    Color *colors = ARENA_RESIZE(context, Color, image.pixels, (size_t)image.width * image.height);
    if (!colors) {
        return false;
    }
    reader->image.pixels = NULL;
    image.pixels = (uint8_t *)colors;
    for (int y = image.height - 1; y >= 0; y--) {
        for (int x = image.width - 1; x >= 0; x--) {
            Rgb colour = image_rgb(&image, x, y);
            colors[(size_t)y * image.width + x] =
                (Color)(colour.red << 16 | colour.green << 8 | colour.blue);
        }
        if (!pixel_work(context, (size_t)image.width)) {
            return false;
        }
    }
    SceneImage *kept = &reader->picture->image;
    *kept = (SceneImage){.width = image.width, .height = image.height, .pixels = colors};
    if (image_is_upright_jpeg(reader->file)) {
        kept->file = reader->file;
        kept->media_type = "image/jpeg";
    }
    return true;
}

static bool read_maze(Reader *reader, Reading reading) {
    Call *call = reader->call;
    MazePicture *picture = reader->picture = ARENA_NEW(call->context, MazePicture, 1);
    if (!picture || !field_bool(field_of(call, "solution"), &picture->shows_solution)) {
        return false;
    }
    reader->marked->picture = picture;
    picture->is_drawing =
        reading == READ_DRAWING || (reading == READ_EITHER && !is_meant_as_cells(reader));
    reader->may_be_cells = reading == READ_EITHER && reader->traits.is_black_and_white;
    bool looks_drawn = picture->is_drawing || (reading == READ_EITHER && !has_plain_cells(reader));
    bool wants_lattice = looks_drawn && call->request->operation->reply == REPLY_READ;
    if ((picture->is_drawing || wants_lattice) && !read_drawing(reader, wants_lattice)) {
        return false;
    }
    bool wants_image = looks_drawn && !is_given(call, "style") &&
                       (picture->is_drawing || !is_given(call, "cell_size")) &&
                       strcmp(call->request->operation->name, "maze/draw") == 0 &&
                       (picture->shows_solution || is_given(call, "moves"));
    return !wants_image || keep_image(reader);
}

static bool read_file(Field field, Reader *reader) {
    Call *call = reader->call;
    Context *context = call->context;
    int reading = READ_EITHER;
    bool is_grid = field.name && strcmp(field.name, "grid") == 0, is_mask = field.name && !is_grid;
    bool is_maze = is_grid && strncmp(call->request->operation->name, "snake/", 6) != 0;
    if (!read_choice(call, &reading) || !image_decode(context, reader->file, &reader->image) ||
        !cells_read(context, &reader->image, is_mask, reader->marked) ||
        !cells_traits(context, &reader->image, &reader->marked->grid, &reader->traits)) {
        return false;
    }
    guess_form(context, image_form_name(reader->file));
    if (!is_maze && reading == READ_DRAWING) {
        guess_note(context, GUESS_WALLS,
                   "Each pixel is a cell, and is dark where it is much "
                   "darker than the paper about it.");
        return cells_take_ink(context, &reader->image, &reader->marked->grid) &&
               marked_grid_close_margin(context, reader->marked);
    }
    if (is_maze && !read_maze(reader, (Reading)reading)) {
        return false;
    }
    if (picture_is_drawing(reader->marked)) {
        return true;
    }
    if (!reader->traits.is_black_and_white) {
        guess_note(context, GUESS_WALLS, "Each pixel is a cell, and %s.",
                   is_mask ? "the shape is those under half brightness, or else the coloured ones"
                           : "those under half brightness are walls");
    }
    return marked_grid_close_margin(context, reader->marked);
}

bool picture_read(Field field, GridFile file, MarkedGrid *marked) {
    Context *context = field.call->context;
    Reader reader = {.call = field.call, .file = file.bytes, .marked = marked};
    bool is_read =
        (!is_data_url(file.bytes) || data_url_decode(context, file.bytes, &reader.file)) &&
        read_file(field, &reader);
    arena_free(context, reader.image.pixels);
    return is_read;
}
