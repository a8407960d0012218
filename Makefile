GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: run build test lint test-go test-browser bench clean need-node

run: build
	bin/stepgrid serve

build:
	go run ./internal/sitebuild/cmd dist internal/site/files
	go build -trimpath -o bin/ ./cmd/stepgrid

test: lint test-go test-browser

lint: $(GOLANGCI) $(NODE_TOOLS)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./engine/... ./wasm/... ./internal/bench/floor/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run --build-tags lean ./engine/internal/labs/trace/...
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --noEmit

test-go:
	go test ./...

# The second site adds the specimen lab, which uses every widget that a lab can ask for.
test-browser: build $(NODE_TOOLS)
	go run ./internal/sitebuild/cmd -tags specimen .tools/specimen-site
	node_modules/.bin/playwright test

BENCHMARKS := \
	"go run ./internal/bench" \
	$(foreach folder,$(wildcard engine/internal/bench/*),"go run ./$(folder)") \
	"node_modules/.bin/playwright test --config bench/playwright.config.js"

bench: build $(NODE_TOOLS)
	@missed=; for benchmark in $(BENCHMARKS); do \
		echo "$$benchmark"; $$benchmark || missed="$$missed\n  $$benchmark"; \
	done; \
	[ -z "$$missed" ] || { printf 'These missed a target, or failed:%b\n' "$$missed"; exit 1; }

clean:
	rm -rf bin dist .tools test-results internal/site/files/*

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_TOOLS): package-lock.json | need-node
	npm ci

need-node:
	@command -v npm >/dev/null || { echo "make test needs Node.js 20 or later, with npm"; exit 1; }
