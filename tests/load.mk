# The tests of the service as it is deployed. Only test-metrics is quick enough for CI.

SOAK_SECONDS ?= 600
LOAD_TEST = $(NODE_TEST) --test-reporter=spec

.PHONY: program test-metrics soak test-cluster test-memory test-image test-kubernetes

program: $(NODE_MODULES)
	@$(NEED) build node
	@$(SUBMAKE) all

test-metrics: program ## promtool checks the metrics and the alerts
	@$(NEED) metrics
	@$(LOAD_TEST) tests/load/metrics.test.js

soak: program ## ten minutes of mixed requests; SOAK_SECONDS changes that
	@SOAK_SECONDS=$(SOAK_SECONDS) $(LOAD_TEST) tests/load/soak.test.js

test-cluster: program ## HAProxy before three replicas, of which two go down
	@$(NEED) cluster
	@$(LOAD_TEST) tests/load/cluster.test.js

test-memory: program ## hungry requests in a cgroup of 512 MiB (as root)
	@$(LOAD_TEST) tests/load/memory.test.js

test-image: ## build the Dockerfile, and curl the running image
	@bash tests/load/image.sh

test-kubernetes: ## a real API server validates the manifests
	@bash tests/load/kubernetes.sh $(BUILD)/kubernetes
