/* The problem handle: its constraints and its options. */
#include "harness.h"
#include <math.h>

static uint32_t state_of(const queens_problem *problem, uint32_t row, uint32_t col) {
    uint32_t state;
    CHECK_OK(queens_problem_get_square(problem, row, col, &state));
    return state;
}

static void squares(void) {
    queens_problem *problem = new_problem(8), *copy;
    CHECK(queens_problem_size(problem) == 8);
    CHECK_OK(queens_problem_place(problem, 3, 3));
    CHECK_OK(queens_problem_block(problem, 0, 1));
    CHECK_OK(queens_problem_block_diagonal(problem, QUEENS_DIAGONAL_RISING, 13));
    CHECK_OK(queens_problem_block_diagonal(problem, QUEENS_DIAGONAL_FALLING, 0));
    CHECK_OK(queens_problem_clone(problem, &copy));
    CHECK_OK(queens_problem_clear_square(problem, 3, 3));
    CHECK_OK(queens_problem_clear_square(problem, 0, 1));
    CHECK(state_of(problem, 3, 3) == QUEENS_SQUARE_OPEN && state_of(problem, 0, 1) == QUEENS_SQUARE_OPEN);
    queens_problem_free(problem);
    CHECK(state_of(copy, 3, 3) == QUEENS_SQUARE_QUEEN && state_of(copy, 0, 1) == QUEENS_SQUARE_BLOCKED);
    CHECK(state_of(copy, 6, 7) == QUEENS_SQUARE_BLOCKED && state_of(copy, 0, 7) == QUEENS_SQUARE_BLOCKED);
    CHECK(state_of(copy, 7, 0) == QUEENS_SQUARE_OPEN);
    queens_problem_free(copy);
}

static void conflicts(void) {
    queens_problem *problem = new_problem(0x7fffffff);
    queens_square conflict[2];
    CHECK_OK(queens_problem_place(problem, 0, 0));
    CHECK_OK(queens_problem_place(problem, 0, 0));
    CHECK_OK(queens_problem_check(problem, conflict));
    CHECK_OK(queens_problem_place(problem, 0x7ffffffe, 0x7ffffffe));
    CHECK_FAILS(queens_problem_check(problem, conflict), QUEENS_CONFLICT, "falling diagonal");
    CHECK(is_square(conflict[0], 0, 0) && is_square(conflict[1], 0x7ffffffe, 0x7ffffffe));
    CHECK_OK(queens_problem_block(problem, 0, 0));
    CHECK_FAILS(queens_problem_check(problem, NULL), QUEENS_CONFLICT, "(0, 0) is on a blocked square");
    queens_problem_free(problem);
}

static void bad_arguments(void) {
    queens_problem *problem = new_problem(8), *other = problem;
    uint32_t state = 777;
    CHECK_INVALID(queens_problem_new(1u << 31, &other), "limit of 2147483647");
    CHECK(other == NULL);
    CHECK_INVALID(queens_problem_place(problem, 8, 1), "(8, 1) is off the 8x8 board");
    CHECK_INVALID(queens_problem_block(problem, 1, 8), "(1, 8) is off");
    CHECK_INVALID(queens_problem_clear_square(problem, 8, 8), "off");
    CHECK_INVALID(queens_problem_get_square(problem, 0, 8, &state), "off");
    CHECK(state == 777);
    CHECK_OK(queens_problem_block_diagonal(problem, QUEENS_DIAGONAL_RISING, 14));
    CHECK_INVALID(queens_problem_block_diagonal(problem, QUEENS_DIAGONAL_RISING, 15), "diagonal 15 is off");
    CHECK_INVALID(queens_problem_block_diagonal(problem, 2, 0), "direction 2");
    CHECK_OK(queens_problem_set_threads(problem, 4096));
    CHECK_INVALID(queens_problem_set_threads(problem, 4097), "limit of 4096");
    CHECK_INVALID(queens_problem_set_order(problem, 2), "order 2");
    CHECK_INVALID(queens_problem_set_time_limit(problem, NAN), "NaN");
    CHECK_INVALID(queens_problem_set_time_limit(problem, -1), "-1");
    CHECK_OK(queens_problem_set_time_limit(problem, 1e300));
    CHECK_INVALID(queens_problem_get_square(problem, 0, 0, NULL), "`state` is NULL");
    CHECK_INVALID(queens_problem_clone(problem, NULL), "`copy` is NULL");
    other = problem;
    CHECK(queens_problem_clone(NULL, &other) == QUEENS_INVALID_ARGUMENT && other == NULL);
    queens_problem_free(problem);
}

#define CHECK_NO_PROBLEM(call) CHECK_INVALID(call, "`problem` is NULL")

static void null_handles(void) {
    uint32_t word;
    CHECK_NO_PROBLEM(queens_problem_new(8, NULL));
    CHECK_NO_PROBLEM(queens_problem_place(NULL, 0, 0));
    CHECK_NO_PROBLEM(queens_problem_block(NULL, 0, 0));
    CHECK_NO_PROBLEM(queens_problem_block_diagonal(NULL, 0, 0));
    CHECK_NO_PROBLEM(queens_problem_clear_square(NULL, 0, 0));
    CHECK_NO_PROBLEM(queens_problem_get_square(NULL, 0, 0, &word));
    CHECK_NO_PROBLEM(queens_problem_check(NULL, NULL));
    CHECK_NO_PROBLEM(queens_problem_solve(NULL, &word, 1));
    CHECK_NO_PROBLEM(queens_problem_set_threads(NULL, 1));
    CHECK_NO_PROBLEM(queens_problem_set_order(NULL, 0));
    CHECK_NO_PROBLEM(queens_problem_set_seed(NULL, 0));
    CHECK_NO_PROBLEM(queens_problem_set_limit(NULL, 0));
    CHECK_NO_PROBLEM(queens_problem_set_unique(NULL, 0));
    CHECK_NO_PROBLEM(queens_problem_set_time_limit(NULL, 0));
    CHECK_NO_PROBLEM(queens_problem_set_progress(NULL, NULL, NULL));
    CHECK_NO_PROBLEM(queens_problem_set_cancel(NULL, NULL));
    CHECK_INVALID(queens_cancel_new(NULL), "`cancel` is NULL");
    CHECK(queens_problem_size(NULL) == 0);
    queens_problem_free(NULL);
    queens_cancel_request(NULL);
    queens_cancel_reset(NULL);
    queens_cancel_free(NULL);
}

int main(void) {
    squares();
    conflicts();
    bad_arguments();
    null_handles();
    return finish();
}
