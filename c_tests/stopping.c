/* Every long call stops for a time limit, a cancel token and a callback, which is not called again once it refuses. */
#include "long_calls.h"

static int32_t refuse(void *calls, double fraction) {
    CHECK(fraction <= 1);
    return ++*(int *)calls;
}

static void stops(const struct long_call *job, uint32_t threads) {
    queens_problem *problem = job->board(job->n);
    queens_cancel *cancel;
    int calls = 0;
    fprintf(stderr, "%s\n", job->name);
    CHECK_OK(queens_problem_set_threads(problem, threads));
    CHECK_OK(queens_problem_set_time_limit(problem, 0.005));
    CHECK_FAILS(job->call(problem), QUEENS_STOPPED, "time limit");

    /* From here the time limit only ends a call that would otherwise hang the test. */
    CHECK_OK(queens_problem_set_time_limit(problem, 60));
    CHECK_OK(queens_problem_set_progress(problem, refuse, &calls));
    CHECK_FAILS(job->call(problem), QUEENS_STOPPED, "callback");
    CHECK(calls == 1);

    CHECK_OK(queens_problem_set_progress(problem, NULL, NULL));
    CHECK_OK(queens_cancel_new(&cancel));
    CHECK_OK(queens_problem_set_cancel(problem, cancel));
    queens_cancel_request(cancel);
    CHECK_FAILS(job->call(problem), QUEENS_STOPPED, "cancel");
    queens_cancel_free(cancel);
    queens_problem_free(problem);
}

/* Merely reading so many queens is long work. */
static void setting_up_stops(void) {
    queens_problem *problem = nearly_full(20000);
    queens_iter *iter;
    CHECK_OK(queens_problem_set_time_limit(problem, 0));
    CHECK_FAILS(queens_problem_iter(problem, &iter), QUEENS_STOPPED, "time limit");
    queens_problem_free(problem);
}

int main(void) {
    const struct long_call huge_solve = LONG_CALL(solve, seeded, 50000000);
    CHECK((room = malloc((room_len = huge_solve.n) * sizeof *room)) != NULL);
    for (size_t i = 0; i < LENGTH(LONG_CALLS); i++) stops(&LONG_CALLS[i], 1 + i % 2);
    stops(&huge_solve, 1);
    setting_up_stops();
    free(room);
    return finish();
}
