# The Node.js tools of package.json.

NODE_MODULES := tests/node_modules/.package-lock.json
NODE_BIN := tests/node_modules/.bin

$(NODE_MODULES): tests/package-lock.json
	@$(NEED) node
	@echo "Installing the test tools into tests/node_modules with npm"
	@cd tests && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
