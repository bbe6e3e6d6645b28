#include "solver/core/rng.h"
#include "tests/support/ask.h"

#include <nettle/base64.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

enum { MOST_SIDE = 12, MOST_TILES = MOST_SIDE * MOST_SIDE, LAYERS = 2, CHUNK = 4, SOLID = 7 };

typedef enum { AS_CSV, AS_ELEMENTS, AS_BASE64, AS_ZLIB, AS_GZIP, AS_ZSTD, CODING_COUNT } Coding;

static const char *const COMPRESSIONS[] = {"", "", "", "zlib", "gzip", "zstd"};

// Free it.
static char *packed(const void *bytes, size_t size, Coding coding) {
    size_t room = size + 256, used = size;
    uint8_t *made = memcpy(calloc(room, 1), bytes, size);
    if (coding == AS_ZSTD) {
        used = ZSTD_compress(made, room, bytes, size, 1);
    } else if (coding != AS_BASE64) {
        z_stream stream = {.next_in = (Bytef *)bytes,
                           .avail_in = (uInt)size,
                           .next_out = made,
                           .avail_out = (uInt)room};
        deflateInit2(&stream, 1, Z_DEFLATED, coding == AS_GZIP ? 31 : 15, 1, Z_DEFAULT_STRATEGY);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        used = stream.total_out;
        deflateEnd(&stream);
    }
    char *text = calloc(2 * used + 8, 1);
    base64_encode_raw(text, used, made);
    free(made);
    return text;
}

typedef struct {
    Rng *rng;
    FILE *out;
    bool is_json, is_infinite;
    Coding coding;
    int rows, cols, top, left;
    uint32_t tiles[LAYERS][MOST_SIDE][MOST_SIDE];
} Writer;

static void write_tiles(const Writer *writer, int layer, int top, int left, int rows, int cols) {
    uint8_t bytes[MOST_TILES * 4];
    bool is_list = writer->coding <= AS_ELEMENTS;
    fputs(!writer->is_json ? "\r\n " : is_list ? "\"data\":[" : "\"data\":\"", writer->out);
    for (int at = 0; at < rows * cols; at++) {
        uint32_t tile = writer->tiles[layer][top + at / cols][left + at % cols];
        tile |= tile ? rng_below(writer->rng, 16) << 28 : 0;
        for (int byte = 0; byte < 4; byte++) {
            bytes[at * 4 + byte] = (uint8_t)(tile >> 8 * byte);
        }
        if (writer->coding == AS_ELEMENTS && !writer->is_json) {
            fprintf(writer->out, tile ? "<tile gid=\"%u\"/>" : "<tile/>", tile);
        } else if (is_list) {
            fprintf(writer->out, "%s%u", !at ? "" : at % cols ? "," : ",\n", tile);
        }
    }
    char *text = is_list ? NULL : packed(bytes, (size_t)(rows * cols) * 4, writer->coding);
    fprintf(writer->out, "%s%s", text ? text : "", !writer->is_json ? "\n" : is_list ? "]" : "\"");
    free(text);
}

static void write_layer(const Writer *writer, int layer) {
    FILE *out = writer->out;
    bool is_json = writer->is_json;
    const char *encoding = writer->coding == AS_CSV        ? "csv"
                           : writer->coding == AS_ELEMENTS ? ""
                                                           : "base64";
    fprintf(out,
            is_json ? "{\"type\":\"tilelayer\",\"name\":\"Layer "
                      "%d\",\"encoding\":\"%s\",\"compression\":\"%s\","
                    : "<layer name=\"Layer %d\"><data encoding=\"%s\" compression=\"%s\">",
            layer, encoding, COMPRESSIONS[writer->coding]);
    if (!writer->is_infinite) {
        write_tiles(writer, layer, 0, 0, writer->rows, writer->cols);
    } else {
        fputs(is_json ? "\"chunks\":[" : "", out);
        for (int left = writer->rows * writer->cols / CHUNK / CHUNK; left--;) {
            int row = left / (writer->cols / CHUNK) * CHUNK,
                col = left % (writer->cols / CHUNK) * CHUNK;
            fprintf(out,
                    is_json ? "{\"x\":%d,\"y\":%d,\"width\":4,\"height\":4,"
                            : "<chunk x=\"%d\" y=\"%d\" width=\"4\" height=\"4\">",
                    writer->left + col, writer->top + row);
            write_tiles(writer, layer, row, col, CHUNK, CHUNK);
            fputs(!is_json ? "</chunk>" : left ? "}," : "}]", out);
        }
    }
    fputs(is_json ? "}" : "</data></layer>", out);
}

// The start is on the last cell.
static void write_map(const Writer *writer) {
    FILE *out = writer->out;
    bool is_json = writer->is_json;
    fprintf(out,
            is_json
                ? "{\"width\":%d,\"height\":%d,\"infinite\":%d,\"tilewidth\":8,\"tileheight\":10,"
                  "\"tilesets\":[{\"firstgid\":5,\"tiles\":[{\"id\":2,\"properties\":[{\"name\":"
                  "\"Solid\",\"value\":true}]}]}],\"layers\":["
                : "<map width=\"%d\" height=\"%d\" infinite=\"%d\" tilewidth=\"8\" "
                  "tileheight=\"10\"><tileset firstgid=\"5\"><tile id=\"2\"><properties><property "
                  "name=\"Solid\" value=\"true\"/></properties></tile></tileset>",
            writer->cols, writer->rows, writer->is_infinite);
    write_layer(writer, 0);
    fputs(is_json ? ",{\"type\":\"group\",\"name\":\"Above\",\"layers\":["
                  : "<group name=\"Above\">",
          out);
    write_layer(writer, 1);
    fprintf(
        out,
        is_json
            ? "]},{\"type\":\"objectgroup\",\"objects\":[{\"name\":\"Start\",\"x\":%d,\"y\":%d}]}]}"
            : "</group><objectgroup><object name=\"Start\" x=\"%d\" y=\"%d\"/></objectgroup></map>",
        (writer->left + writer->cols) * 8 - 1, (writer->top + writer->rows) * 10 - 1);
}

static void assert_walls(const Writer *writer, const char *query, Text file, bool by_layer) {
    Answer answer = send_bytes(query, file);
    assert_int_equal(answer.status, 200);
    const cJSON *grid = json_at(answer.json, "grid");
    assert_int_equal(cJSON_GetArraySize(grid), writer->rows);
    for (int row = 0; row < writer->rows; row++) {
        char wanted[MOST_SIDE + 1] = "";
        for (int col = 0; col < writer->cols; col++) {
            uint32_t below = writer->tiles[0][row][col], above = writer->tiles[1][row][col];
            wanted[col] = (by_layer ? above != 0 : below == SOLID || above == SOLID) ? '#' : '.';
        }
        assert_string_equal(cJSON_GetArrayItem(grid, row)->valuestring, wanted);
    }
    assert_int_equal(number_at(answer.json, "start/0"), writer->rows - 1);
    assert_int_equal(number_at(answer.json, "start/1"), writer->cols - 1);
    if (writer->is_infinite) {
        assert_true(number_at(answer.json, "about/origin/0") == writer->top);
        assert_true(number_at(answer.json, "about/origin/1") == writer->left);
    }
}

static void check_random_map(Rng *rng) {
    Writer writer = {.rng = rng,
                     .is_json = rng_below(rng, 2),
                     .is_infinite = rng_below(rng, 2),
                     .coding = rng_below(rng, CODING_COUNT)};
    uint32_t unit = writer.is_infinite ? CHUNK : 1;
    writer.rows = (int)(unit * (1 + rng_below(rng, MOST_SIDE / unit)));
    writer.cols = (int)(unit * (1 + rng_below(rng, MOST_SIDE / unit)));
    writer.top = writer.is_infinite * ((int)rng_below(rng, 40) - 20);
    writer.left = writer.is_infinite * ((int)rng_below(rng, 40) - 20);
    for (int at = 0; at < LAYERS * MOST_TILES; at++) {
        writer.tiles[at / MOST_TILES][at / MOST_SIDE % MOST_SIDE][at % MOST_SIDE] =
            rng_below(rng, 2) * (5 + rng_below(rng, 4));
    }
    writer.tiles[0][0][0] = SOLID;
    char *bytes = NULL;
    size_t size = 0;
    writer.out = open_memstream(&bytes, &size);
    write_map(&writer);
    fclose(writer.out);
    assert_walls(&writer, "maze/read", (Text){bytes, size}, false);
    assert_walls(&writer, "maze/read?terrain={\"7\":null}", (Text){bytes, size}, false);
    assert_walls(&writer,
                 rng_below(rng, 2) ? "maze/read?wall_layers=layer 1"
                                   : "maze/read?wall_layers=Above",
                 (Text){bytes, size}, true);
    // A file that is cut short is never another map.
    size = 1 + rng_below(rng, (uint32_t)size - 1);
    bytes[size] = '\0';
    assert_in_range(send_bytes("maze/read", (Text){bytes, size}).status, 400, 422);
    free(bytes);
}

TEST(a_map_is_the_same_however_it_is_saved) {
    for (uint32_t seed = 0; seed < 400; seed++) {
        Rng rng = rng_from(seed);
        check_random_map(&rng);
    }
}

#define TMX(attributes, inside)                                                                    \
    "<map width='3' height='3' tilewidth='32' tileheight='16' " attributes                         \
    "><layer name='walls'><data encoding='csv'>0,0,0,0,0,0,0,0,9</data></layer>" inside "</map>"

static void assert_start(const char *shape, const char *layer, const char *object,
                         const char *wanted) {
    const cJSON *reply = ask(
        "maze/read", TMX("%s", "<objectgroup %s><object name='spawn' %s</object></objectgroup>"),
        shape, layer, object);
    assert_json(reply, "start", wanted);
}

TEST(an_object_marks_the_cell_of_its_middle) {
    assert_start("", "", "x='20' y='10' width='40' height='30'>", "[1,1]");
    assert_start("", "", "gid='1' x='32' y='32' width='32' height='16'>", "[1,1]");
    assert_start("", "", "x='70' y='2' width='40' height='30' rotation='90'>", "[1,1]");
    assert_start("", "", "x='0' y='0'><polygon points='70,0 90,2 80,4'/>", "[0,2]");
    assert_start("", "offsetx='32' offsety='32'", "x='1' y='1'>", "[2,1]");
    assert_start("orientation='isometric'", "", "x='40' y='20'>", "[1,2]");
    assert_start("orientation='isometric'", "", "gid='1' x='32' y='16' width='32' height='16'>",
                 "[0,1]");
    const char *rows =
        "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'";
    assert_start(rows, "", "x='62' y='20'>", "[1,1]");
    assert_start(rows, "", "x='48' y='13'>", "[0,1]");
    assert_start("orientation='hexagonal' hexsidelength='16' staggeraxis='x' staggerindex='even'",
                 "", "x='16' y='30'>", "[1,0]");
}

TEST(of_several_starts_the_first_is_taken_and_named) {
    const char *map = TMX(
        "",
        "<objectgroup><object name='spawn' x='40' y='0'/><object name='spawn' x='0' y='0'/><object "
        "name='Exit' x='0' y='40'/><object name='exit' x='999' y='0'/></objectgroup>");
    const cJSON *reply = ask("maze/solve?wall_layers=walls", "%s", map);
    assert_json(reply, "start", "[0,1]");
    assert_json(reply, "goal", "[2,0]");
    assert_json(reply, "assumed/0/code", "'ends'");
    assert_null(json_at(ask("maze/solve?wall_layers=walls&start=0,0", "%s", map), "assumed"));
}

TEST(an_infinite_map_that_begins_on_an_odd_line_keeps_its_shifts) {
    const char *map = "<map infinite='1' orientation='hexagonal' staggeraxis='y' "
                      "staggerindex='odd'><layer name='walls'><data encoding='csv'><chunk x='1' "
                      "y='%d' width='2' height='2'>1,0,0,0</chunk></data></layer></map>";
    for (int top = -3; top < 3; top++) {
        char file[256];
        snprintf(file, sizeof file, map, top);
        assert_json(ask("maze/read", "%s", file), "hex", top % 2 ? "'even_r'" : "'odd_r'");
    }
}

TEST(a_cell_costs_as_the_dearest_of_its_named_tiles) {
    const char *map = "{'width':4,'height':1,'tilewidth':8,'layers':[{'type':'tilelayer','name':'a'"
                      ",'data':[1,2,2,0]},{'type':'tilelayer','name':'b','data':[3,1,4,0]}]}";
    const cJSON *reply = ask("maze/read?terrain={\"1\":5,\"2\":0.5,\"0\":7}", "%s", map);
    assert_json(reply, "costs", "[[5,5,0.5,7]]");
    assert_json(ask("maze/read?terrain={\"0\":null}", "%s", map), "grid", "['...#']");
}

static const char LDTK[] =
    "{'jsonVersion':'1.5.3','levels':[],'worlds':[{'levels':[{'identifier':'Far','externalRelPath':"
    "'far.ldtkl','layerInstances':null},{'identifier':'Cave','layerInstances':["
    "{'__identifier':'Things','__type':'Entities','entityInstances':[{'__identifier':'Goal','px':["
    "20,16],'__pivot':[0.5,1],'width':8,'height':8}]},"
    "{'__identifier':'Rocks','__type':'Tiles','__gridSize':8,'__cWid':3,'__cHei':2,'gridTiles':[{'"
    "px':[0,8]}]},"
    "{'__identifier':'Ground','__type':'IntGrid','__gridSize':8,'__cWid':3,'__cHei':2,'intGridCsv':"
    "[0,1,0,0,2,0]},"
    "{'__identifier':'Coarse','__type':'IntGrid','__gridSize':16,'__cWid':2,'__cHei':1,'intGrid':[{"
    "'coordId':1,'v':0}]}]}]}]}";

TEST(ldtk_gives_a_level_by_its_layers) {
    const cJSON *reply = ask("maze/read?level=cave", LDTK);
    assert_json(reply, "grid", "['.#.','.#.']");
    assert_json(reply, "goal", "[1,2]");
    assert_json(ask("maze/solve?level=Cave&terrain={\"2\":3}", LDTK), "cost", "5");
    assert_json(ask("maze/read?level=Cave&wall_layers=Rocks,Ground", LDTK), "grid",
                "['.#.','##.']");
    assert_json(ask("maze/read?level=Cave&wall_layers=Coarse", LDTK), "grid", "['.#']");
    assert_problem(send_json("maze/read", LDTK), "invalid_puzzle", NULL, "'far.ldtkl'");
    assert_problem(send_json("maze/read?level=Sky", LDTK), "invalid_puzzle", "/level",
                   "'Far', 'Cave'");
    assert_problem(send_json("maze/read?level=Cave&wall_layers=Coarse,Ground", LDTK),
                   "invalid_puzzle", NULL, "different sizes");
    assert_problem(send_json("maze/read?level=Cave&wall_layers=Things", LDTK), "invalid_field",
                   "/wall_layers", "objects");
}

TEST(a_layer_that_inflates_past_its_size_is_refused) {
    enum { BYTES = 4 << 20 };
    void *zeros = calloc(BYTES, 1);
    Limits usual = test_service()->limits;
    test_service()->limits.memory_bytes = BYTES / 4;
    for (Coding coding = AS_ZLIB; coding <= AS_ZSTD; coding++) {
        char *data = packed(zeros, BYTES, coding), *file = NULL;
        int size = asprintf(&file,
                            "<map width='8' height='8'><layer name='a'><data encoding='base64' "
                            "compression='%s'>%s</data></layer></map>",
                            COMPRESSIONS[coding], data);
        assert_problem(send_bytes("maze/read", (Text){file, (size_t)size}), "invalid_puzzle", NULL,
                       "more than its 8 by 8");
        free(data);
        free(file);
    }
    assert_problem(
        send_json("maze/read", "<map width='6000' height='6000'><layer><data/></layer></map>"),
        "too_large", NULL, NULL);
    test_service()->limits = usual;
    free(zeros);
}

TEST(xml_declares_nothing_and_opens_nothing) {
    static char huge[4 * 10001 + 8] = "<map ";
    for (size_t at = 0; at <= 10000; at++) {
        memcpy(huge + 5 + 4 * at, "a=1 ", sizeof "a=1 ");
    }
    assert_problem(send_bytes("maze/read", text_of(huge)), "too_large", NULL, "attributes");
    assert_json(ask("maze/read", "\xef\xbb\xbf\n<?xml version='1.0' encoding='UTF-16'?><!-- <a> "
                                 "--><!DOCTYPE map SYSTEM 'map.dtd'>" TMX("", "")),
                "grid/2", "'..#'");
    assert_problem(
        send_json("maze/read",
                  "<?xml version='1.0'?>\n<!DOCTYPE map [<!ENTITY a SYSTEM 'other.txt'>]>" TMX(
                      "", "&a;")),
        "invalid_puzzle", NULL, "line 2: Its DOCTYPE");
    assert_problem(send_json("maze/read", "\n" TMX("", "\n<a>")), "invalid_puzzle", NULL, "line 3");
}

TEST(what_does_not_suit_a_map_file_is_refused) {
    assert_problem(send_json("maze/read?wall_layers=Trees", TMX("", "")), "invalid_field",
                   "/wall_layers", "'walls'");
    assert_problem(send_json("maze/read?terrain={\"~\":2}", TMX("", "")), "invalid_field",
                   "/terrain", "number");
    assert_problem(send_json("maze/read?level=One", TMX("", "")), "unsuitable_option", "/level",
                   NULL);
    assert_problem(send_json("maze/read?wall_layers=a", "..\n.."), "unsuitable_option",
                   "/wall_layers", NULL);
    assert_problem(send_json("snake/read?body=[[0,0]]", TMX("orientation='hexagonal'", "")),
                   "unsuitable_option", NULL, "hexagonal");
    assert_problem(
        send_json("maze/read", TMX("", "<layer name='b'><data encoding='csv'>1,x</data></layer>")),
        "invalid_puzzle", NULL, "'b': its tile 1 is 'x'");
    Answer strict = send_json("maze/routes?strict&queries=[]", TMX("", ""));
    assert_problem(strict, "ambiguous_input", NULL, NULL);
    assert_json(strict.json, "suggestions/0/fields", "{'wall_layers':['walls']}");
}

TEST(read_lists_the_layers_and_which_are_walls) {
    const char *map = TMX("", "<layer name='trees'><data encoding='csv'>0,1,0,0,0,0,0,0,0</data>"
                              "</layer><objectgroup name='things'/>");
    assert_json(send_json("maze/read", "%s", map).json, "about/layers",
                "[{'name':'walls','wall':true},{'name':'trees','wall':false}]");
    assert_json(send_json("maze/read?wall_layers=trees", "%s", map).json, "about/layers",
                "[{'name':'walls','wall':false},{'name':'trees','wall':true}]");
}

RUN_TESTS(cmocka_unit_test(a_map_is_the_same_however_it_is_saved),
          cmocka_unit_test(an_object_marks_the_cell_of_its_middle),
          cmocka_unit_test(of_several_starts_the_first_is_taken_and_named),
          cmocka_unit_test(an_infinite_map_that_begins_on_an_odd_line_keeps_its_shifts),
          cmocka_unit_test(a_cell_costs_as_the_dearest_of_its_named_tiles),
          cmocka_unit_test(read_lists_the_layers_and_which_are_walls),
          cmocka_unit_test(ldtk_gives_a_level_by_its_layers),
          cmocka_unit_test(a_layer_that_inflates_past_its_size_is_refused),
          cmocka_unit_test(xml_declares_nothing_and_opens_nothing),
          cmocka_unit_test(what_does_not_suit_a_map_file_is_refused))
