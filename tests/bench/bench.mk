# The benchmarks. The Makefile includes this.

YARDSTICKS := $(patsubst tests/%.cu,build/tests/%,$(wildcard tests/yardstick/*.cu))

build/tests/yardstick/%: tests/yardstick/%.cu | $(GUEST_LIBRARIES)
	@mkdir -p $(@D)
	$(NVCC) $(subst -O1,-O2,$(NVCC_FLAGS)) -cudart shared -o $@ $< -L$(LIB) -Xlinker -rpath-link=$(LIB),--as-needed -lcublas -lcufft

build/tests/bench: FORCE
	CGO_ENABLED=0 $(GO_BUILD) -ldflags -s ./tests/bench

# With this, build/ can be copied to a machine that has a GPU and no Go.
.PHONY: bench-tools bench
bench-tools: all build/tests/bench build/tests/nodriver.so $(YARDSTICKS)
	install -m 644 -t build/tests/yardstick tests/yardstick/*.py

# BENCH is options for `bench speed`.
bench: bench-tools
	build/tests/bench speed $(BENCH)
