/* A host with a great deal of thread-local data, which glibc takes out of the stack of every thread. */
#include "../harness.h"
#include <time.h>

#ifndef KIBIBYTES
#define KIBIBYTES 1012
#endif

__thread volatile char ballast[KIBIBYTES << 10];

static double seconds(clockid_t clock) {
    struct timespec time;
    CHECK(clock_gettime(clock, &time) == 0);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(void) {
    queens_problem *problem = new_problem(15);
    ballast[0] = 1;
    CHECK_OK(queens_problem_set_threads(problem, 3));
    CHECK(count_of(problem) == 2279184);
    /* Other threads ran: the library did not get by through failing to start them. */
    double all_threads = seconds(CLOCK_PROCESS_CPUTIME_ID);
    CHECK(all_threads > seconds(CLOCK_THREAD_CPUTIME_ID));
    queens_problem_free(problem);
    return finish();
}
