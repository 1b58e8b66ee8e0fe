// The GVirtuS cuFFT study's figures, for the very pass of denoise.cu. With no argument it prints, at each size, the time
// of a warm pass and of that pass's copies. `study SIDE` makes one cold pass, for timing from outside.
// nvcc -O2 -arch=sm_90 -cudart shared study.cu -lcufft
#include <cuda_runtime.h>

#include <chrono>

static bool timing;
static double copying;

static double milliseconds() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The waits keep earlier work out of a copy's time, and all of the copy in it.
static int timed_copy(void *to, const void *from, size_t size, cudaMemcpyKind kind) {
  if (!timing) return cudaMemcpy(to, from, size, kind);
  if (int e = cudaDeviceSynchronize()) return e;
  double t = milliseconds();
  int e = cudaMemcpy(to, from, size, kind) ?: cudaDeviceSynchronize();
  copying += milliseconds() - t;
  return e;
}

#define cudaMemcpy timed_copy
#include "denoise.cuh"

int main(int argc, char **argv) {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  if (argc > 1) {
    int side = atoi(argv[1]);
    if (side < 5 || side > 16384) return fputs("usage: study [SIDE], with SIDE from 5 to 16384\n", stderr), 2;
    Problem p(side);
    denoise(side, p.in, p.mask, p.out);
    p.check();
    return 0;
  }
  timing = true;
  for (int side : SIDES) {
    Problem p(side);
    std::vector<double> passes, copies;
    for (int round = 0; round < (side > 4096 ? 2 : 6); round++) {
      copying = 0;
      double t = milliseconds();
      denoise(side, p.in, p.mask, p.out);
      if (round) passes.push_back(milliseconds() - t), copies.push_back(copying);
    }
    p.check();
    printf("study-%d-pass %.3f ms\nstudy-%d-copies %.3f ms\n", side, median(passes), side, median(copies));
  }
}
