// The pass that denoise.cu and study.cu time, with its input and its check.
#pragma once

#include <cuda_runtime.h>
#include <cufft.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define OK(call) do { if (int e = (call)) { printf("FAILED %s: %d\n", #call, e); exit(1); } } while (0)

using Image = std::vector<cufftComplex>;

__global__ void multiply(cufftComplex *a, const cufftComplex *b, size_t n) {
  size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (i < n) a[i] = {(a[i].x * b[i].x - a[i].y * b[i].y) / n, (a[i].x * b[i].y + a[i].y * b[i].x) / n};
}

static void denoise(int side, const Image &in, const Image &mask, Image &out) {
  size_t n = in.size(), bytes = n * sizeof in[0];
  cufftComplex *a, *b;
  cufftHandle plan;
  OK(cudaMalloc(&a, bytes));
  OK(cudaMalloc(&b, bytes));
  OK(cudaMemcpy(a, in.data(), bytes, cudaMemcpyHostToDevice));
  OK(cudaMemcpy(b, mask.data(), bytes, cudaMemcpyHostToDevice));
  OK(cufftPlan2d(&plan, side, side, CUFFT_C2C));
  OK(cufftExecC2C(plan, a, a, CUFFT_FORWARD));
  OK(cufftExecC2C(plan, b, b, CUFFT_FORWARD));
  multiply<<<(n + 255) / 256, 256>>>(a, b, n);
  OK(cufftExecC2C(plan, a, a, CUFFT_INVERSE));
  OK(cudaMemcpy(out.data(), a, bytes, cudaMemcpyDeviceToHost));
  OK(cufftDestroy(plan));
  OK(cudaFree(a));
  OK(cudaFree(b));
}

static const int SIDES[] = {512, 1024, 2048, 10000};

struct Problem {
  const float taps[5] = {1 / 16.f, 4 / 16.f, 6 / 16.f, 4 / 16.f, 1 / 16.f};
  int side;
  Image in, mask, out;

  explicit Problem(int side) : side(side), in((size_t)side * side), mask(in.size()), out(in.size()) {
    unsigned seed = 1;
    for (auto &p : in) p.x = ((seed = seed * 1664525 + 1013904223) >> 8) / 16777216.f;
    for (int k = 0; k < 25; k++) mask[at(k / 5 - 2, k % 5 - 2)].x = taps[k / 5] * taps[k % 5];
  }

  size_t at(int y, int x) const { return (size_t)((y + side) % side) * side + (x + side) % side; }

  void check() const {
    for (int y = 0, x = side - 1; y < side; y++, x--) {  // against the direct convolution
      float want = 0;
      for (int k = 0; k < 25; k++) want += taps[k / 5] * taps[k % 5] * in[at(y + k / 5 - 2, x + k % 5 - 2)].x;
      OK(!(fabsf(out[at(y, x)].x - want) < 1e-4f));
    }
  }
};

static double median(std::vector<double> v) {
  std::sort(v.begin(), v.end());
  return v[v.size() / 2];
}
