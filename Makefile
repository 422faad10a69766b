# `go run ./cmd/tablee serve` needs none of this: the built client is committed.

BINARY := .tools/tablee
NPM    := web/node_modules/.package-lock.json web/tools/openapi/node_modules/.package-lock.json
# The race detector would slow these tenfold. The first share nothing between goroutines, but for a
# search on several cores; the last two play whole games on servers whose packages it checks.
UNRACED := ./internal/games/... ./internal/ai/bot ./internal/ai/coach ./internal/ai/eval ./internal/server/secrecy ./cmd/tablee
# As for a release, so that the tests and the archive that they unpack share one compilation.
export CGO_ENABLED := 0
export GOFLAGS := $(GOFLAGS) -trimpath
# The linter's cache holds full paths, and a finding cached from another checkout loses its nolint.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache/$(firstword $(shell pwd -P | cksum))
POSTGRES := POSTGRES_BIN=$$(scripts/need postgres) && export POSTGRES_BIN &&

.PHONY: test test-go lint types unit fresh browser offline dev dist generate format
.PHONY: bench bench-device load openings soak release fuzz screenshots previews binary node

## test: fetch what is missing, then run every check
test:
	$(MAKE) --jobs 2 test-go lint types unit fresh
	$(MAKE) browser

test-go: node
	@scripts/need cc
	$(POSTGRES) go test -parallel 8 $(UNRACED)
	$(POSTGRES) TEST_STORE=postgres go test ./internal/app ./internal/server
	TEST_STORE=device go test ./internal/app
	CGO_ENABLED=1 go test -race ./internal/ai/bot -run SeveralCores
	$(POSTGRES) CGO_ENABLED=1 go test -race $$(go list ./... | grep -vxF "$$(go list $(UNRACED))")

lint: $(NPM)
	GOOS=js GOARCH=wasm go vet ./cmd/tablee-wasm ./internal/eventloop ./internal/device/kv
	lint=$$(scripts/need golangci-lint) && "$$lint" run
	cd web && npx biome ci --error-on-warnings .

types: $(NPM)
	cd web && npx tsc && npx tsc --project src/worker && npx tsc --project src/device/worker

unit: $(NPM) binary
	cd web && npx vitest run

fresh: $(NPM) binary
	scripts/check-fresh

BROWSER_TESTS ?= --grep-invert @long
browser: $(NPM) binary
	CHROMIUM=$$(scripts/need chromium) && FIREFOX=$$(scripts/need firefox) && GECKODRIVER=$$(scripts/need geckodriver) && \
		WEBKIT_DRIVER=$$(scripts/need webkit) && export CHROMIUM FIREFOX GECKODRIVER WEBKIT_DRIVER && \
		cd web && npx playwright test --project tests --project firefox $${WEBKIT_DRIVER:+--project webkit} $(BROWSER_TESTS)

## offline: whole games with the network cut, from a site and from a server, in three browsers
offline:
	$(MAKE) browser BROWSER_TESTS="--grep @long"

## dev: serve the client with live reload, on a server with a scratch database
dev: $(NPM) binary
	scripts/dev

## dist: rebuild the client's API types and web/dist; commit both
dist: $(NPM) binary
	scripts/build-client web/src/api/schema.d.ts web/dist

## generate: rewrite the games' transcripts after a change of rule
generate:
	for game in internal/games/*/; do go test "./$$game" -run Transcripts -update || exit; done

## format: format Go and the client
format: $(NPM)
	gofmt -w cmd internal web/*.go
	cd web && npx biome check --write .

## bench: random play, on one core, and the expert's time over a move
bench:
	go test ./internal/games -run '^$$' -bench . -cpu 1
	go test ./internal/ai/bot -run '^$$' -bench . -benchtime 5x

## bench-device: play without a server, in a slowed Chromium; PARTS may name one of the parts in docs/performance.md
bench-device: $(NPM) binary
	chromium=$$(scripts/need chromium) && cd web && CHROMIUM="$$chromium" npx playwright test --project benchmark --workers 1 --grep "$(PARTS)"

## load: measure the server, and boardgame.io beside it; PARTS may name some of the parts in docs/performance.md
load: web/tools/peer/node_modules/.package-lock.json binary
	$(POSTGRES) go run ./internal/dev/load -long-game twister -content internal/games/twister/testdata/81-pairs.txt $(PARTS)

## openings: look for the fixed set-up that does best against Dungeon Twister's expert, with each kind of army
openings:
	for army in base free; do go run ./internal/dev/openings -game twister -army $$army || exit; done

## soak: kill -9 the server 200 times, and one of two nodes as often, while every game is played
soak:
	$(POSTGRES) go test ./cmd/tablee -run Killing -kills 200 -timeout 1h -count 1 -v

## release: build the archives and their checksums, in release/; VERSION names them
release:
	scripts/release release linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

## fuzz: run each fuzz target for FUZZTIME
FUZZTIME ?= 20s
fuzz:
	grep -ro --include='*_test.go' '^func Fuzz[A-Za-z]*' internal | sed 's|/[^/]*:func | |' | while read -r package target; do \
		go test "./$$package" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit; done

## screenshots: every kind of decision at four sizes and in both languages, in web/test-results/screenshots
screenshots: $(NPM) binary
	chromium=$$(scripts/need chromium) && cd web && CHROMIUM="$$chromium" npx playwright test --project screenshots

## previews: draw the pictures that a link has in a chat, from the games' covers; commit them
previews: $(NPM) binary
	chromium=$$(scripts/need chromium) && cd web && CHROMIUM="$$chromium" npx playwright test --project previews

binary:
	go generate ./web
	go build -o $(BINARY) ./cmd/tablee

node:
	@scripts/need node

%/node_modules/.package-lock.json: %/package-lock.json | node
	cd $* && npm ci
	@touch $@
