# libFuzzer under ASan and UBSan. Each tests/fuzz/fuzz_NAME.c is a target, whose seeds are the
# paragraphs of tests/fuzz/seeds/NAME.txt; those of `request` are the cases in tests/api/requests.
# An input that fails is written to tests/fuzz/finds/NAME; commit it with the fix, and every later
# run starts by replaying it.

FUZZ ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600
FUZZ_BUILD := BUILD=$(BUILD)/fuzz CC=clang HARDENING= \
	CFLAGS='$(SANITIZE) -fsanitize=address,undefined,fuzzer-no-link'
FUZZ_FLAGS := -dict=tests/fuzz/words.dict -max_len=2048 -timeout=20 -print_final_stats=1

.PHONY: test-fuzz fuzz

test-fuzz: ## replay what the fuzzers have found, and run each for a few seconds
	@$(NEED) build unit sanitizers
	@$(SUBMAKE) $(FUZZ_BUILD) $(FUZZ:%=run-fuzzer-%) CORPUS=short FUZZ_RUN='-seed=1 -max_total_time=3'

fuzz: ## run each fuzzer for FUZZ_SECONDS (600); FUZZ=request picks one
	@$(NEED) build unit sanitizers
	@$(SUBMAKE) $(FUZZ_BUILD) $(FUZZ:%=run-fuzzer-%) CORPUS=long FUZZ_RUN=-max_total_time=$(FUZZ_SECONDS)

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/obj/tests/fuzz/harness.o \
		$(BUILD)/obj/tests/support/service.o $(API_OBJECTS)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

$(BUILD)/fuzz_command: $(BUILD)/server.a

$(BUILD)/write_request_seeds: $(call objects,tests/fuzz/write_request_seeds.c tests/api/examples.c \
		$(call sources,solver/core))
	@$(LINK) -o $@ $^ -lm

write-seeds-request: $(BUILD)/write_request_seeds
	@rm -rf $(BUILD)/seeds/request && mkdir -p $(BUILD)/seeds/request
	@$< $(BUILD)/seeds/request

write-seeds-%: tests/fuzz/seeds/%.txt
	@rm -rf $(BUILD)/seeds/$* && mkdir -p $(BUILD)/seeds/$*
	@awk -v RS= '{ file = "$(BUILD)/seeds/$*/" NR; printf "%s", $$0 >file; close(file) }' $<

# A short run starts from the seeds alone; a long one goes on from where the last one ended.
run-fuzzer-%: $(BUILD)/fuzz_% write-seeds-%
	@rm -rf $(BUILD)/short/$*
	@mkdir -p $(BUILD)/$(CORPUS)/$* tests/fuzz/finds/$*
	@$< $(FUZZ_FLAGS) $(FUZZ_RUN) -artifact_prefix=tests/fuzz/finds/$*/ $(BUILD)/$(CORPUS)/$* \
		$(BUILD)/seeds/$* tests/fuzz/finds/$* >$<.log 2>&1 || { tail -n 80 $<.log; exit 1; }
	@awk '$$2 == "DONE" { print "fuzz $*: no fault in " substr($$1, 2) " inputs, which covered " $$4 " edges" }' $<.log
