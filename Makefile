# `make` builds a relocatable tree in build/. It needs Go, gcc and make.

PREFIX ?= /usr/local
GO ?= go
CFLAGS ?= -O2 -g
RELEASE ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

# go-nvml calls functions that its own header deprecates.
export CGO_CFLAGS := $(CFLAGS) -Wno-deprecated-declarations

# Another compiler's new warning should not stop a user's build.
WARNINGS := -Wall -Wextra $(if $(CI),-Werror)

B := $(CURDIR)/build
GEN := build/gen
LIB := build/lib/paragpu
LIBEXEC := build/libexec/paragpu
SPECS := $(sort $(wildcard internal/plugins/*/*.spec))
THUNKS := internal/backend/native/thunks.gen.c

.PHONY: all programs gpu-tests demo test test-vm test-gpu test-race lint check-cases check-specs install clean FORCE
all:

# Guest libraries

HEADERS := $(wildcard guestlib/*.h) guestlib/core/host.h
SHARED = $(CC) $(CFLAGS) $(LDFLAGS) -std=gnu11 $(WARNINGS) -fPIC -fvisibility=hidden \
	'-ffile-prefix-map=$(CURDIR)=.' \
	-Iguestlib -I$(GEN) -shared -Wl,-z,defs,-z,nodelete -o $@

# The native functions of the libraries that have any.
NATIVE_cudart := guestlib/cudart.c guestlib/entry_points.c
NATIVE_cuda := guestlib/cuda.c

# $(1) is the spec's name and $(2) its soname. $(3) is .12 for CUDA 12's, which has no link name.
define guest_library
all: $(LIB)/$(2)
$(LIB)/$(2): $(GEN)/libraries.gen.mk $(NATIVE_$(1)) $(LIB)/libparagpu.so.1
	$$(SHARED) -Wl,-Bsymbolic,-soname,$(2),--version-script,$(GEN)/$(1)$(3).gen.map,-rpath,'$$$$ORIGIN' \
		$(if $(3),-DPG_RELEASE=12090) $(GEN)/$(1)$(3).gen.c $(NATIVE_$(1)) $(LIB)/libparagpu.so.1
	$(if $(3),,ln -sf $(2) $(LIB)/lib$(1).so)
GUEST_LIBRARIES += $(LIB)/$(2)
endef

ifneq ($(MAKECMDGOALS),clean)
-include $(GEN)/libraries.gen.mk
endif
all: $(GEN)/libraries.gen.mk

$(GEN)/libraries.gen.mk: $(SPECS) $(wildcard internal/plugins/*/*.exports) $(wildcard internal/plugins/generate/* internal/plugins/spec/*.go)
	@mkdir -p $(GEN) $(LIB)
	$(GO) run ./cmd/paragpu-generate $(GEN) $(THUNKS) $(SPECS)

$(LIB)/libparagpu.so.1: $(addprefix guestlib/,loader.c descriptors.c registry.c imports.c report.c) $(HEADERS)
	$(SHARED) -Wl,-soname,libparagpu.so.1 $(filter %.c,$^) -ldl -pthread

$(LIB)/libparagpu-audit.so: $(wildcard guestlib/audit/*) $(GEN)/libraries.gen.mk $(HEADERS)
	$(SHARED) $(filter %.c,$^) -ldl

# Go programs. Go knows best whether they are up to date.

# A Go runtime that shares its process must not use signals to preempt. The
# core must also keep the stacks that it grows for the program's signal
# handlers, and must not call dlopen, as the C resolver would.
GO_BUILD = $(GO) build -trimpath -tags netgo,osusergo -o $@
GO_LINK = -s -X paragpu/internal/install.Release=$(RELEASE)
GO_COHABIT = $(GO_LINK) -X runtime.godebugDefault=asyncpreemptoff=1

build/bin/paragpu: FORCE
	$(GO_BUILD) -ldflags '$(GO_LINK)' ./cmd/paragpu

$(LIBEXEC)/paragpu-plugin: $(GEN)/libraries.gen.mk FORCE
	$(GO_BUILD) -ldflags '$(GO_COHABIT)' ./cmd/paragpu-plugin

# By these names, a foreign plugin's library finds the software device in place of NVIDIA's.
SOFTWARE_NAMES := libcuda.so.1 libcudart.so.13 libcublas.so.13 libcufft.so.12

$(LIBEXEC)/libparagpu-software.so: FORCE
	$(GO_BUILD) -buildmode c-shared -ldflags '$(GO_COHABIT)' ./cmd/paragpu-software
	for name in $(SOFTWARE_NAMES); do ln -sf $(@F) $(@D)/$$name; done

$(LIB)/libparagpu-core.so: FORCE
	$(GO_BUILD) -buildmode c-shared -ldflags '$(GO_COHABIT),gcshrinkstackoff=1' ./guestlib/core

build/bin/denoise: $(GUEST_LIBRARIES) FORCE
	LIBRARY_PATH='$(B)/lib/paragpu' $(GO_BUILD) -ldflags -s ./examples/denoise

all: build/bin/paragpu build/bin/denoise $(LIBEXEC)/paragpu-plugin $(LIBEXEC)/libparagpu-software.so \
	$(LIB)/libparagpu-core.so $(LIB)/libparagpu-audit.so

include guestlib/nvml/nvml.mk

# Test programs: ordinary CUDA programs in C, which run on NVIDIA's libraries too.

PROGRAMS := $(patsubst tests/programs/%.c,build/tests/%,$(wildcard tests/programs/*.c))

build/tests/%: tests/programs/%.c $(wildcard tests/programs/*.h) tests/programs/kernels.ptx | $(GUEST_LIBRARIES)
	@mkdir -p $(@D)
	$(CC) -O1 -g -std=gnu2x $(WARNINGS) -Wa,-Itests/programs -o $@ $< \
		-L$(LIB) -Wl,--as-needed -lcudart -lcuda -lcublas -lcufft -ldl -lm -pthread

programs: $(PROGRAMS)
	cp tests/programs/*.expected build/tests

build/tests/nodriver.so: tests/gpu/nodriver/nodriver.c
	@mkdir -p $(@D)
	$(CC) -O1 $(WARNINGS) -shared -fPIC -o $@ $< -pthread

# Cases that need NVIDIA's compiler. Each has code for Hopper, and PTX for any other GPU.
NVCC ?= nvcc
NVCC_FLAGS := -std=c++17 -O1 -Wno-deprecated-declarations -Xlinker -s \
	-gencode=arch=compute_75,code=compute_75 -gencode=arch=compute_90,code=sm_90
CUDA_PROGRAMS := $(patsubst tests/cuda/%.cu,build/tests/cuda/%,$(wildcard tests/cuda/*.cu))

build/tests/cuda/%: tests/cuda/%.cu $(wildcard tests/cuda/*.cuh) | $(GUEST_LIBRARIES)
	@mkdir -p $(@D)
	$(NVCC) $(NVCC_FLAGS) -cudart shared -I'$(CUDNN_INCLUDE)' -o $@ $< -L$(LIB) -Xlinker -rpath-link=$(LIB),--as-needed \
		$(patsubst %,-l%,$(filter-out cudart,$(notdir $(SPECS:.spec=))))

# Making PTX checks the types in host code too, in a third of the time that a build takes.
check-cases: $(CUDA_PROGRAMS:build/tests/cuda/%=$(GEN)/cases/%.ptx)
$(GEN)/cases/%.ptx: tests/cuda/%.cu $(wildcard tests/cuda/*.cuh)
	@mkdir -p $(@D)
	$(NVCC) -std=c++17 -Wno-deprecated-declarations -arch=compute_90 -I'$(CUDNN_INCLUDE)' -ptx -o $@ $<

include examples/tally/tally.mk
# NVCC12 names CUDA 12.8's or 12.9's nvcc. A static runtime needs its symbols.
ifdef NVCC12
gpu-tests: build/tests/cuda/cuda12_runtime
endif
build/tests/cuda/cuda12_runtime: tests/cuda12/runtime.cu tests/cuda/cases.cuh
	@mkdir -p $(@D)
	$(NVCC12) $(subst -Xlinker -s,,$(NVCC_FLAGS)) -o $@ $<

include tests/faults/faults.mk
include tests/frameworks/frameworks.mk
include tests/bench/bench.mk

# With this, build/ can be copied to a machine that has a GPU and no Go.
gpu-tests: all programs $(CUDA_PROGRAMS) build/tests/nodriver.so
	$(GO) test -trimpath -c -tags gpu -ldflags -s -o build/tests/gpu.test ./tests/gpu

# Commands

demo: all
	@if build/bin/paragpu gpus --local >/dev/null 2>&1; then \
		echo "Using this machine's GPU."; \
	else \
		echo "This machine has no usable GPU, so the software device stands in for one."; software=--software; \
	fi; \
	$(GO) run ./examples/denoise/demo build/demo build/bin/paragpu run --local $$software -- build/bin/denoise

# Tests use the built tree, which Go's cache of results cannot see.
GO_TEST = LIBRARY_PATH='$(B)/lib/paragpu' $(GO) test -trimpath -count 1

test: all programs
	$(GO_TEST) ./...

test-vm: all
	$(GO_TEST) -tags vm ./tests/vm/...

test-gpu: gpu-tests
	build/tests/gpu.test

test-race: all
	$(GO_TEST) -race ./internal/communicator/... ./internal/crew ./internal/backend/daemon/...

lint: $(GEN)/libraries.gen.mk
	$(GO) vet -tags vm,gpu ./...
	golangci-lint run

# CUDA is one or more folders of NVIDIA's headers.
check-specs:
	$(GO) run ./cmd/paragpu-spec check $(SPECS) $(addprefix --include ,$(CUDA))

# install replaces files rather than writing into them, which would crash a running program.
install: all
	install -D -t '$(DESTDIR)$(PREFIX)/bin' build/bin/paragpu build/bin/denoise
	install -D -t '$(DESTDIR)$(PREFIX)/libexec/paragpu' $(LIBEXEC)/paragpu-plugin $(LIBEXEC)/libparagpu-software.so
	cp -P --remove-destination $(addprefix $(LIBEXEC)/,$(SOFTWARE_NAMES)) '$(DESTDIR)$(PREFIX)/libexec/paragpu'
	install -d '$(DESTDIR)$(PREFIX)/lib/paragpu'
	cp -P --remove-destination $(LIB)/*.so* '$(DESTDIR)$(PREFIX)/lib/paragpu'
	install -D -m 644 -t '$(DESTDIR)$(PREFIX)/share/doc/paragpu' LICENSE README.md

clean:
	rm -rf build
