/* Prints the most operations a second that one x64 core can do, in float32 and then in int8: multiplications and
 * additions in registers, with no memory in the way. */
#include <immintrin.h>
#include <stdio.h>
#include <time.h>

#if defined(__AVX512VNNI__)
typedef __m512 reals;
typedef __m512i wholes;
#define DOT(sum, a, b, ones) _mm512_dpbusd_epi32(sum, a, b)
#else
typedef __m256 reals;
typedef __m256i wholes;
#define DOT(sum, a, b, ones) _mm256_add_epi32(sum, _mm256_madd_epi16(_mm256_maddubs_epi16(a, b), ones))
#endif

enum { SUMS = 12, STEPS = 4000000, TRIALS = 20 };

/* Keeps the compiler from knowing a value, and so from leaving out the work. */
#define HIDE(value) __asm__ volatile("" : "+v"(value))

static void in_float32(void) {
  reals sums[SUMS] = {0}, a = {0};
  for (int step = 0; step < STEPS; step++) {
#pragma GCC unroll 12
    for (int i = 0; i < SUMS; i++) {
      HIDE(a);
      sums[i] += a * a;
      HIDE(sums[i]);
    }
  }
}

static void in_int8(void) {
  wholes sums[SUMS] = {0}, a = {0}, ones = {0};
  HIDE(ones);
  for (int step = 0; step < STEPS; step++) {
#pragma GCC unroll 12
    for (int i = 0; i < SUMS; i++) {
      HIDE(a);
      sums[i] = DOT(sums[i], a, a, ones);
      HIDE(sums[i]);
    }
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static double rate(void (*work)(void), int lanes) {
  double best = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    double start = now();
    work();
    double reached = 2.0 * lanes * SUMS * STEPS / (now() - start);
    best = reached > best ? reached : best;
  }
  return best;
}

int main(void) {
  printf("%.0f\n", rate(in_float32, sizeof(reals) / sizeof(float)));
  printf("%.0f\n", rate(in_int8, sizeof(wholes)));
}
