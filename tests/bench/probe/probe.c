/* The workload of `bench footprint`, and one for `bench delay` that needs no PyTorch.
 * It obeys a line at a time, checks each result, and answers "done". */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "kernels.h"
#include "need.h"

/* The file that the argument names, by which a caller that is held up can be watched. probe.go has the same layout. */
static volatile struct board { uint64_t pid, queued, stop; } unshared, *board = &unshared;

static int *counter, launches;
static Stream stream;
static Event event;
static uint64_t *buffer;
static void *device_buffer;

static void count_one(void) {
	run(add, NULL, counter, 1);
	launches++;
}

static void check_count(void) {
	int seen;
	NEED(cudaMemcpy(&seen, counter, sizeof seen, TO_HOST));
	NEED(seen != launches);
}

static void start(void) {
	enum { NO_TIMING = 2 };
	NEED(cudaMalloc(&counter, sizeof *counter) || cudaMemset(counter, 0, sizeof *counter));
	NEED(cudaStreamCreateWithFlags(&stream, NON_BLOCKING) || cudaEventCreateWithFlags(&event, NO_TIMING) || cudaEventRecord(event, NULL));
	NEED(cudaStreamWaitEvent(stream, event, 0));
	for (int i = 0; i < 1000; i++) count_one();
	check_count();
}

/* A wait for an event that has passed reaches the worker and costs the GPU nothing. */
static void queue(uint64_t calls) {
	for (uint64_t i = 0; i < calls && !board->stop; i++, board->queued++) {
		if (i % 32 == 0) count_one();
		else NEED(cudaStreamWaitEvent(stream, event, 0));
	}
	NEED(cudaDeviceSynchronize());
	check_count();
}

/* Both buffers are resident from here on. */
static void allocate(size_t size) {
	NEED(!(buffer = malloc(size)));
	memset(buffer, 1, size);
	NEED(cudaMalloc(&device_buffer, size) || cudaMemset(device_buffer, 1, size) || cudaDeviceSynchronize());
}

static void copy(size_t size) {
	const size_t words = size / sizeof *buffer;
	for (size_t i = 0; i < words; i++) buffer[i] = i + size;
	NEED(cudaMemcpy(device_buffer, buffer, size, TO_DEVICE));
	memset(buffer, 0, size);
	NEED(cudaMemcpy(buffer, device_buffer, size, TO_HOST));
	for (size_t i = 0; i < words; i++) NEED(buffer[i] != i + size);
}

static void transform(void) {
	enum { POINTS = 1024 };
	float impulse[POINTS][2] = {{3}};
	void *data;
	int plan;
	NEED(cudaMalloc(&data, sizeof impulse) || cudaMemcpy(data, impulse, sizeof impulse, TO_DEVICE));
	NEED(cufftPlan1d(&plan, POINTS, C2C, 1) || cufftExecC2C(plan, data, data, FORWARD));
	NEED(cudaMemcpy(impulse, data, sizeof impulse, TO_HOST));
	NEED(impulse[POINTS - 1][0] != 3);
}

/* As a language model does, it reads each of 32 tokens before it starts on the next. */
static void generate(void) {
	for (int token = 0; token < 32; token++) {
		for (int i = 0; i < 10; i++) count_one();
		check_count();
	}
}

static void obey(const char *order) {
	size_t n;
	if (!strcmp(order, "nothing\n")) return;
	if (!counter) start();
	if (sscanf(order, "queue %zu", &n) == 1) queue(n);
	else if (sscanf(order, "allocate %zu", &n) == 1) allocate(n);
	else if (sscanf(order, "copy %zu", &n) == 1) copy(n);
	else if (!strcmp(order, "transform\n")) transform();
	else if (!strcmp(order, "generate\n")) generate();
	else NEED(strcmp(order, "start\n"));
}

int main(int argc, char **argv) {
	if (argc > 1) board = mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED, open(argv[1], O_RDWR), 0);
	NEED(board == MAP_FAILED);
	board->pid = getpid();
	for (char order[64]; fgets(order, sizeof order, stdin); fflush(stdout)) {
		obey(order);
		puts("done");
	}
}
