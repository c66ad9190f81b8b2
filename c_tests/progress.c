/* The solver's long calls tell their callback how much is done, and that never goes back. */
#include "harness.h"

/* Stops the work once the fraction has risen twice. */
struct heard {
    double fraction;
    int rises;
};

static int32_t listen_in(void *context, double fraction) {
    struct heard *heard = (struct heard *)context;
    CHECK(heard->fraction <= fraction + 1e-9 && fraction <= 1);
    heard->rises += fraction > 0 && fraction > heard->fraction;
    heard->fraction = fraction;
    return heard->rises == 2;
}

static struct heard heard;

static queens_problem *followed(uint32_t n) {
    queens_problem *problem = new_problem(n);
    heard.fraction = -1;
    heard.rises = 0;
    CHECK_OK(queens_problem_set_progress(problem, listen_in, &heard));
    CHECK_OK(queens_problem_set_time_limit(problem, 60));
    return problem;
}

static void hints(void) {
    enum { N = 2000 };
    static uint8_t used[N * N];
    queens_problem *problem = followed(N);
    CHECK_FAILS(queens_problem_hints(problem, used, sizeof used), QUEENS_STOPPED, "callback");
    queens_problem_free(problem);
}

/* With one colour blocked. A stopped explanation is the smallest set so far. */
static void explain(void) {
    enum { N = 60 };
    queens_problem *problem = followed(N);
    queens_explanation *explanation;
    for (uint32_t row = 0; row < N; row++)
        for (uint32_t col = row % 2; col < N; col += 2) CHECK_OK(queens_problem_block(problem, row, col));
    CHECK_OK(queens_problem_explain(problem, &explanation));
    CHECK(heard.rises == 2);
    queens_explanation_free(explanation);
    queens_problem_free(problem);
}

/* A board that the priced search is slow to refute: it comes just before the first solution in order. */
static void solve(void) {
    enum { N = 58 };
    static const uint32_t top[] = {0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9, 24, 26, 28, 30, 11, 41, 43};
    uint32_t columns[N];
    queens_problem *problem = followed(N);
    for (uint32_t row = 0; row < LENGTH(top); row++) CHECK_OK(queens_problem_place(problem, row, top[row]));
    CHECK_FAILS(queens_problem_solve(problem, columns, N), QUEENS_STOPPED, "callback");
    queens_problem_free(problem);
}

int main(void) {
    hints();
    explain();
    solve();
    return finish();
}
