/* Finds the queens that attack a king. */
#include <inttypes.h>
#include <queens.h>
#include <stdio.h>

int main(void) {
    const queens_square queens[] = {{0, 1}, {1, 0}, {4, 0}, {0, 4}, {3, 3}, {2, 4}};
    queens_square attackers[8];
    size_t count;

    if (queens_attackers(8, queens, sizeof queens / sizeof *queens, 0, 0, attackers, &count) != QUEENS_OK) {
        fprintf(stderr, "%s\n", queens_last_error());
        return 1;
    }
    printf("The king at (0, 0) is attacked by %zu queens:", count);
    for (size_t i = 0; i < count; i++) {
        printf(" (%" PRIu32 ", %" PRIu32 ")", attackers[i].row, attackers[i].col);
    }
    printf("\n");
    return 0;
}
