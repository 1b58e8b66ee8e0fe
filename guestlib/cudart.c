// The runtime's native functions: those that only touch a thread's own state,
// and those that nvcc's generated code calls to register kernels.
#include "libraries.gen.h"
#include "paragpu.h"

enum { INITIALIZATION_ERROR = 3, INVALID_CONFIGURATION = 9, MISSING_CONFIGURATION = 52, NOT_PERMITTED = 800 };

static int32_t call_with(uint32_t opcode, const void *address) {
  return pg_runtime_status(pg_call(opcode, &(uint64_t){(uintptr_t)address}, INITIALIZATION_ERROR, NOT_PERMITTED));
}

PG_EXPORT int32_t cudaPeekAtLastError(void) {
  pg_count(PG_OP_cudaPeekAtLastError);
  return pg_self.last_error;
}

PG_EXPORT int32_t cudaGetLastError(void) {
  pg_count(PG_OP_cudaGetLastError);
  int32_t error = pg_self.last_error;
  pg_self.last_error = 0;
  return error;
}

PG_EXPORT int32_t cudaGetDevice(int32_t *device) {
  if (pg_self.device_known && device) {
    pg_count(PG_OP_cudaGetDevice);
    *device = pg_self.shared.device;
    return 0;
  }
  int32_t status = call_with(PG_OP_cudaGetDevice, device);
  pg_self.device_known = status == 0;
  return status;
}

struct channel_format {
  int32_t x, y, z, w, kind;
};

PG_EXPORT struct channel_format cudaCreateChannelDesc(int32_t x, int32_t y, int32_t z, int32_t w, int32_t kind) {
  pg_count(PG_OP_cudaCreateChannelDesc);
  return (struct channel_format){x, y, z, w, kind};
}

PG_EXPORT uint32_t __cudaPushCallConfiguration(struct pg_dim3 grid, struct pg_dim3 block, uint64_t shared, void *stream) {
  pg_count(PG_OP___cudaPushCallConfiguration);
  if (pg_self.depth == PG_MAX_CONFIGURATIONS) return pg_runtime_status(INVALID_CONFIGURATION);
  pg_self.configurations[pg_self.depth++] = (struct pg_configuration){grid, block, shared, stream};
  return 0;
}

PG_EXPORT int32_t __cudaPopCallConfiguration(struct pg_dim3 *grid, struct pg_dim3 *block, uint64_t *shared, void **stream) {
  pg_count(PG_OP___cudaPopCallConfiguration);
  if (pg_self.depth == 0) return pg_runtime_status(MISSING_CONFIGURATION);
  const struct pg_configuration *top = &pg_self.configurations[--pg_self.depth];
  *grid = top->grid, *block = top->block, *shared = top->shared, *stream = top->stream;
  return 0;
}

// The function's address serves as its handle; the launch finds the kernel by it.
PG_EXPORT int32_t __cudaGetKernel(const void **kernel, const void *function) {
  pg_count(PG_OP___cudaGetKernel);
  *kernel = function;
  return 0;
}

PG_EXPORT struct pg_module *__cudaRegisterFatBinary(const void *wrapper) {
  pg_count(PG_OP___cudaRegisterFatBinary);
  return pg_add_module(wrapper);
}

// The arguments after the name are not needed.
PG_EXPORT void __cudaRegisterFunction(struct pg_module *module, const void *function, const char *unused, const char *name) {
  (void)unused;
  pg_count(PG_OP___cudaRegisterFunction);
  pg_add_symbol(module, function, name, PG_KERNEL);
}

PG_EXPORT void __cudaRegisterVar(struct pg_module *module, const void *variable, const char *unused, const char *name) {
  (void)unused;
  pg_count(PG_OP___cudaRegisterVar);
  pg_add_symbol(module, variable, name, PG_VARIABLE);
}

// The program's code reaches a managed variable through a pointer, and asks for
// __cudaInitModule before it first does.
PG_EXPORT void __cudaRegisterManagedVar(struct pg_module *module, void **pointer, const char *unused, const char *name) {
  (void)unused;
  pg_count(PG_OP___cudaRegisterManagedVar);
  pg_add_symbol(module, pointer, name, PG_MANAGED);
}

PG_EXPORT char __cudaInitModule(struct pg_module *module) {
  const void *pointer;
  for (size_t next = 0; (pointer = pg_next_managed(module, &next));) {
    call_with(PG_OP___cudaInitModule, pointer);
    if (!*(void *const *)pointer) return false;
  }
  return true;
}

// A module is sent when one of its kernels is first used.
PG_EXPORT void __cudaRegisterFatBinaryEnd(void) { pg_count(PG_OP___cudaRegisterFatBinaryEnd); }

PG_EXPORT void __cudaUnregisterFatBinary(struct pg_module *module) {
  pg_count(PG_OP___cudaUnregisterFatBinary);
  pg_remove_module(module);
}
