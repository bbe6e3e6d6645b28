// The flags of a server that runs already, so that its health check finds the port.
#pragma once

#include "server/config.h"

// Where the process of `command_line`, such as /proc/1/cmdline, is a puzzled server or the init
// that started one, puts its flags before `argv`. False as config_read.
bool config_read_beside(Config *config, const char *command_line, int argc, char **argv);
