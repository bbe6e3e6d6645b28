// Decodes the tiles of a patch.
#pragma once

#include "api/formats/maps/tile_map.h"

// Set the context and zero the rest; end with tile_decoder_free.
typedef struct {
    Context *context;
    ARRAY(uint32_t) tiles;
    ARRAY(uint8_t) bytes;
    void *zstd;
} TileDecoder;

// Row by row, without Tiled's flags for flipping; good until the next call. Data for more or fewer
// tiles than the patch has is an error, and inflating stops there.
const uint32_t *tile_decode(TileDecoder *decoder, const TileMap *map, const TilePatch *patch);

void tile_decoder_free(TileDecoder *decoder);
