#pragma once

#include <pthread.h>

// With a stack of THREAD_STACK_BYTES. The program cannot run without its threads, so it ends
// where one cannot start.
pthread_t thread_start(const char *name, void *(*run)(void *), void *argument);

// For the calling thread alone.
void thread_lower_priority(int niceness);
