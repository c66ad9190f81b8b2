/* Checks for the C tests. Each test program includes this first, and its main returns finish(). */
#ifndef HARNESS_H
#define HARNESS_H

#define _POSIX_C_SOURCE 200809L
#include <queens.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == QUEENS_OK)
/* The call fails with this status, and the last error contains these words. */
#define CHECK_FAILS(call, status, words) CHECK((call) == (status) && strstr(queens_last_error(), (words)) != NULL)
#define CHECK_INVALID(call, words) CHECK_FAILS(call, QUEENS_INVALID_ARGUMENT, words)

static unsigned long checks_passed;

static inline void check(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", file, line, condition, queens_last_error());
        exit(1);
    }
    checks_passed++;
}

static inline int finish(void) {
    printf("%lu checks passed\n", checks_passed);
    return 0;
}

static inline queens_problem *new_problem(uint32_t n) {
    queens_problem *problem;
    CHECK_OK(queens_problem_new(n, &problem));
    return problem;
}

/* The total of a problem, which must fit 64 bits. */
static inline uint64_t count_of(const queens_problem *problem) {
    queens_total total;
    CHECK_OK(queens_problem_count(problem, &total));
    CHECK(total.high == 0);
    return total.low;
}

static inline int is_square(queens_square square, uint32_t row, uint32_t col) {
    return square.row == row && square.col == col;
}

#endif
