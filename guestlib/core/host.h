// What the C side and the Go core know of each other.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A registered kernel or variable.
struct pg_symbol {
  uintptr_t module;   // identifies it until the core is told to forget it
  uintptr_t wrapper;  // what __cudaRegisterFatBinary was given
  const char *name;
  bool variable;
};

// The part of a thread's state that the core writes.
struct pg_shared {
  uint64_t context;
  int32_t device;
};

struct pg_host {
  void *primary_states;
  void *stats;
  // The symbols that loaded modules import and that may be NVIDIA's, one to a
  // line. The program's own come first, and an empty line ends them.
  const char *imports;
  bool (*find_symbol)(uintptr_t address, struct pg_symbol *found);
  void (*close_in_child)(int fd);
  uint64_t (*call_back)(uint64_t function, uint64_t a, uint64_t b, uint64_t c);
};
