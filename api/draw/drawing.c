#include "api/draw/drawing.h"

#include "api/reply/reply.h"

bool drawing_take_verdict(Drawing *drawing, const Verdict *verdict) {
    Call *call = drawing->call;
    call->puzzle_status = status_name(verdict->status);
    if (verdict->status == STATUS_GAVE_UP) {
        return false;
    }
    bool is_solved = verdict->status == STATUS_SOLVED;
    call->outcome = is_solved ? OUTCOME_SOLVED : OUTCOME_UNSOLVABLE;
    drawing->shows_best = verdict->optimal;
    return true;
}

bool drawing_check_moves(const Drawing *drawing, const Replay *replay) {
    Field moves = field_of(drawing->call, "moves");
    if (!replay->fault) {
        return true;
    }
    bool is_item = cJSON_IsArray(moves.json) && moves.json->child;
    return FIELD_FAIL(is_item ? field_item(&moves, (int)replay->steps) : moves, ERROR_INVALID_FIELD,
                      "The move at index %zu of 'moves' cannot be drawn. %s", replay->steps,
                      replay->fault_detail);
}

Buffer *drawing_begin_text(const Drawing *drawing, const char *title_prefix) {
    Call *call = drawing->call;
    call->media_type = BACKENDS[FORMAT_TEXT].media_type;
    if (drawing->scene.style.title.size) {
        buffer_format(call->out, "%s%s\n\n", title_prefix, drawing->scene.style.title.data);
    }
    return call->out;
}

bool drawing_write_scene(Drawing *drawing) {
    Call *call = drawing->call;
    if (drawing->scene.failed) {
        return call->context->error.code == ERROR_TOO_LARGE &&
               field_blame(field_of(call, "cell_size"));
    }
    const Backend *backend = &BACKENDS[drawing->format];
    call->media_type = backend->media_type;
    return backend->write(&drawing->scene, call->out);
}
