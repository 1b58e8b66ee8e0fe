# The benchmarks. The Makefile includes this.

YARDSTICKS := $(patsubst tests/%.cu,build/tests/%,$(wildcard tests/yardstick/*.cu))

build/tests/yardstick/%: tests/yardstick/%.cu $(wildcard tests/yardstick/*.cuh) | $(GUEST_LIBRARIES)
	@mkdir -p $(@D)
	$(NVCC) $(subst -O1,-O2,$(NVCC_FLAGS)) -cudart shared -o $@ $< -L$(LIB) -Xlinker -rpath-link=$(LIB),--as-needed -lcublas -lcufft

build/tests/probe: tests/bench/probe/probe.c $(wildcard tests/programs/*.h) tests/programs/kernels.ptx | $(GUEST_LIBRARIES)
	@mkdir -p $(@D)
	$(CC) -O2 -g -std=gnu2x $(WARNINGS) -Itests/programs -Wa,-Itests/programs -o $@ $< -L$(LIB) -lcudart -lcufft

# The tool's tests use these.
programs: build/tests/probe build/tests/nodriver.so

build/tests/bench: FORCE
	CGO_ENABLED=0 $(GO_BUILD) -ldflags -s ./tests/bench

# With this, build/ can be copied to a machine that has a GPU and no Go.
.PHONY: bench-tools bench bench-links
bench-tools: all build/tests/bench build/tests/nodriver.so build/tests/probe $(YARDSTICKS)
	install -m 644 -t build/tests/yardstick tests/yardstick/*.py

# BENCH is options for `bench speed`.
bench: bench-tools
	build/tests/bench speed --json build/bench/speed.json --chart build/bench/speed.svg $(BENCH)

# This needs no GPU. BENCH is options for `go test`.
bench-links:
	$(GO) test -trimpath -p 1 -run '^$$' -bench '/^(shm|unix|tcp)$$' ./internal/communicator/conformance ./internal/communicator/stripes $(BENCH)
