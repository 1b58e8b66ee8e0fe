/* What the test programs need of the runtime, so that they build with no file of NVIDIA's. */
#pragma once

#include <stddef.h>

typedef void *Stream, *Event, *Library;
typedef struct { unsigned x, y, z; } dim3;
typedef struct { int type, device; void *on_device, *on_host; long reserved[8]; } PointerAttributes;
enum { HOST_TO_HOST, TO_DEVICE, TO_HOST, DEVICE_TO_DEVICE, BY_ADDRESS };
enum { NON_BLOCKING = 1, NOT_READY = 600, MAX_DYNAMIC_SHARED = 8 };
#define PER_THREAD ((Stream)2)

int cudaGetLastError(void), cudaPeekAtLastError(void), cudaRuntimeGetVersion(int *), cudaDriverGetVersion(int *);
const char *cudaGetErrorName(int), *cudaGetErrorString(int);

int cudaGetDeviceCount(int *), cudaGetDevice(int *), cudaSetDevice(int), cudaDeviceSynchronize(void),
	cudaGetDeviceProperties(void *, int), cudaDeviceGetAttribute(int *, int, int), cudaDeviceGetPCIBusId(char *, int, int),
	cudaDeviceGetStreamPriorityRange(int *, int *), cudaDeviceGetLimit(size_t *, int), cudaDeviceSetLimit(int, size_t),
	cudaGetDeviceFlags(unsigned *), cudaSetDeviceFlags(unsigned);

/* The first argument of an allocator is any pointer's address. */
int cudaMalloc(void *, size_t), cudaMallocPitch(void *, size_t *, size_t, size_t), cudaFree(void *),
	cudaMallocManaged(void *, size_t, unsigned), cudaMallocHost(void *, size_t), cudaHostAlloc(void *, size_t, unsigned), cudaFreeHost(void *),
	cudaHostRegister(void *, size_t, unsigned), cudaHostGetDevicePointer(void *, void *, unsigned), cudaHostGetFlags(unsigned *, void *),
	cudaMemGetInfo(size_t *, size_t *), cudaPointerGetAttributes(PointerAttributes *, const void *);

int cudaMemcpy(void *, const void *, size_t, int), cudaMemcpyAsync(void *, const void *, size_t, int, Stream),
	cudaMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t, int),
	cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, int, Stream),
	cudaMemset(void *, int, size_t), cudaMemsetAsync(void *, int, size_t, Stream),
	cudaMemset2D(void *, size_t, int, size_t, size_t), cudaMemset2DAsync(void *, size_t, int, size_t, size_t, Stream);

int cudaGetSymbolAddress(void *, const void *), cudaGetSymbolSize(size_t *, const void *),
	cudaMemcpyToSymbol(const void *, const void *, size_t, size_t, int), cudaMemcpyFromSymbol(void *, const void *, size_t, size_t, int),
	cudaMemcpyToSymbolAsync(const void *, const void *, size_t, size_t, int, Stream),
	cudaMemcpyFromSymbolAsync(void *, const void *, size_t, size_t, int, Stream);

/* What nvcc --default-stream per-thread calls instead. */
int cudaMemcpy_ptds(void *, const void *, size_t, int), cudaMemsetAsync_ptsz(void *, int, size_t, Stream), cudaStreamQuery_ptsz(Stream),
	cudaStreamSynchronize_ptsz(Stream), cudaLaunchKernel_ptsz(const void *, dim3, dim3, void **, size_t, Stream);

int cudaStreamCreate(Stream *), cudaStreamCreateWithFlags(Stream *, unsigned), cudaStreamCreateWithPriority(Stream *, unsigned, int),
	cudaStreamDestroy(Stream), cudaStreamSynchronize(Stream), cudaStreamQuery(Stream), cudaStreamWaitEvent(Stream, Event, unsigned),
	cudaStreamGetFlags(Stream, unsigned *), cudaStreamGetPriority(Stream, int *);

int cudaEventCreate(Event *), cudaEventCreateWithFlags(Event *, unsigned), cudaEventDestroy(Event), cudaEventRecord(Event, Stream),
	cudaEventQuery(Event), cudaEventSynchronize(Event), cudaEventElapsedTime(float *, Event, Event);

int cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, Stream), cudaFuncGetAttributes(void *, const void *),
	cudaFuncSetAttribute(const void *, int, int),
	cudaLibraryLoadData(Library *, const void *, void *, void *, unsigned, void *, void *, unsigned),
	cudaLibraryGetKernel(void **, Library, const char *), cudaLibraryUnload(Library);

typedef void *Graph, *GraphExec;
typedef struct { unsigned char bytes[64]; } IpcHandle;
int cudaStreamBeginCapture(Stream, int), cudaStreamEndCapture(Stream, Graph *), cudaStreamIsCapturing(Stream, int *),
	cudaGraphInstantiate(GraphExec *, Graph, unsigned long long), cudaGraphLaunch(GraphExec, Stream),
	cudaLaunchHostFunc(Stream, void (*)(void *), void *),
	cudaIpcGetMemHandle(IpcHandle *, void *), cudaIpcOpenMemHandle(void *, IpcHandle, unsigned), cudaIpcCloseMemHandle(void *);

void **__cudaRegisterFatBinary(void *), __cudaRegisterFatBinaryEnd(void **), __cudaUnregisterFatBinary(void **),
	__cudaRegisterFunction(void **, const void *, const char *, const char *, int, void *, void *, void *, void *, void *),
	__cudaRegisterVar(void **, const void *, const char *, const char *, int, size_t, int, int);
int __cudaPushCallConfiguration(dim3, dim3, size_t, Stream), __cudaPopCallConfiguration(dim3 *, dim3 *, size_t *, Stream *),
	__cudaGetKernel(void **, const void *), __cudaLaunchKernel(void *, dim3, dim3, void **, size_t, Stream);

/* A few calls of the other libraries, for cases that mix them. libraries.h has them all. */
typedef void *Blas;
enum { C2C = 0x29, FORWARD = -1 };
int cuInit(unsigned), cuDevicePrimaryCtxRetain(void **, int), cuDevicePrimaryCtxSetFlags_v2(int, unsigned),
	cuDevicePrimaryCtxGetState(int, unsigned *, int *), cuCtxSetCurrent(void *);
int cuCtxGetCurrent(void **), cuModuleLoadData(void **, const void *), cuModuleGetFunction(void **, void *, const char *),
	cuLaunchKernel(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Stream, void **, void **);
int cublasCreate_v2(Blas *), cublasDestroy_v2(Blas), cublasSetStream_v2(Blas, Stream), cublasSetPointerMode_v2(Blas, int),
	cublasSscal_v2(Blas, int, const float *, float *, int), cublasSdot_v2(Blas, int, const float *, int, const float *, int, float *),
	cufftPlan1d(int *, int, int, int), cufftSetStream(int, Stream), cufftExecC2C(int, void *, void *, int), cufftDestroy(int);
