#include "server/config.h"
#include "server/runtime/tables.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <string.h>

static char complaint[512];

static bool read_arguments(Config *config, char **arguments) {
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    FILE *errors = fmemopen(complaint, sizeof complaint, "w");
    bool is_valid = config_read(config, count, arguments, errors);
    fclose(errors);
    return is_valid;
}

#define READ(config, ...) read_arguments(config, (char *[]){"puzzled", __VA_ARGS__, NULL})

TEST(a_flag_wins_over_its_variable_and_that_over_port) {
    Config config;
    clearenv();
    assert_true(READ(&config, "--log=OFF", "--tables", "large"));
    assert_true(config.port == 8080 && config.log == LOG_OFF && config.tables == TABLES_LARGE);
    setenv("PORT", "1", true);
    assert_true(READ(&config, NULL) && config.port == 1);
    setenv("PUZZLED_PORT", "2", true);
    setenv("PUZZLED_MAX_TIME_MS", "70", true);
    assert_true(READ(&config, NULL) && config.port == 2 && config.max_time_ms == 70);
    setenv("PUZZLED_PORT", "nonsense", true);
    assert_true(READ(&config, "--port", "3") && config.port == 3);
}

TEST(the_service_link_of_kubernetes_is_no_port) {
    Config config;
    clearenv();
    setenv("PUZZLED_PORT", "tcp://192.0.2.1:80", true);
    assert_true(READ(&config, NULL) && config.port == 8080);
}

TEST(a_complaint_names_the_source_and_what_is_allowed) {
    Config config;
    clearenv();
    assert_false(READ(&config, "--port", "70000"));
    assert_non_null(strstr(complaint, "--port is '70000', but must be a whole number from 0 to"));
    assert_false(READ(&config, "--wrokers=2"));
    assert_non_null(strstr(complaint, "the nearest is --workers"));
    assert_false(READ(&config, "--queue"));
    assert_non_null(strstr(complaint, "--queue needs a value"));
    setenv("PUZZLED_LOG", "xml", true);
    assert_false(READ(&config, NULL));
    assert_non_null(strstr(complaint, "PUZZLED_LOG is 'xml', but must be json, text or off"));
    assert_true(READ(&config, "--help") && config.action == ACTION_HELP);
}

RUN_TESTS(cmocka_unit_test(a_flag_wins_over_its_variable_and_that_over_port),
          cmocka_unit_test(the_service_link_of_kubernetes_is_no_port),
          cmocka_unit_test(a_complaint_names_the_source_and_what_is_allowed))
