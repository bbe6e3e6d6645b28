// A JSON reply as a person wants it: the verdict, a picture in text, and the other members.
#pragma once

#include "server/cli/shell.h"

void terminal_show(Shell *shell, const Request *request, const Reply *reply);
