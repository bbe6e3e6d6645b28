#include "solver/core/verdict.h"

#include <stdio.h>

void replay_fault(Replay *replay, const char *reason, const char *format, ...) {
    if (replay->fault) {
        return;
    }
    replay->solved = false;
    replay->fault = reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(replay->fault_detail, sizeof replay->fault_detail, format, arguments);
    va_end(arguments);
}
