/* Listing: in one call, into a solutions handle, and through an iterator. */
#include "harness.h"

static const uint32_t FOUR[] = {1, 3, 0, 2, 2, 0, 3, 1};

int main(void) {
    queens_problem *problem = new_problem(4);
    queens_solutions *all;
    queens_iter *iter;
    uint32_t columns[8];
    size_t found;
    CHECK(queens_list(4, columns, 8, &found) == QUEENS_OK && found == 2 && !memcmp(columns, FOUR, sizeof FOUR));
    CHECK_OK(queens_problem_list(problem, &all));
    CHECK_OK(queens_problem_iter(problem, &iter));
    queens_problem_free(problem);
    CHECK(queens_solutions_count(all) == 2 && !memcmp(queens_solutions_data(all), FOUR, sizeof FOUR));
    CHECK(queens_iter_next(iter, columns, 4, &found) == QUEENS_OK && found == 1);
    queens_solutions_free(all);
    queens_iter_free(iter);
    return finish();
}
