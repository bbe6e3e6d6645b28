// SMIL needs no script, so it plays in a plain <img>.
#include "solver/draw/svg.h"

// Each loop rests on its first and last positions.
static const double FIRST_REST_SECONDS = 0.8, LAST_REST_SECONDS = 1.8;

typedef void WriteValue(const Motion *motion, const Keyframe *key, Buffer *out);

static void write_shift(const Motion *motion, const Keyframe *key, Buffer *out) {
    (void)motion;
    buffer_format(out, "%d %d", key->shift.x, key->shift.y);
}

static void write_opacity(const Motion *motion, const Keyframe *key, Buffer *out) {
    (void)motion;
    buffer_char(out, key->is_hidden ? '0' : '1');
}

// A whole period is added, since not every browser takes a negative offset.
static void write_dash_offset(const Motion *motion, const Keyframe *key, Buffer *out) {
    buffer_format(out, "%.0f", motion->dash + motion->gap - key->slide);
}

static void write_animation(Scene *scene, const Motion *motion, const char *element,
                            WriteValue *write_value, Buffer *out) {
    const Keyframe *keys = scene->keyframes.items + motion->first_keyframe;
    double seconds = FIRST_REST_SECONDS + scene->seconds + LAST_REST_SECONDS;
    buffer_format(out, "<%s dur=\"%.2fs\" repeatCount=\"indefinite\" keyTimes=\"0", element,
                  seconds);
    for (size_t index = 0; index < motion->keyframe_count && scene_work(scene, 10); index++) {
        double played = keys[index].time / scene->moves * scene->seconds;
        buffer_format(out, ";%.6f", (FIRST_REST_SECONDS + played) / seconds);
    }
    buffer_string(out, ";1\" values=\"");
    write_value(motion, keys, out);
    for (size_t index = 0; index <= motion->keyframe_count && scene_work(scene, 10); index++) {
        buffer_char(out, ';');
        write_value(motion, keys + (index < motion->keyframe_count ? index : index - 1), out);
    }
    buffer_string(out, "\"/>\n");
}

void svg_write_motion(Scene *scene, const Motion *motion, Buffer *out) {
    bool shifts = false, fades = false;
    for (size_t index = 0; index < motion->keyframe_count && scene_work(scene, 1); index++) {
        const Keyframe *key = &scene->keyframes.items[motion->first_keyframe + index];
        shifts |= key->shift.x || key->shift.y;
        fades |= key->is_hidden;
    }
    if (shifts) {
        write_animation(scene, motion,
                        "animateTransform attributeName=\"transform\" type=\"translate\"",
                        write_shift, out);
    }
    if (fades) {
        write_animation(scene, motion, "animate attributeName=\"opacity\"", write_opacity, out);
    }
    if (motion->dash > 0) {
        write_animation(scene, motion, "animate attributeName=\"stroke-dashoffset\"",
                        write_dash_offset, out);
    }
}
