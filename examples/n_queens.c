/* Solves, draws, counts and lists the eight queens. */
#include <inttypes.h>
#include <queens.h>
#include <stdio.h>

enum { N = 8, SOLUTIONS = 92 };

int main(void) {
    uint32_t one[N], all[SOLUTIONS * N];
    char board[N * (N + 1) + 1];
    uint64_t count;
    size_t listed;

    if (queens_solve(N, one, N) != QUEENS_OK || queens_render(N, one, board, sizeof board, NULL) != QUEENS_OK ||
        queens_count(N, &count) != QUEENS_OK || queens_list(N, all, SOLUTIONS * N, &listed) != QUEENS_OK) {
        fprintf(stderr, "%s\n", queens_last_error());
        return 1;
    }
    printf("%sThat is one of %" PRIu64 " solutions. The first in order has its queens in columns", board, count);
    for (size_t row = 0; row < N; row++) {
        printf(" %" PRIu32, all[row]);
    }
    printf("\n");
    return 0;
}
