// An order of up to eight things, four bits each with the first lowest, and its lexicographic rank.
#pragma once

#include <stdint.h>

typedef uint32_t Order;

enum { ORDER_MOST = 8, ORDER_RISING = 0x76543210 };

static inline int order_item(Order order, int place) {
    return (int)(order >> 4 * place & 15);
}

static inline uint32_t order_count(int items) {
    uint32_t count = 1;
    for (int factor = 2; factor <= items; factor++) {
        count *= (uint32_t)factor;
    }
    return count;
}

// Lehmer's code. `smaller` holds, for each item, how many smaller ones are still to come.
static inline uint32_t order_rank(Order order, int items) {
    uint32_t rank = 0, smaller = ORDER_RISING;
    for (uint32_t left = (uint32_t)items; left > 1; left--, order >>= 4) {
        uint32_t shift = (order & 7) * 4;
        rank = rank * left + (smaller >> shift & 7);
        smaller -= 0x11111110U << shift;
    }
    return rank;
}

// Takes the item at one place out, and puts it back so that it stands at another.
static inline Order order_move(Order order, int from, int to) {
    uint64_t before_from = (UINT64_C(1) << 4 * from) - 1, before_to = (UINT64_C(1) << 4 * to) - 1;
    uint64_t rest = (order & before_from) | (order >> 4 & ~before_from);
    uint64_t item = (uint64_t)order_item(order, from);
    return (Order)((rest & before_to) | item << 4 * to | (rest & ~before_to) << 4);
}

static inline Order order_of_rank(uint32_t rank, int items) {
    Order order = ORDER_RISING;
    for (int place = items - 2; place >= 0; place--) {
        uint32_t left = (uint32_t)(items - place), digit = rank % left;
        rank /= left;
        // The items from `place` on are in order among themselves: make room for the new value.
        for (int later = place + 1; later < items; later++) {
            order -= (Order)(order_item(order, later) <= place + (int)digit) << 4 * later;
        }
        order += digit << 4 * place;
    }
    return order;
}
