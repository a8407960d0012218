GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_TOOLS := web/node_modules/.package-lock.json
PLAYWRIGHT := web/node_modules/.bin/playwright test --config
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

.PHONY: run build desktop dist test check lint test-go test-browser test-installs bench clean go-tools browser-tools need-node
.NOTPARALLEL:

run: build
	bin/stepgrid serve

# Without cgo, as in a release: each thread of the C library takes 72 MiB of address space, which "ulimit -v" counts.
build:
	go run ./internal/sitebuild/cmd dist internal/site/files
	CGO_ENABLED=0 go build -trimpath -tags prebuilt -o bin/ ./cmd/stepgrid

desktop:
	go build -trimpath -o bin/ ./cmd/stepgrid-desktop

dist: build | need-node
	go run ./internal/release -o release $(PLATFORMS)

test: check test-browser test-installs

# The property tests and the site's builder make much garbage, and collecting it less often saves up to a quarter of their time.
test check test-go test-browser test-installs: export GOGC = 400

check: lint test-go

lint: go-tools $(GOLANGCI) $(NODE_TOOLS)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./engine/... ./wasm/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run --build-tags lean ./engine/internal/labs/...
	cd web && node_modules/.bin/biome ci --error-on-warnings
	cd web && node_modules/.bin/tsc --noEmit

# After the build, or a test of the command would build a site of its own in the user's cache.
test-go: go-tools build
	go test ./...

# The second site adds the specimen lab, which uses every widget that a lab can ask for.
test-browser: browser-tools build $(NODE_TOOLS)
	go run ./internal/sitebuild/cmd -tags specimen .tools/specimen-site
	$(PLAYWRIGHT) web

test-installs: browser-tools build $(NODE_TOOLS)
	$(PLAYWRIGHT) web/tests/installs

BENCHMARKS := $(foreach name,command maze perft,"go run ./engine/internal/bench/$(name)") "$(PLAYWRIGHT) web/bench"

bench: go-tools browser-tools build $(NODE_TOOLS)
	@missed=; for benchmark in $(BENCHMARKS); do \
		echo "$$benchmark"; $$benchmark || missed="$$missed\n  $$benchmark"; \
	done; \
	[ -z "$$missed" ] || { printf 'These missed a target, or failed:%b\n' "$$missed"; exit 1; }

clean:
	rm -rf bin dist release .tools web/npm/api.d.ts web/test-results internal/site/files/*

go-tools browser-tools: %-tools:
	@.ci/tools $*

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(NODE_TOOLS): web/package-lock.json | need-node
	cd web && npm ci

need-node:
	@command -v npm >/dev/null || { echo "this target needs Node.js 20 or later, with npm"; exit 1; }
