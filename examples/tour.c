/* Counts, lists the solutions of a constrained board, finds a king's attackers, and handles an error. */
#include <inttypes.h>
#include <queens.h>
#include <stdio.h>
#include <stdlib.h>

static void require(queens_status status) {
    if (status != QUEENS_OK) {
        fprintf(stderr, "%s\n", queens_last_error());
        exit(1);
    }
}

int main(void) {
    const queens_square queens[] = {{0, 1}, {1, 0}, {4, 0}};
    queens_square attackers[8];
    queens_problem *problem;
    queens_solutions *solutions;
    uint64_t total;
    size_t count;

    require(queens_count(8, &total));
    printf("8 queens: %" PRIu64 " solutions\n", total);

    require(queens_problem_new(6, &problem));
    require(queens_problem_place(problem, 0, 1));
    require(queens_problem_list(problem, &solutions));
    for (size_t i = 0; i < queens_solutions_count(solutions); i++) {
        printf("with a queen at (0, 1):");
        for (size_t row = 0; row < 6; row++) printf(" %" PRIu32, queens_solutions_data(solutions)[6 * i + row]);
        printf("\n");
    }
    queens_solutions_free(solutions);

    if (queens_problem_place(problem, 6, 0) != QUEENS_OK) printf("refused: %s\n", queens_last_error());
    queens_problem_free(problem);

    require(queens_attackers(8, queens, 3, 0, 0, attackers, &count));
    for (size_t i = 0; i < count; i++)
        printf("attacker: %" PRIu32 " %" PRIu32 "\n", attackers[i].row, attackers[i].col);
    return 0;
}
