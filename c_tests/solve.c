/* Solving boards with constraints, and hints. */
#include "harness.h"

static queens_problem *nauck(void) {
    queens_problem *problem = new_problem(8);
    CHECK_OK(queens_problem_place(problem, 3, 3));
    CHECK_OK(queens_problem_place(problem, 4, 1));
    return problem;
}

static void completing(void) {
    queens_problem *problem = nauck();
    uint32_t columns[9] = {0};
    columns[8] = 99;
    CHECK_OK(queens_problem_solve(problem, columns, LENGTH(columns)));
    CHECK(columns[3] == 3 && columns[4] == 1 && columns[8] == 99);
    CHECK_OK(queens_check(8, columns, NULL));
    CHECK_FAILS(queens_problem_solve(problem, columns, 7), QUEENS_BUFFER_TOO_SMALL, "needs 8 columns");
    CHECK_INVALID(queens_problem_solve(problem, NULL, 8), "`columns` is NULL");

    for (uint32_t col = 0; col < 8; col++) CHECK_OK(queens_problem_block(problem, 0, col));
    CHECK_FAILS(queens_problem_solve(problem, columns, 8), QUEENS_NO_SOLUTION, "no solution");
    CHECK_OK(queens_problem_place(problem, 3, 7));
    CHECK_FAILS(queens_problem_solve(problem, columns, 8), QUEENS_NO_SOLUTION, "a given queen is attacked");
    queens_problem_free(problem);
}

static void known_answers(void) {
    const queens_square first[] = {{2, 2}, {5, 5}, {5, 6}, {6, 3}}, second[] = {{0, 3}, {5, 4}, {3, 7}};
    queens_problem *problems[] = {nauck(), new_problem(8), new_problem(8)};
    for (size_t i = 0; i < LENGTH(first); i++) CHECK_OK(queens_problem_block(problems[1], first[i].row, first[i].col));
    for (size_t i = 0; i < LENGTH(second); i++) CHECK_OK(queens_problem_block(problems[2], second[i].row, second[i].col));
    CHECK(count_of(problems[0]) == 2 && count_of(problems[1]) == 65 && count_of(problems[2]) == 50);
    for (size_t i = 0; i < LENGTH(problems); i++) queens_problem_free(problems[i]);
}

static void seeds(void) {
    enum { N = 5000 };
    static uint32_t columns[3][N];
    queens_problem *problem = new_problem(N);
    for (uint64_t i = 0; i < 3; i++) {
        CHECK_OK(queens_problem_set_seed(problem, i / 2));
        CHECK_OK(queens_problem_solve(problem, columns[i], N));
        CHECK_OK(queens_check(N, columns[i], NULL));
    }
    CHECK(!memcmp(columns[0], columns[1], sizeof columns[0]) && memcmp(columns[0], columns[2], sizeof columns[0]));
    CHECK_OK(queens_problem_set_time_limit(problem, 0));
    CHECK_FAILS(queens_problem_solve(problem, columns[0], N), QUEENS_STOPPED, "time limit");
    queens_problem_free(problem);
}

static void hints(void) {
    queens_problem *problem = new_problem(4);
    const uint8_t expected[17] = {0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0, 7}, none[16] = {0};
    uint8_t used[17];
    memset(used, 7, sizeof used);
    CHECK_FAILS(queens_problem_hints(problem, used, 15), QUEENS_BUFFER_TOO_SMALL, "16 squares");
    CHECK(used[15] == 7);
    CHECK(queens_problem_hints(problem, used, sizeof used) == QUEENS_OK && !memcmp(used, expected, sizeof used));
    CHECK_OK(queens_problem_place(problem, 0, 0));
    CHECK(queens_problem_hints(problem, used, 16) == QUEENS_OK && !memcmp(used, none, sizeof none));
    CHECK_INVALID(queens_problem_hints(problem, NULL, 16), "`used` is NULL");
    CHECK_INVALID(queens_problem_hints(NULL, used, 16), "`problem` is NULL");
    CHECK_OK(queens_problem_set_time_limit(problem, 0));
    CHECK_FAILS(queens_problem_hints(problem, used, 16), QUEENS_STOPPED, "time limit");
    queens_problem_free(problem);

    problem = new_problem(0);
    CHECK_OK(queens_problem_hints(problem, NULL, 0));
    queens_problem_free(problem);
}

int main(void) {
    completing();
    known_answers();
    seeds();
    hints();
    return finish();
}
