# The targets that gather the others.

TSAN_BUILD := BUILD=$(BUILD)/tsan CC=clang HARDENING= CFLAGS='-O1 -gline-tables-only -fsanitize=thread'
SLOW_TESTS := $(patsubst %.c,$(BUILD)/%,$(call sources,tests/slow))

.PHONY: test test-tsan test-slow lint types

test: ## install what is missing, and run the unit, sanitizer and end-to-end tests
	@$(NEED) build unit sanitizers node
	@$(SUBMAKE) all $(NODE_MODULES)
	@$(MAKE) --no-print-directory -j1 test-unit test-asan test-http

test-tsan: ## the end-to-end tests against a build with ThreadSanitizer
	@$(NEED) build sanitizers node
	@$(SUBMAKE) $(TSAN_BUILD) all
	@TSAN_OPTIONS=suppressions=$(abspath tests/tsan.supp) $(MAKE) --no-print-directory $(TSAN_BUILD) test-http

$(SLOW_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(API_OBJECTS) $(SUPPORT) $(BUILD)/server.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LDLIBS) -lcmocka

test-slow: ## the tests that take too long for CI
	@$(NEED) build unit
	@$(SUBMAKE) $(SLOW_TESTS)
	@$(MAKE) --no-print-directory -j1 $(SLOW_TESTS:%=%.run)

lint: ## clang-format, clang-tidy, ESLint, ruff, shellcheck and Redocly
	@$(NEED) build unit lint
	@$(MAKE) --no-print-directory -j1 lint-layers lint-c lint-js lint-python lint-shell lint-openapi

types: ## the compiler with -Werror, and tsc on the playground
	@$(NEED) build
	@$(SUBMAKE) BUILD=$(BUILD)/types WERROR=-Werror CFLAGS=-O1 all
	@$(MAKE) --no-print-directory types-web
