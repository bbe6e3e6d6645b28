// A sentence to follow at the table, such as "Slide 12 right."
#pragma once

#include <stddef.h>

typedef struct {
    char text[128];
    size_t moves; // that it stands for
} Instruction;
