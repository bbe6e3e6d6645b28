// A random puzzle, written in each form, reads back the same.
#include "api/request/names.h"
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/api/reading/suggestions.h"

#include <stdio.h>

enum { ROUNDS = 40, MOST_SIDE = 24 };

static char written[1 << 16];

static Buffer begin(void) {
    return buffer_over(written, sizeof written - 1);
}

static void check_read(const char *target, Buffer *out, const char *key, const cJSON *wanted) {
    assert_false(out->failed);
    written[out->size] = '\0';
    Answer answer = send_bytes(target, (Text){out->data, out->size});
    if (!cJSON_Compare(json_at(answer.json, key), wanted, true)) {
        fail_msg("%s\n%s\nwas read as %s\nand not as %s", target, written, answer.body.data,
                 printed(wanted));
    }
}

// Rows of symbols, each cell by its index in `cells`.
typedef struct {
    const char *query, *before, *row_before, *between, *row_after, *after;
    const char *cells[3];
} Form;

typedef struct {
    int rows, cols;
    int cells[MOST_SIDE][MOST_SIDE];
} Table;

static void check_form(const char *family, const Table *table, const Form *form, const char *key,
                       const cJSON *wanted) {
    Buffer out = begin();
    buffer_format(&out, form->before, table->rows, table->cols);
    for (int row = 0; row < table->rows; row++) {
        buffer_string(&out, form->row_before);
        for (int col = 0; col < table->cols; col++) {
            buffer_string(&out, col ? form->between : "");
            if (form->cells[0]) {
                buffer_string(&out, form->cells[table->cells[row][col]]);
            } else {
                buffer_int(&out, table->cells[row][col]);
            }
        }
        buffer_string(&out, form->row_after);
    }
    buffer_string(&out, form->after);
    char target[160];
    snprintf(target, sizeof target, "%s/read%s", family, form->query);
    check_read(target, &out, key, wanted);
}

static const cJSON *random_maze(Rng *rng, int least, Table *table) {
    const cJSON *made =
        ask("maze/generate", "{'width':%u,'height':%u,'seed':%u,'braid':%s,'ends':'%s'}",
            least + rng_below(rng, 5), least + rng_below(rng, 5), rng_below(rng, 1 << 30),
            rng_below(rng, 3) ? "0" : "0.2", rng_below(rng, 2) ? "gaps" : "corners");
    const cJSON *grid = json_at(made, "grid"), *row = NULL;
    *table = (Table){.cols = (int)strlen(grid->child->valuestring)};
    cJSON_ArrayForEach (row, grid) {
        for (int col = 0; col < table->cols; col++) {
            table->cells[table->rows][col] = row->valuestring[col] == '#';
        }
        table->rows++;
    }
    return grid;
}

TEST(a_grid_as_rows_of_symbols) {
    static const Form forms[] = {
        {"", "int maze[%d][%d] = {\n", "  {", ", ", "}, /* a row */\n", "};\n", {0}},
        {"", "{\n", "{", ",", ",},\n", "}", {0}},
        {"", "// by hand\nmaze := [][]int{\n", "\t{", ", ", "},\n", "}\n", {0}},
        {"", "var maze = [][]int{\n", "[]int{", ", ", "},\n", "}", {0}},
        {"", "int[][] maze = {", "new int[] {", ",", "},", "};", {0}},
        {"", "char[][] maze = new char[][] {", "{", ",", "},", "};", {"' '", "'#'"}},
        {"",
         "import numpy as np\n\nmaze = np.array([\n",
         "[",
         ", ",
         "],  # row\n",
         "], dtype=int)\n",
         {0}},
        {"", "MAZE = (\n", "    \"", "", "\",\n", ")\n", {".", "#"}},
        {"", "[", "[", " ", "]\n ", "]\n", {"0.", "1."}},
        {"", "", "[", ", ", "]\n", "", {0}},
        {"", "```csv\n", "", ",", "\n", "```\nAs you asked.\n", {0}},
        {"", "sep=|\nMy maze||\n", "", "|", "\r\n", "", {0}},
        {"", "", "", ";", "\n;;\n", "", {0}},
        {"", "%d %d\n1 1\n1 2\n", "", "", "\n", "", {" ", "#"}},
        {"", "Level one\n", "", "", "\n", "\nMade by hand\n", {" ", "*"}},
        {"?symbols={\"open\":\"\"}", "", "", ",", "\n", "", {"", "X"}},
        {"?symbols={\"open\":\"\",\"wall\":1}", "Plan\t\t\n", "", "\t", "\r\n", "", {"", "\"1\""}},
        {"?symbols={\"open\":false,\"wall\":true}", "", "", ",", "\n", "", {"FALSE", "TRUE"}},
        {"?symbols={\"open\":false,\"wall\":true}", "[", "[", ", ", "],\n", "]", {"False", "True"}},
        {"?symbols={\"open\":[-1,20],\"wall\":255}", "%d %d\n", "", " ", "\n", "", {"-1", "255"}},
        {"?terrain={\"22\":2,\"33\":null}", "", "", " ", "\n", "", {"22", "33"}},
    };
    Rng rng = rng_from(1);
    for (int round = 0; round < ROUNDS; round++) {
        Table table;
        const cJSON *grid = random_maze(&rng, 2, &table);
        for (size_t at = 0; at < COUNT_OF(forms); at++) {
            check_form("maze", &table, &forms[at], "grid", grid);
        }
    }
}

static bool is_wall(const Table *table, int row, int col) {
    return row >= 0 && col >= 0 && row < table->rows && col < table->cols && table->cells[row][col];
}

// A bit for each wall beside the cell, in the order left, right, up, down.
static int walls_beside(const Table *table, int row, int col) {
    return is_wall(table, row, col - 1) | is_wall(table, row, col + 1) << 1 |
           is_wall(table, row - 1, col) << 2 | is_wall(table, row + 1, col) << 3;
}

typedef struct {
    const char *posts[16]; // by walls_beside; 3 and 12 are the walls themselves
    int width, height;     // between two posts
} LineStyle;

static void write_lines(Buffer *out, const Table *table, const LineStyle *style) {
    for (int row = 0; row < table->rows; row++) {
        for (int line = 0; line < (row % 2 ? style->height : 1); line++) {
            for (int col = 0; col < table->cols; col++) {
                bool is_post = row % 2 == 0 && col % 2 == 0;
                const char *wall = !table->cells[row][col] ? " " : style->posts[row % 2 ? 12 : 3];
                bool is_bare = is_post && style->posts[5][0] == ' ';
                for (int at = 0; at < (col % 2 ? style->width : 1); at++) {
                    buffer_string(out, is_bare   ? " "
                                       : is_post ? style->posts[walls_beside(table, row, col)]
                                                 : wall);
                }
            }
            buffer_char(out, '\n');
        }
    }
}

static void write_floors(Buffer *out, const Table *table) {
    for (int row = 0; row < table->rows; row += 2) {
        for (int col = 0; col < table->cols; col++) {
            buffer_char(out, col % 2 ? " _"[table->cells[row][col]]
                                     : " |"[is_wall(table, row - 1, col)]);
        }
        buffer_char(out, '\n');
    }
}

static void write_bits(Buffer *out, const Table *table, const char *format) {
    for (int row = 1; row < table->rows; row += 2) {
        for (int col = 1; col < table->cols; col += 2) {
            buffer_format(out, format, walls_beside(table, row, col));
        }
        buffer_char(out, '\n');
    }
}

#define LIGHT                                                                                      \
    { " ", "╴", "╶", "─", "╵", "┘", "└", "┴", "╷", "┐", "┌", "┬", "│", "┤", "├", "┼" }

TEST(a_maze_as_lines_or_bits) {
    static const LineStyle styles[] = {
        {LIGHT, 1, 0},
        {LIGHT, 3, 1},
        {LIGHT, 2, 0},
        {LIGHT, 0, 0},
        {LIGHT, 5, 2},
        {{" ", "╸", "╺", "━", "╹", "┛", "┗", "┻", "╻", "┓", "┏", "┳", "┃", "┫", "┣", "╋"}, 1, 1},
        {{" ", "═", "═", "═", "║", "╝", "╚", "╩", "║", "╗", "╔", "╦", "║", "╣", "╠", "╬"}, 3, 1},
        {{" ", "╴", "╶", "─", "╵", "╯", "╰", "┴", "╷", "╮", "╭", "┬", "│", "┤", "├", "┼"}, 1, 0},
        {{[3] = "-", [5] = " ", [12] = "|"}, 1, 1},
        {{[3] = "-", [5] = " ", [12] = "|"}, 3, 1},
    };
    Rng rng = rng_from(2);
    for (int round = 0; round < ROUNDS; round++) {
        Table table;
        const cJSON *grid = random_maze(&rng, 4, &table);
        Buffer out;
        for (size_t at = 0; at < COUNT_OF(styles); at++) {
            out = begin();
            write_lines(&out, &table, &styles[at]);
            check_read("maze/read", &out, "grid", grid);
        }
        out = begin();
        write_floors(&out, &table);
        check_read("maze/read", &out, "grid", grid);
        for (Names format = NAMES("%X", "%x", "%d ", "%02d,"); *format; format++) {
            out = begin();
            write_bits(&out, &table, *format);
            check_read("maze/read?wall_bits=wens", &out, "grid", grid);
            assert_json(send_bytes("maze/read", text_of(written)).json, "suggestions/0/fields",
                        "{'wall_bits':'WENS'}");
        }
    }
}

TEST(tiles_in_each_form) {
    static const Form forms[] = {
        {"", "# a board\n%d %d # its size\n", "", " ", " # a row\n", "", {0}},
        {"", "%dx%d\n", "", " ", " ", "", {0}},
        {"", "sep=;\nMy board;;\n;;\n", "", ";", "\r\n", ";;\r\n", {0}},
        {"", "Puzzle 7\n\n", "", "\t", "\n", "\nfrom the box\n", {0}},
        {"", "```\n", "| ", " | ", " |\n", "```\n", {0}},
        {"", "int board[%d][%d] = {", "{", ",", "},", "}; // the start", {0}},
        {"", "array([", "[", ", ", "],\n", "])", {0}},
        {"", "[", "[", " ", "]\n", "]", {0}},
    };
    Rng rng = rng_from(3);
    for (int round = 0; round < ROUNDS; round++) {
        Table table = {.rows = 2 + (int)rng_below(&rng, 4), .cols = 2 + (int)rng_below(&rng, 4)};
        int count = table.rows * table.cols, order[MOST_SIDE * MOST_SIDE];
        for (int at = 0; at < count; at++) {
            int other = (int)rng_below(&rng, (uint32_t)at + 1);
            order[at] = at == other ? at : order[other];
            order[other] = at;
        }
        cJSON *tiles = cJSON_CreateArray();
        for (int row = 0; row < table.rows; row++) {
            memcpy(table.cells[row], order + row * table.cols, (size_t)table.cols * sizeof(int));
            cJSON_AddItemToArray(tiles, cJSON_CreateIntArray(table.cells[row], table.cols));
        }
        for (size_t at = 0; at < COUNT_OF(forms); at++) {
            check_form("sliding", &table, &forms[at], "tiles", tiles);
        }
        cJSON_Delete(tiles);
    }
}

TEST(pegs_in_each_form) {
    static const Form forms[] = {
        {"", "A small board\n\n", "", " ", "\n", "", {"o", ".", " "}},
        {"", "sep=;\n", "", ";", "\r\n", "", {"o", ".", ""}},
        {"", "", "", ",", "\n,,\n", "", {"o", ".", ""}},
        {"", "", "", "\t", "\r\n", "", {"o", ".", ""}},
        {"", "```\n", "", "", "\n", "```", {"O", ".", " "}},
        {"", "board = [\n", "'", "", "',\n", "]", {"o", ".", " "}},
        {"?symbols={\"peg\":\"X\",\"hole\":0,\"none\":\"-\"}",
         "%d\n",
         "",
         "",
         "\n",
         "",
         {"X", "0", "-"}},
        {"?symbols={\"peg\":1,\"hole\":0,\"none\":-1}", "", "", " ", "\n", "", {" 1", " 0", "-1"}},
        {"?symbols={\"peg\":1,\"hole\":0,\"none\":2}",
         "int b[%d][%d] = {",
         "{",
         ",",
         "},",
         "};",
         {"1", "0", "2"}},
        {"?symbols={\"peg\":\"●\",\"hole\":\" \",\"none\":\"#\"}",
         "",
         "#",
         "",
         "#\n",
         "",
         {"●", " ", "#"}},
    };
    Rng rng = rng_from(4);
    for (int round = 0; round < ROUNDS; round++) {
        Table table = {.rows = 3 + (int)rng_below(&rng, 5), .cols = 3 + (int)rng_below(&rng, 5)};
        cJSON *layout = cJSON_CreateArray();
        for (int row = 0; row < table.rows; row++) {
            char line[MOST_SIDE] = "";
            // The second row and column are full, so the holes touch all four sides.
            for (int col = 0; col < table.cols; col++) {
                int cell = row == 1 || col == 1 ? (row + col) % 2 : (int)rng_below(&rng, 3);
                table.cells[row][col] = cell;
                line[col] = "o. "[cell];
            }
            for (int col = table.cols - 1; line[col] == ' '; col--) {
                line[col] = '\0';
            }
            cJSON_AddItemToArray(layout, cJSON_CreateString(line));
        }
        for (size_t at = 0; at < COUNT_OF(forms); at++) {
            check_form("pegs", &table, &forms[at], "layout", layout);
        }
        cJSON_Delete(layout);
    }
}

RUN_TESTS(cmocka_unit_test(a_grid_as_rows_of_symbols), cmocka_unit_test(a_maze_as_lines_or_bits),
          cmocka_unit_test(tiles_in_each_form), cmocka_unit_test(pegs_in_each_form))
