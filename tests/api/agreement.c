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

bool problem_is_from_a_stop(const cJSON *problem) {
    return is_among(cJSON_GetStringValue(member(problem, "code")),
                    NAMES("time_limit", "memory_limit", "body_too_large", "cancelled"));
}

// The range in which a reply says that the optimum lies.
typedef struct {
    double low, high;
} Claim;

static Claim claim_of(const cJSON *reply, bool by_sweeps) {
    const cJSON *measure = member(reply, by_sweeps ? "sweeps" : "cost");
    measure = measure ? measure : member(reply, "steps");
    const cJSON *floor =
        cJSON_IsTrue(member(reply, "optimal")) ? measure : member(reply, "lower_bound");
    return (Claim){floor ? floor->valuedouble : 0, measure ? measure->valuedouble : 1e300};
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

static bool verdict_agrees(const cJSON *cut, const cJSON *whole, bool by_sweeps) {
    if (!has_status(cut, "gave_up") &&
        !(same_member(cut, whole, "status") && same_member(cut, whole, "reason") &&
          same_member(cut, whole, "count") && same_member(cut, whole, "closest"))) {
        return false;
    }
    return claims_overlap(cut, whole, by_sweeps) && page_agrees(cut, whole);
}

static bool results_agree(const cJSON *cut, const cJSON *whole, bool by_sweeps) {
    const cJSON *result, *whole_result = cJSON_GetArrayItem(whole, 0);
    cJSON_ArrayForEach (result, cut) {
        if (!whole_result || !(problem_is_from_a_stop(member(result, "body")) ||
                               reply_agrees(result, whole_result, by_sweeps))) {
            return false;
        }
        whole_result = whole_result->next;
    }
    return !whole_result;
}

static bool member_agrees(const cJSON *cut, const cJSON *whole, const char *name, bool by_sweeps) {
    const cJSON *part = member(cut, name), *whole_part = member(whole, name);
    if (is_among(name, NAMES("results"))) {
        return results_agree(part, whole_part, by_sweeps);
    }
    if (is_among(name, NAMES("body")) && cJSON_IsObject(part)) {
        return reply_agrees(part, whole_part, by_sweeps);
    }
    if (is_among(name, NAMES("about"))) {
        return same_member(part, whole_part, "id") && claims_overlap(part, whole_part, by_sweeps);
    }
    bool is_grade = is_among(name, NAMES("best_steps", "best_cost", "best_sweeps", "optimal"));
    return is_among(name, NAMES("stats")) || (is_grade && !part) || same_member(cut, whole, name);
}

bool reply_agrees(const cJSON *cut, const cJSON *whole, bool by_sweeps) {
    if (cJSON_IsString(member(cut, "status"))) {
        return verdict_agrees(cut, whole, by_sweeps);
    }
    const cJSON *both[] = {cut, whole}, *part;
    for (int side = 0; side < 2; side++) {
        cJSON_ArrayForEach (part, both[side]) {
            if (!member_agrees(cut, whole, part->string, by_sweeps)) {
                return false;
            }
        }
    }
    return true;
}
