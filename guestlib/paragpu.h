// The interface of libparagpu.so.1, which every guest library is built on.
// It is private: the libraries of one release are installed together.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/host.h"

#define PG_EXPORT __attribute__((visibility("default")))

// Deep enough for launches nested in another's arguments.
enum { PG_MAX_CONFIGURATIONS = 16 };

struct pg_dim3 {
  uint32_t x, y, z;
};

// What <<<>>> hands from the caller to the kernel's stub.
struct pg_configuration {
  struct pg_dim3 grid, block;
  uint64_t shared;
  void *stream;
};

// A thread's state. The hottest calls only read it, and never enter Go.
struct pg_thread {
  struct pg_shared shared;
  uintptr_t core;     // its counterpart in the core, or 0
  bool device_known;  // the core has confirmed that there is one
  bool in_callback;
  int32_t last_error;
  uint32_t depth;
  struct pg_configuration configurations[PG_MAX_CONFIGURATIONS];
};

PG_EXPORT extern __thread struct pg_thread pg_self;

// By ordinal: the flags, a bit above them if it is active, and the top bit. Zero is unknown.
enum { PG_QUICK_DEVICES = 64 };
PG_EXPORT extern _Atomic uint64_t pg_primary_states[PG_QUICK_DEVICES];

// One function's row of counters, as internal/stats lays them out.
struct pg_counters {
  _Atomic uint64_t calls, round_trips, sent, received;
};

enum { PG_LIBRARIES = 64, PG_FUNCTIONS = 2048 };

// Null unless PARAGPU_STATS names a table.
PG_EXPORT extern struct pg_counters (*pg_stats)[PG_FUNCTIONS];

static inline void pg_count(uint32_t opcode) {
  if (pg_stats) atomic_fetch_add_explicit(&pg_stats[opcode >> 16][opcode % PG_FUNCTIONS].calls, 1, memory_order_relaxed);
}

// Runs a call in the core, which it loads first if need be. Where there can be
// no core it returns fallback, and within a callback forbidden.
PG_EXPORT uint64_t pg_call(uint32_t opcode, const uint64_t *args, uint64_t fallback, uint64_t forbidden);

// Reports whether code is in a library of NVIDIA's that is not served, and says so once for each.
PG_EXPORT bool pg_name_unserved(const void *code);

// The shims of foreign libraries are built apart, with their own copy of these declarations
// (internal/plugins/generate/foreign.tmpl). So these two and pg_unsupported must never change.
struct pg_foreign {
  const char *soname, *spec;
  atomic_int state;  // starts at zero
};

// Is pg_call for a library that the core learns from its spec, on the first call.
PG_EXPORT uint64_t pg_call_foreign(struct pg_foreign *library, uint32_t opcode, const uint64_t *args, uint64_t fallback, uint64_t forbidden);

// Names a function that is not served, the first time that it is called.
PG_EXPORT void pg_unsupported(uint32_t library, const char *name, atomic_flag *told);

// Records a status of the runtime for cudaGetLastError. "Not ready" is no failure.
static inline int32_t pg_runtime_status(uint64_t status) {
  if (status != 0 && status != 600) pg_self.last_error = (int32_t)status;
  return (int32_t)status;
}

static inline uint64_t pg_from_float(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static inline uint64_t pg_from_double(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

// The registry of the program's fat binaries, kernels and variables.
struct pg_module;
PG_EXPORT struct pg_module *pg_add_module(const void *wrapper);
enum pg_kind { PG_KERNEL, PG_VARIABLE, PG_MANAGED };
PG_EXPORT void pg_add_symbol(struct pg_module *module, const void *address, const char *name, enum pg_kind kind);
// Returns the address of the first managed symbol from *next on, and moves past it. At the end it returns null.
PG_EXPORT const void *pg_next_managed(struct pg_module *module, size_t *next);
PG_EXPORT void pg_remove_module(struct pg_module *module);

// The rest is shared among libparagpu's own files.

bool pg_find_symbol(uintptr_t address, struct pg_symbol *found);
void pg_forget_module(struct pg_module *module);
void pg_close_in_child(int fd);
// Returns the list that pg_host.imports describes, for the caller to free.
char *pg_list_imports(void);
