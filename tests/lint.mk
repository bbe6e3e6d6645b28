# The linters. FILES narrows lint-c and format to some C files.

FILES ?= $(sort $(shell find server api solver tests -name '*.[ch]' -not -path '*/node_modules/*'))
SHELL_FILES = $(shell grep -rlE '^\#!/(usr/)?bin/(env )?(ba)?sh' .ci server tests --exclude-dir=node_modules)

.PHONY: format lint-c lint-python lint-layers lint-js lint-shell

format: ## rewrite the C files in the project's style
	@clang-format -i $(FILES)

lint-c:
	@clang-format --dry-run -Werror $(FILES)
	@printf '%s\n' $(filter %.c,$(FILES)) | xargs -r -P$(JOBS) -I{} \
		clang-tidy --quiet {} -- $(SOURCE_FLAGS) -fno-caret-diagnostics

lint-js: $(NODE_MODULES)
	@$(NODE_BIN)/eslint --config tests/eslint.config.js .

lint-shell:
	@shellcheck $(SHELL_FILES)

lint-layers:
	@sh tests/layers.sh

lint-python: $(NODE_MODULES)
	@node tests/ruff.js $(shell find tests -name '*.py' -not -path '*/node_modules/*')
