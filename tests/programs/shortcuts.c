/* Where paragpu gains speed by keeping, gathering or spreading work, the program must not be able to tell. */
#include "cases.h"

enum { MIB = 1 << 20 };

CASE(freed_memory_is_not_the_programs) {
	int *p = device_ints(MIB);
	show(cudaFree(p));
	show(cudaMemset(p, 0, 4)), show(cudaFree(p));
}

/* Freed memory goes back to the driver while a kernel is running, which must not wait for it. */
static void free_then_spin(int ask_for_memory) {
	int *flag = device_ints(1);
	size_t free_bytes, total_bytes;
	Stream waiter = new_stream(), setter = new_stream();
	load_kernels();
	NEED(cudaFree(device_ints(MIB)));
	launch(wait_for, ONE, ONE, 0, waiter, (void *[]){&flag});
	NEED(ask_for_memory ? cudaMemGetInfo(&free_bytes, &total_bytes) : usleep(1300000));
	run(store, setter, flag, 7);
	show(cudaStreamSynchronize(waiter)), show(fetch(flag));
}

CASE(memory_is_counted_beside_a_running_kernel) { free_then_spin(1); }
CASE(memory_expires_beside_a_running_kernel) { free_then_spin(0); }

CASE(memory_expires_during_a_capture) {
	int *sum = device_ints(1);
	Stream stream = new_stream();
	Graph graph;
	GraphExec exec;
	load_kernels();
	NEED(cudaFree(device_ints(MIB)) || cudaStreamBeginCapture(stream, 0));
	run(add, stream, sum, 2);
	usleep(1300000);
	run(add, stream, sum, 3);
	show(cudaStreamEndCapture(stream, &graph));
	NEED(cudaGraphInstantiate(&exec, graph, 0) || cudaGraphLaunch(exec, stream) || cudaStreamSynchronize(stream));
	show(fetch(sum));
}

/* The results are right only if every call runs in order, with its own arguments. */
CASE(a_backlog_keeps_its_order_and_its_arguments) {
	enum { STEPS = 3000 };
	int *out = device_ints(2 * STEPS), all[2 * STEPS], right = 0;
	Blas blas;
	NEED(cublasCreate_v2(&blas));
	for (int i = 0; i < STEPS; i++) {
		float three = 3, factor = i;
		NEED(cudaMemcpyAsync(out + i, &three, 4, TO_DEVICE, NULL));
		NEED(cublasSscal_v2(blas, 1, &factor, (float *)out + i, 1));
		NEED(cudaMemcpy(out + STEPS + i, &i, 4, TO_DEVICE));
		run(add, NULL, out + STEPS + i, 2 * i);
	}
	NEED(cudaMemcpy(all, out, sizeof all, TO_HOST));
	for (int i = 0; i < STEPS; i++) right += !memcmp(&all[i], &(float){3 * i}, 4) && all[STEPS + i] == 3 * i;
	show(right);
}

/* A synchronous upload waits for its stream, which the other stream's kernel does not. */
CASE(a_run_of_uploads_still_drains_its_stream) {
	enum { UPLOADS = 500 };
	int *sum = device_ints(1), *out = device_ints(UPLOADS), all[UPLOADS], right = 0;
	Stream other = new_stream();
	load_kernels();
	run(store, NULL, sum, 0), run(add, NULL, sum, 0), keep_busy(NULL, 0);
	keep_busy(NULL, 100), run(store, NULL, sum, 1);
	for (int i = 0; i < UPLOADS; i++) NEED(cudaMemcpy(out + i, &i, 4, TO_DEVICE));
	run(add, other, sum, 2);
	NEED(cudaDeviceSynchronize() || cudaMemcpy(all, out, sizeof all, TO_HOST));
	for (int i = 0; i < UPLOADS; i++) right += all[i] == i;
	show(fetch(sum)), show(right);
}

/* Goes up from one kind of memory and comes down to another, at sizes that no stripe divides. */
static void *copy_round(void *number) {
	const size_t size = 17 * MIB + 4099 * (size_t)number + 1;
	Stream stream = new_stream();
	char *device = (char *)device_ints(size / 4 + 1), *kinds[] = {malloc(size), (char *)pinned_ints(size / 4 + 1), malloc(size)};
	NEED(cudaHostRegister(kinds[2], size, 0));
	for (size_t i = 0; i < size; i++) kinds[0][i] = (i + (size_t)number) % 251;
	for (int from = 0; from < 3; from++) {
		char *to = kinds[(from + 1) % 3];
		memset(to, 0, size);
		NEED(cudaMemcpyAsync(device, kinds[from], size, TO_DEVICE, stream) || cudaMemcpyAsync(to, device, size, TO_HOST, stream));
		NEED(cudaStreamSynchronize(stream));
	}
	size_t wrong = 0;
	for (size_t i = 0; i < size; i++) wrong += kinds[0][i] != (char)((i + (size_t)number) % 251);
	return (void *)wrong;
}

CASE(threads_make_large_copies_at_once) {
	pthread_t threads[3];
	NEED(cudaFree(NULL));
	for (size_t i = 0; i < 3; i++) threads[i] = start_thread(copy_round, (void *)i);
	for (size_t i = 0; i < 3; i++) {
		void *wrong;
		NEED(pthread_join(threads[i], &wrong));
		show((size_t)wrong);
	}
}

/* Asks twice, since the second answer comes from elsewhere. */
static void show_state(void) {
	for (int i = 0; i < 2; i++) {
		unsigned flags = 99;
		int active = 99;
		void *context = &active;
		NEED(cuDevicePrimaryCtxGetState(0, &flags, &active) || cuCtxGetCurrent(&context));
		show(flags & 7), show(active), show(context != NULL);
	}
	show_text("|");
}

CASE(context_queries_follow_every_change) {
	enum { BLOCKING_SYNC = 4 };
	void *context;
	NEED(cuInit(0));
	show_state();
	NEED(cuDevicePrimaryCtxSetFlags_v2(0, BLOCKING_SYNC));
	show_state();
	NEED(cuDevicePrimaryCtxRetain(&context, 0) || cuCtxSetCurrent(context));
	show_state();
	NEED(cuCtxSetCurrent(NULL));
	show_state();
	show(cuDevicePrimaryCtxGetState(0, NULL, NULL)), show(cuDevicePrimaryCtxGetState(63, &(unsigned){0}, &(int){0})), show(cuCtxGetCurrent(NULL));
}
