# The cmocka tests: each test_*.c is a program. Other C files beside them, such as the oracles,
# go into one archive that all of them link. ONLY picks programs by a part of their path.

UNIT_SOURCES := $(call sources,tests/solver tests/api tests/server tests/support)
is_test = $(filter test_%,$(notdir $(1)))
UNIT_TESTS := $(foreach file,$(UNIT_SOURCES),$(if $(call is_test,$(file)),$(file)))
CHOSEN_TESTS := $(foreach file,$(UNIT_TESTS),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
SUPPORT := $(BUILD)/support.a

SANITIZE := -O1 -gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all -DPUZZLED_SANITIZE
ASAN_BUILD := BUILD=$(BUILD)/asan CC=clang HARDENING= CFLAGS='$(SANITIZE) -fsanitize=address,undefined'

.PHONY: test-unit test-asan unit-programs

$(SUPPORT): $(call objects,$(filter-out $(UNIT_TESTS),$(UNIT_SOURCES)))
	@rm -f $@
	@$(AR) rcs $@ $^

# All of the server but its main.
$(BUILD)/server.a: $(filter-out %/main.o,$(SERVER_OBJECTS))
	@rm -f $@
	@$(AR) rcs $@ $^

$(UNIT_TESTS:%.c=$(BUILD)/%): $(BUILD)/%: $(BUILD)/obj/%.o $(API_OBJECTS) $(SUPPORT) $(BUILD)/server.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LDLIBS) -lcmocka

# Nothing has these names, so they always run. Output is shown whole, and only on failure.
$(BUILD)/tests/%.run: $(BUILD)/tests/%
	@$< >$<.log 2>&1 || { cat $<.log; exit 1; }
	@echo "$$(grep PASSED $<.log) $<"

unit-programs: $(CHOSEN_TESTS:%.c=$(BUILD)/%.run)

test-unit: ## the solver and API tests; ONLY=pegs picks some
	@$(SUBMAKE) unit-programs

test-asan: ## the same, built by clang with ASan and UBSan
	@$(SUBMAKE) $(ASAN_BUILD) unit-programs
