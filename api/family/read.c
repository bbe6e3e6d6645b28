#include "api/family/operations.h"
#include "api/guesses/assumed.h"
#include "api/guesses/suggest.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static void write_origin(Buffer *out, const int64_t origin[2]) {
    json_open_list(out, "origin");
    json_int(out, NULL, origin[0]);
    json_int(out, NULL, origin[1]);
    json_close_list(out);
}

static void write_layers(Buffer *out, const Readings *readings) {
    json_open_list(out, "layers");
    for (size_t at = 0; at < readings->layer_count && !out->failed; at++) {
        json_open_object(out, NULL);
        json_string(out, "name", readings->layers[at].name);
        json_bool(out, "wall", readings->layers[at].is_wall);
        json_close_object(out);
    }
    json_close_list(out);
}

bool family_run_read(Call *call) {
    const Family *family = family_variant(call, call->request->operation->family);
    const void *puzzle = family_read(call, family, PURPOSE_READ);
    if (!puzzle || !family->write(call, puzzle)) {
        return false;
    }
    call->algorithm = "read";
    json_open_object(call->out, "about");
    json_string(call->out, "form", assumed_form(call));
    if (call->readings->has_origin) {
        write_origin(call->out, call->readings->origin);
    }
    if (call->readings->layer_count) {
        write_layers(call->out, call->readings);
    }
    reply_about_end(call);
    return true;
}
