// Tiled's XML, by expat. Nothing that a file names is opened, and it may declare no entities, so
// nothing in it can expand.
#include "api/formats/maps/tiled.h"
#include "solver/core/macros.h"
#include "solver/core/unicode.h"

#include <expat.h>
#include <stdlib.h>

enum { MOST_DEPTH = 64, MOST_ATTRIBUTES = 10000 };

typedef enum {
    IN_OTHER, // and all that it holds
    IN_DOCUMENT,
    IN_MAP,
    IN_GROUP,
    IN_TILESET,
    IN_TILESET_TILE,
    IN_PROPERTIES,
    IN_PROPERTY,
    IN_LAYER,
    IN_DATA,
    IN_CHUNK,
    IN_DATA_TILE,
    IN_OBJECTS,
    IN_OBJECT,
    IN_POINTS,
} Element;

// Where each element counts. A group holds what a map does, and a chunk what data does.
static const struct {
    const char *name;
    Element parent, element;
} GRAMMAR[] = {
    {"tile", IN_DATA, IN_DATA_TILE},
    {"chunk", IN_DATA, IN_CHUNK},
    {"map", IN_DOCUMENT, IN_MAP},
    {"tileset", IN_MAP, IN_TILESET},
    {"group", IN_MAP, IN_GROUP},
    {"layer", IN_MAP, IN_LAYER},
    {"objectgroup", IN_MAP, IN_OBJECTS},
    {"tile", IN_TILESET, IN_TILESET_TILE},
    {"properties", IN_TILESET_TILE, IN_PROPERTIES},
    {"property", IN_PROPERTIES, IN_PROPERTY},
    {"data", IN_LAYER, IN_DATA},
    {"object", IN_OBJECTS, IN_OBJECT},
    {"polygon", IN_OBJECT, IN_POINTS},
    {"polyline", IN_OBJECT, IN_POINTS},
};

typedef struct {
    TiledReader tiled;
    XML_Parser parser;
    bool has_failed;
    Element open[MOST_DEPTH];
    int depth;
    ptrdiff_t group;
    double tile_id;
    TiledObject object;
    TilePatch patch;
    bool has_chunks;
    ARRAY(char) text; // of the patch
} Tmx;

// Expat's allocator takes no argument of ours.
static _Thread_local Context *expat_context;

static void *expat_resize(void *block, size_t size) {
    return arena_resize(expat_context, block, size, 1);
}

static void *expat_allocate(size_t size) {
    return expat_resize(NULL, size);
}

static void expat_free(void *block) {
    arena_free(expat_context, block);
}

static void check(Tmx *tmx, bool is_going) {
    if (!is_going && !tmx->has_failed) {
        tmx->has_failed = true;
        XML_StopParser(tmx->parser, XML_FALSE);
    }
}

static bool add_text(Tmx *tmx, const char *text, size_t size) {
    if (!ARRAY_RESERVE(tmx->tiled.context, &tmx->text, size)) {
        return false;
    }
    memcpy(tmx->text.items + tmx->text.count, text, size);
    tmx->text.count += size;
    return true;
}

// The oldest encoding has an element a tile. It is turned into CSV.
static bool add_tile_element(Tmx *tmx, Attributes attributes) {
    const char *tile = attribute_text(attributes, "gid");
    tile = *tile ? tile : "0";
    return add_text(tmx, tile, strlen(tile)) && add_text(tmx, ",", 1);
}

static bool end_patch(Tmx *tmx) {
    Context *context = tmx->tiled.context;
    char *copy = ARENA_NEW(context, char, tmx->text.count + 1);
    if (copy && tmx->text.count) {
        memcpy(copy, tmx->text.items, tmx->text.count);
    }
    tmx->patch.text = (Text){copy, tmx->text.count};
    tmx->text.count = 0;
    return copy && tile_map_add_patch(context, tmx->tiled.map, tmx->patch);
}

static bool add_points(Tmx *tmx, const char *points) {
    for (char *end = NULL; tmx->object.name && context_work(tmx->tiled.context, 8); points = end) {
        double x = strtod(points, &end);
        if (*end != ',') {
            break;
        }
        tiled_add_point(&tmx->object, x, strtod(end + 1, &end));
    }
    return !tmx->tiled.context->stop;
}

static bool begin_patch(Tmx *tmx, Attributes area) {
    TileEncoding encoding = tmx->patch.encoding;
    tmx->patch = tiled_patch(&tmx->tiled, area);
    tmx->patch.encoding = encoding;
    tmx->text.count = 0;
    return true;
}

static bool begin_element(Tmx *tmx, Element element, Attributes attributes) {
    TiledReader *tiled = &tmx->tiled;
    ptrdiff_t group = tmx->group;
    switch (element) {
    case IN_MAP:
        return tiled_begin_map(tiled, attributes);
    case IN_GROUP:
        tmx->group = (ptrdiff_t)tiled->map->layers.count;
        return tiled_add_layer(tiled, attributes, LAYER_GROUP, group);
    case IN_TILESET:
        return tiled_add_tileset(tiled, attributes);
    case IN_TILESET_TILE:
        tmx->tile_id = attribute_number(attributes, "id", 0);
        return true;
    case IN_PROPERTY:
        return tiled_add_property(tiled, tmx->tile_id, attribute_text(attributes, "name"),
                                  is_true_text(attribute_text(attributes, "value")));
    case IN_LAYER:
        return tiled_add_layer(tiled, attributes, LAYER_TILES, group) &&
               begin_patch(tmx, attributes);
    case IN_DATA:
        tmx->has_chunks = false;
        return tiled_encoding(tiled, attributes, &tmx->patch.encoding);
    case IN_CHUNK:
        tmx->has_chunks = true;
        return begin_patch(tmx, attributes);
    case IN_DATA_TILE:
        return add_tile_element(tmx, attributes);
    case IN_OBJECTS:
        return tiled_add_layer(tiled, attributes, LAYER_OBJECTS, group);
    case IN_OBJECT:
        return tiled_begin_object(tiled, attributes, &tmx->object);
    case IN_POINTS:
        return add_points(tmx, attribute_text(attributes, "points"));
    default:
        return true;
    }
}

static bool end_element(Tmx *tmx, Element element) {
    switch (element) {
    case IN_GROUP:
        tmx->group = tmx->tiled.map->layers.items[tmx->group].group;
        return true;
    case IN_DATA:
        return tmx->has_chunks ||
               (tmx->tiled.map->is_infinite &&
                (!tmx->text.count || !text_trim((Text){tmx->text.items, tmx->text.count}).size)) ||
               end_patch(tmx);
    case IN_CHUNK:
        return end_patch(tmx);
    case IN_OBJECT:
        return tiled_end_object(&tmx->tiled, &tmx->object);
    default:
        return true;
    }
}

static Element element_in(Element parent, const char *name) {
    parent = parent == IN_GROUP ? IN_MAP : parent == IN_CHUNK ? IN_DATA : parent;
    for (size_t at = 0; at < COUNT_OF(GRAMMAR); at++) {
        if (GRAMMAR[at].parent == parent && strcmp(GRAMMAR[at].name, name) == 0) {
            return GRAMMAR[at].element;
        }
    }
    return IN_OTHER;
}

// Expat may go on reporting for a moment after it is stopped.
static void on_start(void *data, const char *name, const char **pairs) {
    Tmx *tmx = data;
    Context *context = tmx->tiled.context;
    Element element = element_in(tmx->open[tmx->depth], name);
    if (tmx->has_failed) {
        return;
    }
    if (tmx->depth + 1 == MOST_DEPTH) {
        check(tmx, CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                "Its elements are nested more than %d deep.", MOST_DEPTH - 1));
    } else if (!tmx->depth && element != IN_MAP) {
        check(tmx, CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                "Its outermost element is %s, but a Tiled map's is 'map'.",
                                text_quote(text_of(name)).string));
    } else {
        tmx->open[++tmx->depth] = element;
        check(tmx, begin_element(tmx, element, (Attributes){.pairs = pairs}) &&
                       context_work(context, 8));
    }
}

static void on_end(void *data, const char *name) {
    (void)name;
    Tmx *tmx = data;
    check(tmx, !tmx->has_failed && end_element(tmx, tmx->open[tmx->depth--]));
}

static void on_text(void *data, const char *text, int size) {
    Tmx *tmx = data;
    bool is_data = tmx->open[tmx->depth] == IN_DATA || tmx->open[tmx->depth] == IN_CHUNK;
    check(tmx, !tmx->has_failed && (!is_data || add_text(tmx, text, (size_t)size)) &&
                   context_work(tmx->tiled.context, 1 + (size_t)size / 16));
}

// Comments and the like, which take time too.
static void on_other(void *data, const char *text, int size) {
    (void)text;
    Tmx *tmx = data;
    check(tmx, context_work(tmx->tiled.context, 1 + (size_t)size / 16));
}

static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_declarations) {
    (void)name;
    (void)system;
    (void)public;
    Tmx *tmx = data;
    check(tmx, !has_declarations ||
                   CONTEXT_FAIL(tmx->tiled.context, ERROR_INVALID_PUZZLE,
                                "Its DOCTYPE declares entities or defaults, which are not read. "
                                "Tiled writes none; save the map there again."));
}

static Text without_byte_order_mark(Text bytes) {
    return bytes.size >= 3 && memcmp(bytes.data, "\xef\xbb\xbf", 3) == 0 ? text_skip(bytes, 3)
                                                                         : bytes;
}

// Past the declaration, comments and DOCTYPE, the first element is <map>.
bool is_tmx(Text bytes) {
    enum { WINDOW = 1 << 14 };
    Text rest = without_byte_order_mark(bytes);
    rest.size = rest.size < WINDOW ? rest.size : WINDOW;
    while (rest.size && is_space(rest.data[0])) {
        rest = text_skip(rest, 1);
    }
    while (rest.size > 4 && rest.data[0] == '<' && (rest.data[1] == '?' || rest.data[1] == '!')) {
        const char *from = memcmp(rest.data, "<!--", 4) == 0
                               ? memmem(rest.data, rest.size, "-->", 3)
                               : rest.data + 1;
        const char *next = from ? memchr(from, '<', rest.size - (size_t)(from - rest.data)) : NULL;
        rest = text_skip(rest, next ? (size_t)(next - rest.data) : rest.size);
    }
    return rest.size > 4 && memcmp(rest.data, "<map", 4) == 0 &&
           (is_space(rest.data[4]) || rest.data[4] == '>');
}

static bool parse(Tmx *tmx, Text bytes) {
    Context *context = tmx->tiled.context;
    Text text = text_trim(without_byte_order_mark(bytes));
    XML_SetUserData(tmx->parser, tmx);
    XML_SetElementHandler(tmx->parser, on_start, on_end);
    XML_SetCharacterDataHandler(tmx->parser, on_text);
    XML_SetDefaultHandler(tmx->parser, on_other);
    XML_SetStartDoctypeDeclHandler(tmx->parser, on_doctype);
    if (XML_Parse(tmx->parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    if (context->stop) {
        return false;
    }
    error_set(&context->error, ERROR_INVALID_PUZZLE, "It is not well-formed XML: %s.",
              XML_ErrorString(XML_GetErrorCode(tmx->parser)));
    size_t line = text_place(bytes, (size_t)(text.data - bytes.data)).line - 1 +
                  XML_GetCurrentLineNumber(tmx->parser);
    error_prefix(&context->error, "In the Tiled map, at line %zu: ", line);
    return false;
}

// Expat reports a tag only once it has read all of it, so no limit could end one that is huge.
static bool check_tag_sizes(Context *context, Text bytes) {
    for (size_t at = 0, signs = 0; at < bytes.size && context_work(context, at % 32 == 0); at++) {
        signs = bytes.data[at] == '<' ? 0 : signs + (bytes.data[at] == '=');
        if (signs > MOST_ATTRIBUTES) {
            return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                                "In the Tiled map, at line %zu: A tag has more than %d attributes.",
                                text_place(bytes, at).line, MOST_ATTRIBUTES);
        }
    }
    return !context->stop;
}

bool tmx_read(Context *context, Text bytes, TileMap *map) {
    static const XML_Memory_Handling_Suite memory = {expat_allocate, expat_resize, expat_free};
    map->form = "tiled_tmx";
    expat_context = context;
    // A file that was saved again as UTF-8 may still declare the encoding that it had.
    const char *encoding = utf8_valid_size(bytes) == bytes.size ? "UTF-8" : NULL;
    Tmx tmx = {.tiled = {.context = context, .map = map},
               .parser = XML_ParserCreate_MM(encoding, &memory, NULL),
               .open = {IN_DOCUMENT},
               .group = NO_LAYER};
    bool is_read = tmx.parser && check_tag_sizes(context, bytes) && parse(&tmx, bytes);
    XML_ParserFree(tmx.parser);
    ARRAY_FREE(context, &tmx.text);
    return is_read && !context->stop;
}
