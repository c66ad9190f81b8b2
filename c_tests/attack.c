/* The attackers of a king: from a list of queens, and on bitboards. */
#include "harness.h"

#define BIT(row, col) ((uint64_t)1 << (8 * (row) + (col)))

static const queens_square QUEENS[] = {{0, 1}, {1, 0}, {4, 0}, {0, 4}, {3, 3}, {2, 4}};

static void from_a_list(void) {
    const queens_square far[] = {{7, 7}, {7, 7}};
    const queens_square corners[] = {{0, 0}, {0, UINT32_MAX - 1}, {1, UINT32_MAX - 3}};
    queens_square found[9];
    size_t count;

    found[8].row = found[8].col = 99;
    CHECK_OK(queens_attackers(8, QUEENS, LENGTH(QUEENS), 0, 0, found, &count));
    CHECK(count == 3 && is_square(found[0], 0, 1) && is_square(found[1], 1, 0) && is_square(found[2], 3, 3));
    CHECK(is_square(found[8], 99, 99));
    CHECK_OK(queens_attackers(8, far, LENGTH(far), 0, 0, found, &count));
    CHECK(count == 1 && is_square(found[0], 7, 7));
    CHECK_OK(queens_attackers(UINT32_MAX, corners, LENGTH(corners), UINT32_MAX - 1, UINT32_MAX - 1, found, &count));
    CHECK(count == 2 && is_square(found[0], 0, 0) && is_square(found[1], 0, UINT32_MAX - 1));
    CHECK_OK(queens_attackers(1, NULL, 0, 0, 0, found, &count));
    CHECK(count == 0);

    count = 42;
    CHECK_INVALID(queens_attackers(4, QUEENS, 6, 0, 0, found, &count), "queen 2 at (4, 0) is off the 4x4 board");
    CHECK_INVALID(queens_attackers(8, QUEENS, 6, 0, 8, found, &count), "the king at (0, 8) is off the 8x8 board");
    CHECK_INVALID(queens_attackers(0, NULL, 0, 0, 0, found, &count), "off the 0x0 board");
    CHECK_INVALID(queens_attackers(8, QUEENS, 6, 3, 3, found, &count), "queen 4 is on the king's square");
    CHECK_INVALID(queens_attackers(8, NULL, 6, 0, 0, found, &count), "`queens` is NULL");
    CHECK_INVALID(queens_attackers(8, QUEENS, (size_t)-1, 0, 0, found, &count), "negative");
    CHECK_INVALID(queens_attackers(8, QUEENS, 6, 0, 0, NULL, &count), "`attackers` is NULL");
    CHECK_INVALID(queens_attackers(8, QUEENS, 6, 0, 0, found, NULL), "`count` is NULL");
    CHECK(count == 42);
}

static void on_bitboards(void) {
    const uint64_t all = BIT(0, 1) | BIT(0, 4) | BIT(3, 3) | BIT(7, 0);
    const uint64_t queens[5] = {all, all, all, 0, all}, occupied[5] = {0, BIT(2, 2), 0, all, BIT(5, 0)};
    const uint8_t kings[5] = {0, 0, 63, 0, 0}, stray_kings[5] = {0, 0, 0, 64, 0};
    const uint64_t expected[6] = {all ^ BIT(0, 4), BIT(0, 1) | BIT(7, 0), BIT(3, 3) | BIT(7, 0), 0,
                                  BIT(0, 1) | BIT(3, 3), 42};
    uint64_t one, found[6] = {1, 1, 1, 1, 1, 42};

    for (size_t i = 0; i < 5; i++) {
        CHECK_OK(queens_bitboard_attackers(queens[i], occupied[i], kings[i], &one));
        CHECK(one == expected[i]);
    }
    CHECK_OK(queens_bitboard_attackers_batch(queens, occupied, kings, 5, found));
    CHECK(memcmp(found, expected, sizeof found) == 0);
    CHECK_OK(queens_bitboard_attackers_batch(NULL, NULL, NULL, 0, NULL));

    one = 42;
    CHECK_INVALID(queens_bitboard_attackers(all, 0, 64, &one), "square 64 is off the 8x8 board");
    CHECK(one == 42);
    CHECK_INVALID(queens_bitboard_attackers(all, 0, 0, NULL), "`attackers` is NULL");
    CHECK_INVALID(queens_bitboard_attackers_batch(queens, occupied, stray_kings, 5, found), "king 3 on square 64");
    CHECK_INVALID(queens_bitboard_attackers_batch(NULL, occupied, kings, 5, found), "`queens` is NULL");
    CHECK_INVALID(queens_bitboard_attackers_batch(queens, NULL, kings, 5, found), "`occupied` is NULL");
    CHECK_INVALID(queens_bitboard_attackers_batch(queens, occupied, NULL, 5, found), "`kings` is NULL");
    CHECK_INVALID(queens_bitboard_attackers_batch(queens, occupied, kings, 5, NULL), "`attackers` is NULL");
}

int main(void) {
    from_a_list();
    on_bitboards();
    return finish();
}
