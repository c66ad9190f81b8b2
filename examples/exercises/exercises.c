/* The two exercises as they are usually set. Each returns arrays from malloc, and their lengths. */
#include <queens.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Those signatures have no way to report a failure. */
static void require(queens_status status) {
    if (status != QUEENS_OK) {
        fprintf(stderr, "%s\n", queens_last_error());
        exit(1);
    }
}

static void *allocate(size_t count, size_t size) {
    void *room = calloc(count ? count : 1, size);
    if (!room) abort();
    return room;
}

/* Every solution, as rows of Q and dots. */
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    size_t size = (size_t)n;
    queens_problem *problem;
    queens_solutions *solutions;
    require(queens_problem_new((uint32_t)n, &problem));
    require(queens_problem_list(problem, &solutions));

    size_t count = queens_solutions_count(solutions);
    const uint32_t *column = queens_solutions_data(solutions);
    char ***boards = allocate(count, sizeof *boards);
    *returnSize = (int)count;
    *returnColumnSizes = allocate(count, sizeof(int));
    for (size_t i = 0; i < count; i++) {
        boards[i] = allocate(size, sizeof(char *));
        (*returnColumnSizes)[i] = n;
        for (size_t row = 0; row < size; row++) {
            boards[i][row] = memset(allocate(size + 1, 1), '.', size);
            boards[i][row][*column++] = 'Q';
        }
    }
    queens_solutions_free(solutions);
    queens_problem_free(problem);
    return boards;
}

/* The queens that attack the king on an 8x8 board, as {row, column} pairs. */
int **queensAttackTheKing(int **queens, int queensSize, const int *king, int *returnSize, int **returnColumnSizes) {
    queens_square *squares = allocate((size_t)queensSize, sizeof *squares), attackers[8];
    size_t count;
    for (int i = 0; i < queensSize; i++) squares[i] = (queens_square){(uint32_t)queens[i][0], (uint32_t)queens[i][1]};
    require(queens_attackers(8, squares, (size_t)queensSize, (uint32_t)king[0], (uint32_t)king[1], attackers, &count));
    free(squares);

    int **pairs = allocate(count, sizeof *pairs);
    *returnSize = (int)count;
    *returnColumnSizes = allocate(count, sizeof(int));
    for (size_t i = 0; i < count; i++) {
        pairs[i] = allocate(2, sizeof(int));
        pairs[i][0] = (int)attackers[i].row;
        pairs[i][1] = (int)attackers[i].col;
        (*returnColumnSizes)[i] = 2;
    }
    return pairs;
}

int main(void) {
    int count, *lengths;
    char ***boards = solveNQueens(4, &count, &lengths);
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < lengths[i]; row++) {
            printf("%s%c", boards[i][row], row + 1 < lengths[i] ? ' ' : '\n');
            free(boards[i][row]);
        }
        free(boards[i]);
    }
    free(boards);
    free(lengths);

    int *queens[] = {(int[]){0, 1}, (int[]){1, 0}, (int[]){4, 0}, (int[]){0, 4}, (int[]){3, 3}, (int[]){2, 4}};
    int **pairs = queensAttackTheKing(queens, 6, (int[]){0, 0}, &count, &lengths);
    for (int i = 0; i < count; i++) {
        printf("%d %d\n", pairs[i][0], pairs[i][1]);
        free(pairs[i]);
    }
    free(pairs);
    free(lengths);
    return 0;
}
