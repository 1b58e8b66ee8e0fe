// Answers to the spec lines that are marked quick, from what the core has left
// for C to read. Each returns false if the call must go to the core after all.
#pragma once

#include "paragpu.h"

static inline bool pg_may_answer(void) { return pg_self.core && !pg_self.in_callback; }

static inline bool pg_quick_cuCtxGetCurrent(const uint64_t *args) {
  if (!pg_may_answer() || !pg_self.shared.context || !args[0]) return false;
  *(uint64_t *)args[0] = pg_self.shared.context;
  return true;
}

static inline bool pg_quick_cuDevicePrimaryCtxGetState(const uint64_t *args) {
  uint32_t device = (uint32_t)args[0];
  if (!pg_may_answer() || device >= PG_QUICK_DEVICES || !args[1] || !args[2]) return false;
  uint64_t state = atomic_load_explicit(&pg_primary_states[device], memory_order_acquire);
  if (!state) return false;
  *(uint32_t *)args[1] = (uint32_t)state;
  *(int32_t *)args[2] = state >> 32 & 1;
  return true;
}
