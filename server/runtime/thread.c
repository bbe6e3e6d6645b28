#include "server/runtime/thread.h"

#include "server/fatal.h"
#include "server/runtime/sizing.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

pthread_t thread_start(const char *name, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    pthread_t thread;
    errno = pthread_create(&thread, &attributes, run, argument);
    require(errno == 0, "start a thread");
    pthread_attr_destroy(&attributes);
    pthread_setname_np(thread, name);
    return thread;
}

void thread_lower_priority(int niceness) {
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness);
}
