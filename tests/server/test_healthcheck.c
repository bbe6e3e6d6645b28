#include "server/healthcheck.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <unistd.h>

static int port_beside(const char *words, size_t size, int argc, char **argv) {
    char path[] = "/tmp/puzzled-cmdline-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, words, size), size);
    close(file);
    clearenv();
    Config config;
    assert_true(config_read_beside(&config, path, argc, argv));
    unlink(path);
    assert_int_equal(config.action, ACTION_HEALTHCHECK);
    return config.port;
}

#define PORT_BESIDE(words, argc)                                                                   \
    port_beside(words, sizeof(words), argc,                                                        \
                (char *[]){"puzzled", "--healthcheck", "--port=7", NULL})

TEST(the_check_finds_the_port_of_the_first_process) {
    assert_int_equal(PORT_BESIDE("/usr/bin/puzzled\0--port=9000", 2), 9000);
    assert_int_equal(PORT_BESIDE("/sbin/docker-init\0--\0puzzled\0serve\0--port=9000", 2), 9000);
    assert_int_equal(PORT_BESIDE("/usr/bin/puzzled\0--port=9000", 3), 7);
}

TEST(another_programs_flags_do_not_count) {
    assert_int_equal(PORT_BESIDE("/sbin/init\0--port=9000", 2), 8080);
    assert_int_equal(PORT_BESIDE("puzzled\0maze\0generate\0--width=5", 2), 8080);
    assert_int_equal(PORT_BESIDE("puzzled\0serve", 2), 8080);
}

RUN_TESTS(cmocka_unit_test(the_check_finds_the_port_of_the_first_process),
          cmocka_unit_test(another_programs_flags_do_not_count))
