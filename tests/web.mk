# The playground. ONLY narrows test-web to the files whose names hold a word.

.PHONY: test-web test-firefox types-web

test-web: $(NODE_MODULES) ## test the playground in Chromium
	@$(NEED) build node browser
	@$(SUBMAKE) all
	@PUZZLED_BINARY=$(abspath $(BUILD)/puzzled) \
		node --test --test-concurrency=2 --test-reporter=spec $(wildcard tests/web/*$(ONLY)*.test.js)

test-firefox: ## the same in Firefox, but for the tests that need more of a driver
	@$(NEED) firefox
	@BROWSER=firefox $(SUBMAKE) test-web

types-web: $(NODE_MODULES)
	@$(NODE_BIN)/tsc -p tests/web
