/* How soon each long call stops, and how time and memory grow at ten times a size. An argument sets the threads. */
#include "../c_tests/hosted/scarcity.h"
#include "../c_tests/long_calls.h"
#include <math.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static double refuse_at, last_report, longest_silence;

static int32_t listen(void *context, double fraction) {
    double now = milliseconds();
    (void)context, (void)fraction;
    longest_silence = fmax(longest_silence, now - last_report);
    return (last_report = now) >= refuse_at;
}

static double cancel_at;

static void *request(void *cancel) {
    const struct timespec pause = {0, 1000000};
    while (milliseconds() < cancel_at) nanosleep(&pause, NULL);
    cancel_at = milliseconds();
    queens_cancel_request(cancel);
    return NULL;
}

/* How long a call goes on after another thread cancels it. */
static double time_cancelling(const struct long_call *job, queens_problem *problem, double allowed) {
    queens_cancel *cancel;
    pthread_t thread;
    CHECK_OK(queens_cancel_new(&cancel));
    CHECK_OK(queens_problem_set_cancel(problem, cancel));
    cancel_at = milliseconds() + allowed;
    CHECK(pthread_create(&thread, NULL, request, cancel) == 0);
    CHECK(job->call(problem) == QUEENS_STOPPED);
    double end = milliseconds();
    CHECK(pthread_join(thread, NULL) == 0);
    CHECK_OK(queens_problem_set_cancel(problem, NULL));
    queens_cancel_free(cancel);
    return end - cancel_at;
}

/* Lets a call work for so many milliseconds, and stops it in each of the three ways. */
static void time_stopping(const struct long_call *job, uint32_t threads, double allowed) {
    queens_problem *problem = job->board(job->n);
    CHECK_OK(queens_problem_set_threads(problem, threads));
    CHECK_OK(queens_problem_set_time_limit(problem, allowed / 1e3));
    double start = milliseconds();
    CHECK(job->call(problem) == QUEENS_STOPPED);
    double overrun = milliseconds() - start - allowed;

    CHECK_OK(queens_problem_set_time_limit(problem, INFINITY));
    double after_cancel = time_cancelling(job, problem, allowed);

    CHECK_OK(queens_problem_set_progress(problem, listen, NULL));
    longest_silence = 0;
    refuse_at = (last_report = milliseconds()) + allowed;
    CHECK(job->call(problem) == QUEENS_STOPPED);
    double after_refusal = milliseconds() - last_report;
    printf("%-32s %16.1f %16.1f %16.1f %16.1f\n", job->name, overrun, after_cancel, after_refusal, longest_silence);
    queens_problem_free(problem);
}

static queens_status check_solution(queens_problem *problem) {
    return queens_check(queens_problem_size(problem), room, NULL);
}

/* Leaves a solution in the room. */
static queens_problem *solved(uint32_t n) {
    CHECK_OK(queens_solve(n, room, n));
    return new_problem(n);
}

static queens_problem *full(uint32_t n) {
    queens_problem *problem = solved(n);
    for (uint32_t row = 0; row < n; row++) CHECK_OK(queens_problem_place(problem, row, room[row]));
    return problem;
}

/* Leaves the text of a permutation in the room. */
static queens_problem *written(uint32_t n) {
    char *end = (char *)room;
    for (uint32_t row = 0; row < n; row++) end += sprintf(end, "%7u ", row);
    return new_problem(n);
}

static queens_status parse(queens_problem *problem) {
    uint32_t n = queens_problem_size(problem);
    return queens_placement_parse((char *)room, 8 * (size_t)n, 0, room + 2 * n, n, NULL);
}

static queens_status add_pieces(queens_problem *problem) {
    uint32_t n = queens_problem_size(problem);
    queens_position *position;
    CHECK_OK(queens_position_new(n, &position));
    for (uint32_t row = 0; row < n; row++) CHECK_OK(queens_position_add_queen(position, row, room[row]));
    queens_position_free(position);
    return QUEENS_OK;
}

static void time_growth(const struct long_call *job) {
    double time[2] = {INFINITY, INFINITY}, bytes[2];
    for (int large = 0; large < 2; large++) {
        queens_problem *problem = job->board(large ? 10 * job->n : job->n);
        size_t before = supply.peak = supply.held;
        for (int run = 0; run < 2; run++) {
            double start = milliseconds();
            CHECK_OK(job->call(problem));
            time[large] = fmin(time[large], milliseconds() - start);
        }
        bytes[large] = (double)(supply.peak - before);
        queens_problem_free(problem);
    }
    printf("%-32s %8.1f %8.1f %6.1fx %8.2f %8.2f\n", job->name, time[0], time[1], time[1] / time[0], bytes[0] / 1e6,
           bytes[1] / 1e6);
}

int main(int argc, char **argv) {
    const struct long_call huge[] = {LONG_CALL(solve, seeded, 200000000), LONG_CALL(count, nearly_full, 3000000),
                                     LONG_CALL(nth, nearly_full, 3000000)};
    /* By then these hold a gigabyte or two, which they must free. */
    const struct long_call late[] = {LONG_CALL(count, empty, 30), LONG_CALL(count, empty, 32),
                                     LONG_CALL(count, one_blocked, 32)};
    const struct long_call growing[] = {LONG_CALL(solve, seeded, 1000000), LONG_CALL(check_solution, solved, 1000000),
                                        LONG_CALL(count, full, 100000), LONG_CALL(parse, written, 100000),
                                        LONG_CALL(add_pieces, solved, 100000)};
    uint32_t threads = argc > 1 ? (uint32_t)atoi(argv[1]) : 0;
    CHECK((room = __real_malloc((room_len = huge[0].n) * sizeof *room)) != NULL);
    printf("%-32s %16s %16s %16s %16s\n", "milliseconds", "past time limit", "after cancel", "after refusal",
           "between reports");
    for (size_t i = 0; i < LENGTH(LONG_CALLS); i++) time_stopping(&LONG_CALLS[i], threads, 150);
    for (size_t i = 0; i < LENGTH(huge); i++) time_stopping(&huge[i], threads, i == 0 ? 800 : 60);
    printf("after 15 seconds\n");
    for (size_t i = 0; i < LENGTH(late); i++) time_stopping(&late[i], threads, 15000);
    printf("\n%-32s %8s %8s %7s %8s %8s\n", "at n, then 10 n", "ms", "ms", "", "MB", "MB");
    for (size_t i = 0; i < LENGTH(growing); i++) time_growth(&growing[i]);
    return 0;
}
