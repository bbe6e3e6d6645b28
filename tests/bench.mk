# Each folder of C files under tests/bench is one program.

BENCH_DATA ?= ../shared/data
BENCHES := $(sort $(notdir $(patsubst %/,%,$(dir $(wildcard tests/bench/*/*.c)))))
export BENCH_DATA

$(BUILD)/bench/movement: BENCH_LIBS = -ltcod
$(BUILD)/bench/movement: $(BUILD)/obj/tests/bench/maze/request.o

.SECONDEXPANSION:
$(BENCHES:%=$(BUILD)/bench/%): $(BUILD)/bench/%: $$(call objects,$$(call sources,tests/bench/$$*)) \
		$(BUILD)/obj/tests/bench/report.o $(API_OBJECTS) $(SUPPORT) $(BUILD)/server.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LDLIBS) $(BENCH_LIBS)

.PHONY: $(BENCHES:%=bench-%)
$(BENCHES:%=bench-%): bench-%: $(BUILD)/bench/%
	@$< $(ARGS)

bench-datasets: program
bench-datasets: export PUZZLED_BINARY = $(abspath $(BUILD))/puzzled

.PHONY: bench bench-http bench-costs
bench-http bench-costs: bench-%: program
	@PUZZLED_BINARY=$(abspath $(BUILD))/puzzled node tests/bench/$*.js $(ARGS)

bench: ## every speed target beside its baseline; bench-maze and the like run one part
	@$(NEED) build unit node bench
	@$(SUBMAKE) -s $(NODE_MODULES) $(BENCHES:%=$(BUILD)/bench/%)
	@$(MAKE) --no-print-directory -j1 $(BENCHES:%=bench-%) bench-http bench-costs
