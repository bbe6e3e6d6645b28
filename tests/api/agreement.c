#include "tests/api/agreement.h"

#include "api/call.h"

// Costs are good to 9 digits.
static const double TOLERANCE = 1e-8;

static const cJSON *member(const cJSON *json, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(json, name);
}

static bool is_among(const char *name, Names names) {
    while (name && *names && strcmp(name, *names) != 0) {
        names++;
    }
    return name && *names;
}

static bool has_status(const cJSON *json, const char *status) {
    return is_among(cJSON_GetStringValue(member(json, "status")), NAMES(status));
}

static bool same_member(const cJSON *one, const cJSON *other, const char *name) {
    return (!member(one, name) && !member(other, name)) ||
           cJSON_Compare(member(one, name), member(other, name), true);
}

static bool names_stop(const cJSON *code, Interruption interruption) {
    const char *name = cJSON_GetStringValue(code);
    // The first limit that is reached stands.
    if (interruption.has_node_limit && is_among(name, NAMES("node_limit"))) {
        return true;
    }
    switch (interruption.stop) {
    case STOP_TIME:
        return is_among(name, NAMES("time_limit"));
    case STOP_NODES:
        return is_among(name, NAMES("node_limit"));
    case STOP_MEMORY:
        return is_among(name, NAMES("memory_limit", "body_too_large"));
    case STOP_CANCELLED:
        return is_among(name, NAMES("cancelled"));
    case STOP_POOL_FULL:
        return is_among(name, NAMES("memory_busy"));
    default:
        return false;
    }
}

static bool blames_rightly(const cJSON *cut, const cJSON *whole, const char *name,
                           Interruption interruption) {
    return !member(cut, name) || names_stop(member(cut, name), interruption) ||
           same_member(cut, whole, name);
}

static bool is_problem(const cJSON *json) {
    return member(json, "code") && !cJSON_IsString(member(json, "status"));
}

// The range in which a reply says that the optimum lies.
typedef struct {
    double low, high;
} Claim;

static Claim claim_of(const cJSON *reply, bool by_sweeps) {
    const cJSON *measure = member(reply, by_sweeps ? "sweeps" : "cost");
    measure = measure ? measure : member(reply, "steps");
    const cJSON *lower_bound =
        cJSON_IsTrue(member(reply, "optimal")) ? measure : member(reply, "lower_bound");
    return (Claim){lower_bound ? lower_bound->valuedouble : 0,
                   measure ? measure->valuedouble : 1e300};
}

static bool claims_overlap(const cJSON *cut, const cJSON *whole, bool by_sweeps) {
    Claim one = claim_of(cut, by_sweeps), other = claim_of(whole, by_sweeps);
    return one.low <= other.high + TOLERANCE && other.low <= one.high + TOLERANCE;
}

// A page may end early, and then it is not complete.
static bool page_agrees(const cJSON *cut, const cJSON *whole) {
    const cJSON *path, *whole_path = cJSON_GetArrayItem(member(whole, "paths"), 0);
    cJSON_ArrayForEach (path, member(cut, "paths")) {
        if (!whole_path || !cJSON_Compare(path, whole_path, true)) {
            return false;
        }
        whole_path = whole_path->next;
    }
    return !cJSON_IsTrue(member(cut, "complete")) ||
           (!whole_path && same_member(cut, whole, "complete"));
}

static bool verdict_agrees(const cJSON *cut, const cJSON *whole, Interruption interruption) {
    if (!has_status(cut, "gave_up") &&
        !(same_member(cut, whole, "status") && same_member(cut, whole, "reason") &&
          same_member(cut, whole, "count") && same_member(cut, whole, "closest"))) {
        return false;
    }
    return blames_rightly(cut, whole, "reason", interruption) &&
           blames_rightly(cut, whole, "stopped_by", interruption) &&
           claims_overlap(cut, whole, interruption.by_sweeps) && page_agrees(cut, whole);
}

static bool results_agree(const cJSON *cut, const cJSON *whole, Interruption interruption) {
    const cJSON *result, *whole_result = cJSON_GetArrayItem(whole, 0);
    cJSON_ArrayForEach (result, cut) {
        if (!whole_result || !reply_agrees(result, whole_result, interruption)) {
            return false;
        }
        whole_result = whole_result->next;
    }
    return !whole_result;
}

static bool member_agrees(const cJSON *cut, const cJSON *whole, const char *name,
                          Interruption interruption) {
    const cJSON *part = member(cut, name), *whole_part = member(whole, name);
    if (is_among(name, NAMES("results"))) {
        return results_agree(part, whole_part, interruption);
    }
    if (is_among(name, NAMES("body")) && cJSON_IsObject(part)) {
        return reply_agrees(part, whole_part, interruption);
    }
    if (is_among(name, NAMES("about"))) {
        return same_member(part, whole_part, "id") &&
               claims_overlap(part, whole_part, interruption.by_sweeps);
    }
    bool is_grade =
        is_among(name, NAMES("best_steps", "best_cost", "best_sweeps", "optimal", "first_mistake"));
    return is_among(name, NAMES("stats")) || (is_grade && !part) || same_member(cut, whole, name);
}

bool reply_agrees(const cJSON *cut, const cJSON *whole, Interruption interruption) {
    if (is_problem(cut)) {
        return names_stop(member(cut, "code"), interruption) || cJSON_Compare(cut, whole, true);
    }
    if (is_problem(member(cut, "body"))) { // an item of a batch
        return reply_agrees(member(cut, "body"), member(whole, "body"), interruption);
    }
    if (!whole || is_problem(whole)) {
        // A limit may end the reading before it comes to what is wrong.
        return has_status(cut, "gave_up") && names_stop(member(cut, "reason"), interruption);
    }
    if (cJSON_IsString(member(cut, "status"))) {
        return verdict_agrees(cut, whole, interruption);
    }
    const cJSON *both[] = {cut, whole}, *part;
    for (int side = 0; side < 2; side++) {
        cJSON_ArrayForEach (part, both[side]) {
            if (!member_agrees(cut, whole, part->string, interruption)) {
                return false;
            }
        }
    }
    return true;
}
