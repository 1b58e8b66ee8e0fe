// Loads the Go core on the first real call, and keeps the Go runtime and the
// program out of each other's way.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "paragpu.h"

__thread struct pg_thread pg_self;
_Atomic uint64_t pg_primary_states[PG_QUICK_DEVICES];

static struct {
  void (*start)(struct pg_host *host);
  uintptr_t (*start_thread)(struct pg_shared *shared);
  void (*end_thread)(uintptr_t thread);
  uint64_t (*call)(uintptr_t thread, uint32_t opcode, const uint64_t *args);
  bool (*add_foreign)(const char *soname, const char *spec);
  void (*forget_module)(uintptr_t thread, uintptr_t module);
} core;

static char core_path[PATH_MAX + sizeof "libparagpu-core.so"];
static pthread_once_t load_once = PTHREAD_ONCE_INIT;
static pthread_key_t thread_key;
static bool loaded;
// A child has none of the Go runtime's threads, so entering it would hang.
static atomic_bool load_begun, forked;

// Blocks the signals that come from outside the thread.
static sigset_t block_signals(void) {
  static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
  sigset_t blocked, before;
  sigfillset(&blocked);
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) sigdelset(&blocked, faults[i]);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  return before;
}

static void end_thread(void *unused) {
  (void)unused;
  if (forked) return;
  // Go may have let go of this thread already, and would lend it a small stack.
  sigset_t mask = block_signals();
  core.end_thread(pg_self.core);
  pg_self.core = pg_self.shared.context = 0;
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

// The function ignores the words that it does not take. CUDA forbids it to
// call back in, and here that could wait for the function itself.
static uint64_t call_back(uint64_t function, uint64_t a, uint64_t b, uint64_t c) {
  pg_self.in_callback = true;
  uint64_t result = ((uint64_t (*)(uint64_t, uint64_t, uint64_t))function)(a, b, c);
  pg_self.in_callback = false;
  return result;
}

// Runs with signals blocked. Go's own threads inherit that mask, so they
// neither take a signal that the program means to sigwait for nor run its
// handlers on their small stacks.
static void load(void) {
  load_begun = true;
  // Go takes SIGURG and raises the limit on open files. The core needs neither.
  struct sigaction urgent;
  struct rlimit files;
  sigaction(SIGURG, NULL, &urgent);
  getrlimit(RLIMIT_NOFILE, &files);

  void *library = dlopen(core_path, RTLD_NOW | RTLD_LOCAL);
  loaded = library && (core.start = dlsym(library, "paragpu_start")) &&
           (core.start_thread = dlsym(library, "paragpu_start_thread")) &&
           (core.end_thread = dlsym(library, "paragpu_end_thread")) &&
           (core.call = dlsym(library, "paragpu_call")) &&
           (core.add_foreign = dlsym(library, "paragpu_add_foreign")) &&
           (core.forget_module = dlsym(library, "paragpu_forget_module"));
  if (!loaded) {
    fprintf(stderr, "paragpu: cannot load the guest core: %s; install paragpu's guest libraries again\n", dlerror());
    return;
  }
  pthread_key_create(&thread_key, end_thread);
  char *imports = pg_list_imports();
  core.start(&(struct pg_host){(void *)pg_primary_states, pg_stats, imports ? imports : "", pg_find_symbol, pg_close_in_child, call_back});
  free(imports);

  // Only now is Go's start-up, which runs on a thread of its own, surely over.
  sigaction(SIGURG, &urgent, NULL);
  setrlimit(RLIMIT_NOFILE, &files);
}

static bool start_thread(void) {
  if (forked) {
    static atomic_flag told = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&told))
      fputs("paragpu: a forked child cannot use CUDA once its parent has; fork before the first CUDA call, or exec\n", stderr);
    return false;
  }
  // The core makes the thread's Go stack big enough for a signal handler.
  // Until it has, none may run.
  sigset_t mask = block_signals();
  pthread_once(&load_once, load);
  if (loaded) {
    pg_self.core = core.start_thread(&pg_self.shared);
    pthread_setspecific(thread_key, &pg_self);
  }
  pthread_sigmask(SIG_SETMASK, &mask, NULL);
  return loaded;
}

uint64_t pg_call(uint32_t opcode, const uint64_t *args, uint64_t fallback, uint64_t forbidden) {
  pg_count(opcode);
  if (pg_self.in_callback) return forbidden;
  if (!pg_self.core && !start_thread()) return fallback;
  return core.call(pg_self.core, opcode, args);
}

uint64_t pg_call_foreign(struct pg_foreign *library, uint32_t opcode, const uint64_t *args, uint64_t fallback, uint64_t forbidden) {
  enum { UNKNOWN, ADDED, REFUSED };
  if (pg_self.in_callback) return forbidden;
  if (!pg_self.core && !start_thread()) return fallback;
  // Threads that race here get the same answer.
  if (library->state == UNKNOWN) library->state = core.add_foreign(library->soname, library->spec) ? ADDED : REFUSED;
  return library->state == ADDED ? pg_call(opcode, args, fallback, forbidden) : fallback;
}

void pg_forget_module(struct pg_module *module) {
  if (!forked && (pg_self.core || start_thread())) core.forget_module(pg_self.core, (uintptr_t)module);
}

static void after_fork(void) {
  forked = load_begun;
  pg_self.core = 0;
  pg_self.device_known = false;
}

// The path is fixed now, since the program may change directory before it calls.
__attribute__((constructor)) static void prepare(void) {
  Dl_info self;
  if (dladdr(&core, &self) && realpath(self.dli_fname, core_path)) *(strrchr(core_path, '/') + 1) = '\0';
  strcat(core_path, "libparagpu-core.so");
  pthread_atfork(NULL, NULL, after_fork);
}
