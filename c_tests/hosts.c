/* Hosts that are hard on a library: many threads, fork, a small stack, and a callback that calls back in. */
#include "harness.h"
#include <pthread.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

/* CHECK counts in a global, so other threads report through their result. */
#define REQUIRE(condition) \
    do { \
        if (!(condition)) return (void *)#condition; \
    } while (0)

static void join(pthread_t thread) {
    void *failed;
    CHECK(pthread_join(thread, &failed) == 0);
    check(failed == NULL, failed, __FILE__, __LINE__);
}

static void *ask_everything(void *problem) {
    uint32_t columns[11], nth[11];
    uint64_t rank;
    queens_total total;
    queens_solutions *solutions;
    REQUIRE(*queens_last_error() == 0);
    for (uint64_t round = 0; round < 3; round++) {
        REQUIRE(queens_problem_count(problem, &total) == QUEENS_OK && total.low == 2680 - 96);
        REQUIRE(queens_problem_solve(problem, columns, 11) == QUEENS_OK && columns[0] != 0);
        REQUIRE(queens_problem_rank(problem, columns, 11, &rank) == QUEENS_OK);
        REQUIRE(queens_problem_nth(problem, rank, nth, 11) == QUEENS_OK && memcmp(nth, columns, sizeof nth) == 0);
        REQUIRE(queens_problem_list(problem, &solutions) == QUEENS_OK);
        REQUIRE(memcmp(queens_solutions_data(solutions) + 11 * rank, columns, sizeof columns) == 0);
        queens_solutions_free(solutions);
        REQUIRE(queens_problem_solve(problem, columns, 3) == QUEENS_BUFFER_TOO_SMALL);
        REQUIRE(strstr(queens_last_error(), "holds 3") != NULL);
    }
    return NULL;
}

static void eight_threads_share_one_problem(void) {
    pthread_t threads[8];
    queens_problem *problem = new_problem(11);
    CHECK_OK(queens_problem_block(problem, 0, 0));
    CHECK_INVALID(queens_problem_block(problem, 11, 0), "off the");
    for (size_t i = 0; i < 8; i++) CHECK(pthread_create(&threads[i], NULL, ask_everything, problem) == 0);
    for (size_t i = 0; i < 8; i++) join(threads[i]);
    CHECK(strstr(queens_last_error(), "off the") != NULL);
    queens_problem_free(problem);
}

#ifndef _WIN32
static void *count_until_cancelled(void *problem) {
    queens_total total;
    REQUIRE(queens_problem_count(problem, &total) == QUEENS_STOPPED);
    return NULL;
}

/* The parent has used threads, and is using more at the moment of the fork. */
static void a_child_works_after_fork(void) {
    queens_problem *problem = new_problem(14), *endless = new_problem(22);
    queens_cancel *cancel;
    pthread_t thread;
    CHECK_OK(queens_cancel_new(&cancel));
    CHECK_OK(queens_problem_set_cancel(endless, cancel));
    CHECK_OK(queens_problem_set_threads(endless, 2));
    CHECK_OK(queens_problem_set_threads(problem, 3));
    CHECK(pthread_create(&thread, NULL, count_until_cancelled, endless) == 0);
    CHECK(count_of(problem) == 365596);
    pid_t child = fork();
    if (child == 0) {
        alarm(120);
        /* A new program, because a leak checker would miss the memory of the threads that the fork left behind. */
        execlp(count_of(problem) == 365596 ? "true" : "false", "verdict", (char *)NULL);
        _exit(1);
    }
    int status;
    queens_cancel_request(cancel);
    join(thread);
    CHECK(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0);
    queens_cancel_free(cancel);
    queens_problem_free(endless);
    queens_problem_free(problem);
}
#endif

static int is_done_or_stopped(queens_status status) {
    return status == QUEENS_OK || status == QUEENS_STOPPED;
}

/* Each job on the board that takes it deepest, all on this thread. */
static void *search_deeply(void *unused) {
    static uint32_t columns[300];
    static uint8_t used[64 * 64];
    const uint32_t sizes[] = {13, 20, 32, 64};
    queens_problem *problem;
    queens_total total;
    queens_estimate estimate;
    queens_iter *iter;
    size_t count;
    for (size_t i = 0; i < 2 * LENGTH(sizes); i++) {
        uint32_t n = sizes[i / 2];
        REQUIRE(queens_problem_new(n, &problem) == QUEENS_OK);
        REQUIRE(queens_problem_set_threads(problem, 1) == QUEENS_OK);
        REQUIRE(queens_problem_set_time_limit(problem, 0.03) == QUEENS_OK);
        if (i % 2 == 1 || n > 32) REQUIRE(queens_problem_block(problem, (uint32_t)i, 1) == QUEENS_OK);
        REQUIRE(is_done_or_stopped(queens_problem_count(problem, &total)));
        REQUIRE(is_done_or_stopped(queens_problem_estimate(problem, &estimate)));
        REQUIRE(is_done_or_stopped(queens_problem_hints(problem, used, sizeof used)));
        REQUIRE(is_done_or_stopped(queens_problem_nth(problem, 60000, columns, n)));
        REQUIRE(queens_problem_iter(problem, &iter) == QUEENS_OK);
        REQUIRE(is_done_or_stopped(queens_iter_next(iter, columns, n, &count)));
        queens_iter_free(iter);
        queens_problem_free(problem);
    }
    /* So few squares are open that the exact search has to go down through hundreds of rows. */
    REQUIRE(queens_solve(300, columns, 300) == QUEENS_OK && queens_problem_new(300, &problem) == QUEENS_OK);
    for (uint32_t row = 0; row < 300; row++)
        for (uint32_t col = 0; col < 300; col++)
            if (col != columns[row] && (row * 7919 + col * col * 31 + row * col) % 151 != 0)
                REQUIRE(queens_problem_block(problem, row, col) == QUEENS_OK);
    REQUIRE(queens_problem_solve(problem, columns, 300) == QUEENS_OK && queens_check(300, columns, NULL) == QUEENS_OK);
    queens_problem_free(problem);
    static char brackets[100000];
    memset(brackets, '[', sizeof brackets);
    REQUIRE(queens_problem_parse(brackets, sizeof brackets, &problem) == QUEENS_PARSE_ERROR);
    return unused;
}

static void a_small_stack_is_enough(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, 128 << 10) == 0);
    CHECK(pthread_create(&thread, &attributes, search_deeply, NULL) == 0);
    join(thread);
    pthread_attr_destroy(&attributes);
}

static queens_problem *outer;
static pthread_t caller;

/* Uses the problem that is being counted, and then counts it too, two levels deep. */
static int32_t call_again(void *depth, double fraction) {
    uint32_t columns[24];
    uint64_t count;
    queens_total total;
    CHECK(pthread_equal(pthread_self(), caller) && fraction <= 1);
    CHECK(queens_count(9, &count) == QUEENS_OK && count == 352);
    CHECK_OK(queens_problem_solve(outer, columns, 24));
    if (++*(int *)depth < 3) CHECK_FAILS(queens_problem_count(outer, &total), QUEENS_STOPPED, "callback");
    CHECK_INVALID(queens_count(99, &count), "limit");
    return 1;
}

static void a_callback_calls_the_library(void) {
    int depth = 0;
    queens_total total;
    outer = new_problem(24);
    caller = pthread_self();
    CHECK_OK(queens_problem_set_threads(outer, 2));
    CHECK_OK(queens_problem_set_progress(outer, call_again, &depth));
    CHECK_FAILS(queens_problem_count(outer, &total), QUEENS_STOPPED, "callback");
    CHECK(depth == 3);
    queens_problem_free(outer);
}

int main(void) {
    eight_threads_share_one_problem();
#ifndef _WIN32
    a_child_works_after_fork();
#endif
    a_small_stack_is_enough();
    a_callback_calls_the_library();
    return finish();
}
