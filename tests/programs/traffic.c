/* Runs of calls that the real libraries do not wait in, for counting round trips. */
#include <stdatomic.h>

#include "cases.h"

enum { TIMES = 1000 };

CASE(launches) {
	int *p = device_ints(1);
	for (int i = 0; i < 10000; i++) {
		run(add, NULL, p, 1);
		NEED(cudaGetLastError());
	}
	show(fetch(p));
}

CASE(graph_launches) {
	int *p = device_ints(1);
	Stream stream = new_stream();
	Graph graph;
	GraphExec exec;
	NEED(cudaStreamBeginCapture(stream, 0));
	run(add, stream, p, 1);
	NEED(cudaStreamEndCapture(stream, &graph) || cudaGraphInstantiate(&exec, graph, 0));
	for (int i = 0; i < TIMES; i++) NEED(cudaGraphLaunch(exec, stream));
	NEED(cudaStreamSynchronize(stream));
	show(fetch(p));
}

CASE(driver_launches) {
	int *p = device_ints(1);
	void *module, *function;
	NEED(cuModuleLoadData(&module, kernels_ptx) || cuModuleGetFunction(&function, module, add));
	for (int i = 0; i < TIMES; i++) NEED(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, NULL, (void *[]){&p, &(int){1}}, NULL));
	show(fetch(p));
}

/* Frameworks ask these before nearly every launch. */
CASE(capture_and_context_queries) {
	int *p = device_ints(1);
	Stream stream = new_stream();
	for (int i = 0; i < TIMES; i++) {
		int capturing = -1;
		void *context = NULL;
		NEED(cudaStreamIsCapturing(i % 2 ? stream : NULL, &capturing) || cuCtxGetCurrent(&context));
		run(add, NULL, p, !capturing && context);
	}
	show(fetch(p));
}

CASE(uploads) {
	int *p = device_ints(TIMES), all[TIMES], sum = 0;
	for (int i = 0; i < TIMES; i++) NEED(i % 2 ? cudaMemcpy(p + i, &i, 4, TO_DEVICE) : cudaMemcpyAsync(p + i, &i, 4, TO_DEVICE, NULL));
	NEED(cudaMemcpy(all, p, sizeof all, TO_HOST));
	for (int i = 0; i < TIMES; i++) sum += all[i] == i;
	show(sum);
}

CASE(memsets) {
	unsigned char *p = (void *)device_ints(TIMES), all[TIMES];
	int sum = 0;
	for (int i = 0; i < TIMES; i++) NEED(i % 2 ? cudaMemset(p + i, i % 255 + 1, 1) : cudaMemsetAsync(p + i, i % 255 + 1, 1, NULL));
	NEED(cudaMemcpy(all, p, sizeof all, TO_HOST));
	for (int i = 0; i < TIMES; i++) sum += all[i] == i % 255 + 1;
	show(sum);
}

CASE(streams_and_events) {
	int *p = device_ints(1);
	for (int i = 0; i < TIMES; i++) {
		Stream stream = new_stream();
		Event event;
		NEED(cudaEventCreate(&event));
		run(add, stream, p, 1);
		NEED(cudaEventRecord(event, stream));
		NEED(cudaStreamWaitEvent(NULL, event, 0));
		NEED(cudaEventDestroy(event));
		NEED(cudaStreamDestroy(stream));
	}
	show(fetch(p));
}

CASE(allocations) {
	int *all[TIMES], *sum = device_ints(1);
	for (int i = 0; i < TIMES; i++) NEED(cudaMalloc(&all[i], 8 + i % 500));
	for (int i = 0; i < TIMES; i++) {
		NEED(cudaMemcpy(all[i], &sum, sizeof sum, TO_DEVICE));
		run(add_indirect, NULL, all[i], 1);
	}
	show(fetch(sum));
}

/* Only the software device promises zeros, and has no other user to change the free memory. */
CASE(freed_blocks_are_used_again) {
	enum { SIZE = 4 << 20, WORDS = SIZE / 4 };
	size_t before, after, total_bytes;
	int *p, fresh = 0;
	NEED(cudaMemGetInfo(&before, &total_bytes));
	for (int i = 0; i < 20; i++) {
		NEED(cudaMalloc(&p, SIZE));
		fresh += fetch(p + WORDS - 1) == 0;
		NEED(cudaMemset(p, 1, SIZE) || cudaFree(p));
	}
	NEED(cudaMemGetInfo(&after, &total_bytes));
	show(fresh), show(before - after);
	NEED(cudaMalloc(&p, SIZE) || cudaFree(p));
	show(cudaMalloc(&p, before));
}

static float *device_float(float value) {
	float *p = (float *)device_ints(16);
	NEED(cudaMemcpy(p, &value, sizeof value, TO_DEVICE));
	return p;
}

static void show_float(const float *p) {
	float value;
	NEED(cudaMemcpy(&value, p, sizeof value, TO_HOST));
	show(value);
}

/* The factor is no part of the shape. */
CASE(blas_of_one_shape) {
	float *x = device_float(TIMES / 2);
	Blas blas;
	NEED(cublasCreate_v2(&blas));
	for (int i = 0; i <= TIMES; i++) NEED(cublasSscal_v2(blas, 1, &(float){i % 2 ? 0.5 : 2}, x, 1));
	show_float(x);
}

/* Nor are the addresses. */
CASE(fft_of_one_shape) {
	float *impulse = device_float(TIMES), (*out)[16] = (void *)device_ints(16 * TIMES);
	int plan;
	NEED(cufftPlan1d(&plan, 8, C2C, 1));
	for (int i = 0; i < TIMES; i++) NEED(cufftExecC2C(plan, impulse, out[i], FORWARD));
	show_float(&out[TIMES - 1][14]);
}

/* The second launch is queued, and no call follows to flush it. */
CASE(last_launch_runs) {
	volatile int *flag = pinned_ints(1);
	run(store, NULL, (void *)flag, 1);
	NEED(cudaDeviceSynchronize());
	run(store, NULL, (void *)flag, 42);
	while (*flag == 1) usleep(1000);
	show(*flag);
}

/* The guest cannot tell that the plan's stream has gone. Only the software device is sure to. */
CASE(queued_call_fails) {
	float *x = device_float(1);
	Stream stream = new_stream();
	int plan;
	NEED(cufftPlan1d(&plan, 8, C2C, 1));
	NEED(cufftSetStream(plan, stream));
	NEED(cufftExecC2C(plan, x, x, FORWARD));
	NEED(cudaStreamDestroy(stream));
	show(cufftExecC2C(plan, x, x, FORWARD));
	show(cudaDeviceSynchronize());
	show(cudaDeviceSynchronize());
	show(cufftExecC2C(plan, x, x, FORWARD) != 0);
}

/* As above, but among enough work that the worker is behind, and has it in a batch. */
CASE(batched_call_fails) {
	float *x = device_float(1);
	int *sum = device_ints(1), plan;
	Stream stream = new_stream();
	NEED(cufftPlan1d(&plan, 8, C2C, 1) || cufftSetStream(plan, stream) || cufftExecC2C(plan, x, x, FORWARD) || cudaStreamDestroy(stream));
	for (int i = 0; i < TIMES; i++) {
		run(add, NULL, sum, 1);
		if (i == TIMES / 2) show(cufftExecC2C(plan, x, x, FORWARD));
	}
	show(cudaDeviceSynchronize());
	show(fetch(sum));
}

static atomic_int host_function_runs, uploading;

/* It stays until the main thread is well into its uploads, and leaves a value for the stream's next copy. */
static void linger(void *value) {
	while (!uploading) usleep(1000);
	usleep(200000);
	*(int *)value = 42;
	host_function_runs++;
}

/* The uploads wait for a host function, whose end must reach the server although they were sent first. */
static void upload_behind_a_host_function(size_t size, size_t times, int async) {
	int *value = pinned_ints(1), *seen = device_ints(1);
	char *from = malloc(size * times), *back = malloc(size * times), *to = (char *)device_ints(size * times / 4);
	for (size_t i = 0; i < size * times; i++) from[i] = i % 251;
	NEED(cudaLaunchHostFunc(NULL, linger, value) || cudaMemcpyAsync(seen, value, 4, TO_DEVICE, NULL));
	uploading = 1;
	for (size_t at = 0; at < size * times; at += size)
		NEED(async ? cudaMemcpyAsync(to + at, from + at, size, TO_DEVICE, NULL) : cudaMemcpy(to + at, from + at, size, TO_DEVICE));
	if (async) NEED(cudaStreamSynchronize(NULL));
	show(host_function_runs), show(fetch(seen));
	NEED(cudaMemcpy(back, to, size * times, TO_HOST));
	show(memcmp(back, from, size * times));
}

CASE(host_function_before_a_small_upload) { upload_behind_a_host_function(4, 1, 0); }
CASE(host_function_before_a_large_upload) { upload_behind_a_host_function(8 << 20, 1, 0); }
CASE(host_function_before_a_backlog) { upload_behind_a_host_function(32 << 10, 2048, 1); }
