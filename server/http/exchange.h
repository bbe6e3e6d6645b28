// One request, from its headers to the end of its reply: libmicrohttpd's two callbacks.
#pragma once

#include <microhttpd.h>

enum MHD_Result exchange_on_request(void *unused, struct MHD_Connection *http, const char *path,
                                    const char *method, const char *version, const char *piece,
                                    size_t *piece_size, void **state);

void exchange_on_completed(void *unused, struct MHD_Connection *http, void **state,
                           enum MHD_RequestTerminationCode how);
