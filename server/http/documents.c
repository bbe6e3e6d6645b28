#include "server/http/documents.h"

#include "api/index.h"
#include "api/maze/prepared/cache.h"
#include "api/reply/problem.h"
#include "server/runtime/machine.h"
#include "solver/core/macros.h"

enum { LARGEST_MADE_BYTES = 1 << 20 };

static void answer_with(Connection *connection, const char *media_type, Text body) {
    Reply *reply = &connection->reply;
    reply->http_status = MHD_HTTP_OK;
    reply->media_type = media_type;
    reply->data = body.data;
    reply->size = body.size;
}

static void answer_made(Connection *connection, const char *media_type,
                        void (*write)(Buffer *, Server *)) {
    Context context;
    context_init(&context);
    context.budget->memory.parent = &connection->server->quick_pool;
    Buffer out;
    buffer_init(&out, &context, LARGEST_MADE_BYTES);
    write(&out, connection->server);
    if (out.failed) {
        context_free(&context);
        problem_format(&connection->reply, ERROR_MEMORY_BUSY,
                       "Other requests hold the memory; try again shortly.");
        return;
    }
    connection->reply.memory = context_free_all_but(&context, out.data);
    answer_with(connection, media_type, (Text){out.data, out.size});
}

static void answer_health(Connection *connection) {
    answer_with(connection, "application/json", text_of("{\"status\":\"ok\"}\n"));
}

static void answer_readiness(Connection *connection) {
    if (connection->server->phase == PHASE_SERVING) {
        answer_with(connection, "application/json", text_of("{\"status\":\"ready\"}\n"));
    } else {
        problem_format(&connection->reply, ERROR_STOPPING, "The server is stopping.");
    }
}

static void write_index(Buffer *out, Server *server) {
    index_write(out, &server->service.limits, server->api_key.size > 0);
}

static void answer_index(Connection *connection) {
    answer_made(connection, "application/json", write_index);
}

static void write_metrics(Buffer *out, Server *server) {
    WorkerLoad load = workers_load(server->workers);
    const Config *config = &server->config;
    MapCacheStats maps = map_cache_stats(server->service.maps);
    Gauge gauges[] = {
        {"puzzled_queue_depth", "Requests that wait for a worker.", (size_t)load.queued},
        {"puzzled_queue_limit", "Requests that may wait.", (size_t)config->queue},
        {"puzzled_workers_busy", "Workers that run a request.", (size_t)load.busy},
        {"puzzled_workers", "Workers in all.", (size_t)config->workers},
        {"puzzled_memory_used_bytes", "Held by uploads, searches, maps and unsent replies.",
         server->pool.used},
        {"puzzled_memory_limit_bytes", "What those may hold in all.", server->pool.total},
        {"puzzled_map_cache_maps", "Prepared maps in the cache.", maps.maps},
        {"puzzled_map_cache_bytes", "What those hold.", maps.bytes},
        {"puzzled_map_cache_limit_bytes", "What those may hold.", maps.most_bytes},
        {"puzzled_map_cache_hits_total", "Lookups that found their map.", maps.hits},
        {"puzzled_map_cache_misses_total", "Lookups that did not.", maps.misses},
        {"puzzled_map_cache_evictions_total", "Maps dropped to make room.", maps.evictions},
        {"puzzled_connections", "Open connections.", (size_t)server->connections},
        {"puzzled_connections_limit", "Connections that may be open.",
         (size_t)config->max_connections},
        {"puzzled_tables_complete", "1 once every sliding-tile table is in use.",
         tables_are_complete(server->tables)},
        {"process_resident_memory_bytes", "Resident memory of the process.",
         machine_resident_bytes()},
    };
    metrics_write(server->metrics, gauges, COUNT_OF(gauges), out);
}

static void answer_metrics(Connection *connection) {
    answer_made(connection, "text/plain; version=0.0.4; charset=utf-8", write_metrics);
}

static const char *media_type_of(const char *path) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    const char *extension = strrchr(path, '.');
    for (size_t index = 0; extension && index < COUNT_OF(types); index++) {
        if (strcmp(extension, types[index][0]) == 0) {
            return types[index][1];
        }
    }
    return "application/octet-stream";
}

static void answer_asset(Connection *connection) {
    const Asset *asset = connection->document.asset;
    answer_with(connection, media_type_of(asset->path),
                (Text){(const char *)asset->data, asset->size});
}

Document document_find(Text path) {
    static const struct {
        const char *path;
        void (*answer)(Connection *);
    } made[] = {{"/healthz", answer_health},
                {"/readyz", answer_readiness},
                {"/metrics", answer_metrics},
                {"/v1", answer_index}};
    for (size_t index = 0; index < COUNT_OF(made); index++) {
        if (text_equals(path, text_of(made[index].path))) {
            return (Document){.answer = made[index].answer};
        }
    }
    path = text_equals(path, text_of("/")) ? text_of("/index.html") : path;
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        if (text_equals(path, text_of(asset->path))) {
            return (Document){answer_asset, asset};
        }
    }
    return (Document){0};
}
