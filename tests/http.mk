# End-to-end tests against the real program, and the lint of its spec. ONLY narrows test-http to
# the files whose path holds that text.

HTTP_TESTS = $(filter-out tests/http/origin/% tests/http/csharp/%, \
	$(sort $(shell find tests/http -name '*.test.js' -path '*$(ONLY)*')))
NODE_TEST = PUZZLED_BINARY=$(abspath $(BUILD)/puzzled) node --test

.PHONY: test-http test-origin test-csharp lint-openapi

# One file at a time, so that no file's load slows another's server.
test-http: $(BUILD)/puzzled $(NODE_MODULES) ## test the running program against its spec and its docs
	@$(NEED) pdf
	@status=0; for file in $(HTTP_TESTS); do $(NODE_TEST) $$file || status=1; done; exit $$status

test-origin: $(BUILD)/puzzled $(NODE_MODULES) ## call it from a generated TypeScript client on another origin
	@$(NEED) browser
	@$(NODE_TEST) tests/http/origin/origin.test.js

# NSwag has a package file of its own, so that no other test waits for its download.
NSWAG := tests/http/csharp/node_modules/.package-lock.json
$(NSWAG): tests/http/csharp/package-lock.json | $(NODE_MODULES)
	@cd tests/http/csharp && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

test-csharp: $(BUILD)/puzzled $(NODE_MODULES) $(NSWAG) ## call it from a generated C# client
	@sh tests/http/csharp/with-dotnet.sh $(abspath $(BUILD)/dotnet) env $(NODE_TEST) tests/http/csharp/csharp.test.js

lint-openapi: $(NODE_MODULES)
	@REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE_BIN)/redocly lint --config tests/http/redocly.yaml --format stylish openapi.yaml
