/* The questions that follow an answer. */
#include "harness.h"

static char text[1 << 16];

static void by_square(void) {
    const uint64_t top_row[] = {4, 8, 16, 18, 18, 16, 8, 4};
    uint64_t counts[65];
    size_t needed;
    queens_problem *problem = new_problem(8);
    counts[64] = 7;
    CHECK_OK(queens_problem_count_by_square(problem, counts, LENGTH(counts)));
    CHECK(!memcmp(counts, top_row, sizeof top_row) && counts[64] == 7);
    CHECK_FAILS(queens_problem_count_by_square(problem, counts, 63), QUEENS_BUFFER_TOO_SMALL, "64 squares");
    CHECK_INVALID(queens_problem_count_by_square(problem, NULL, 64), "`counts` is NULL");

    CHECK_OK(queens_problem_render_heat_map(problem, counts, 64, text, sizeof text, &needed));
    CHECK(strstr(text, "<title>(0, 3): 18</title>") != NULL && needed == strlen(text) + 1);
    CHECK_INVALID(queens_problem_render_heat_map(problem, counts, 65, text, sizeof text, NULL), "65 numbers");
    queens_problem_free(problem);

    problem = new_problem(33);
    CHECK_INVALID(queens_problem_count_by_square(problem, NULL, 0), "past the limit of 32");
    queens_problem_free(problem);
}

struct record {
    queens_trace_step steps[64];
    size_t len, most;
};

static int32_t keep_step(void *context, const queens_trace_step *step) {
    struct record *record = context;
    record->steps[record->len++] = *step;
    return record->len == record->most;
}

static void trace(void) {
    struct record record = {.most = LENGTH(record.steps)};
    uint32_t columns[4];
    queens_problem *problem = new_problem(4);
    CHECK_OK(queens_problem_block(problem, 1, 2));
    CHECK_OK(queens_problem_trace(problem, keep_step, &record, columns, 4));
    CHECK(columns[0] == 1 && columns[1] == 3 && columns[2] == 0 && columns[3] == 2);
    CHECK(record.steps[0].action == QUEENS_TRACE_PLACE && is_square(record.steps[0].square, 0, 0));
    CHECK(record.steps[2].action == QUEENS_TRACE_REJECT && is_square(record.steps[2].square, 1, 1));
    CHECK(is_square(record.steps[2].attacker, 0, 0) && record.steps[3].action == QUEENS_TRACE_BLOCKED);
    CHECK(record.steps[11].action == QUEENS_TRACE_TAKE_BACK && is_square(record.steps[11].square, 2, 1));

    record = (struct record){.most = 2};
    CHECK_FAILS(queens_problem_trace(problem, keep_step, &record, columns, 4), QUEENS_STOPPED, "visitor");
    CHECK_FAILS(queens_problem_trace(problem, keep_step, &record, columns, 3), QUEENS_BUFFER_TOO_SMALL, "4 columns");
    CHECK_INVALID(queens_problem_trace(problem, NULL, NULL, columns, 4), "`visit` is NULL");
    CHECK(record.len == 2);
    queens_problem_free(problem);
}

int main(void) {
    by_square();
    trace();
    return finish();
}
