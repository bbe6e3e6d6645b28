// `--lines`: one body a line in, and one reply a line out.
#pragma once

#include "server/cli/shell.h"

// `status` gets the highest of the lines'. False where the run itself has failed.
bool each_line_run(Shell *shell, ExitStatus *status);
