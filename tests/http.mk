# End-to-end tests against the real program, and the lint of its spec. ONLY narrows test-http to
# the files whose path holds that text.

HTTP_TESTS = $(sort $(shell find tests/http -name '*.test.js' -path '*$(ONLY)*' -not -path 'tests/http/origin/*'))
NODE_TEST = PUZZLED_BINARY=$(abspath $(BUILD)/puzzled) node --test

.PHONY: test-http test-origin lint-openapi

# One file at a time, so that no file's load slows another's server.
test-http: $(BUILD)/puzzled $(NODE_MODULES) ## test the running program against its spec and its docs
	@$(NEED) pdf
	@status=0; for file in $(HTTP_TESTS); do $(NODE_TEST) $$file || status=1; done; exit $$status

test-origin: $(BUILD)/puzzled $(NODE_MODULES) ## call it from a generated TypeScript client on another origin
	@$(NEED) browser
	@$(NODE_TEST) tests/http/origin/origin.test.js

lint-openapi: $(NODE_MODULES)
	@REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE_BIN)/redocly lint --config tests/http/redocly.yaml --format stylish openapi.yaml
