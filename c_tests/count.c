/* Counting. */
#include "harness.h"

static void totals(void) {
    const uint64_t published[] = {1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    uint64_t count;
    for (uint32_t n = 0; n < LENGTH(published); n++) CHECK(queens_count(n, &count) == QUEENS_OK && count == published[n]);
    queens_total total;
    CHECK_INVALID(queens_problem_count(NULL, &total), "`problem` is NULL");
}

static void formatting(void) {
    const queens_total zero = {0, 0}, carry = {0, 1}, most = {UINT64_MAX, UINT64_MAX};
    char text[QUEENS_TOTAL_TEXT_SIZE];
    size_t needed;
    CHECK(queens_total_format(zero, text, 2, NULL) == QUEENS_OK && !strcmp(text, "0"));
    CHECK(queens_total_format(carry, text, sizeof text, NULL) == QUEENS_OK && !strcmp(text, "18446744073709551616"));
    CHECK_OK(queens_total_format(most, text, sizeof text, &needed));
    CHECK(needed == sizeof text && !strcmp(text, "340282366920938463463374607431768211455"));
    CHECK(queens_total_format(carry, text, 20, &needed) == QUEENS_BUFFER_TOO_SMALL && needed == 21 && text[20] == '3');
    CHECK_INVALID(queens_total_format(zero, NULL, 2, NULL), "`text` is NULL");
}

int main(void) {
    totals();
    formatting();
    return finish();
}
