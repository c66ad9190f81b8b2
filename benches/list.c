/* Times the yardstick's own loop and queens_iter_next_u8 in turn, in one process, on one thread.
 *
 *   list N ROUNDS   prints the least CPU seconds of the yardstick, of lexicographic order and of any order
 *
 * Each of our runs makes its problem and its iterator afresh, and must match the yardstick's count and checksum.
 * From n = 17 the yardstick takes minutes, so its time is projected from an even sample of its work.
 */
#define _POSIX_C_SOURCE 200809L
#include <queens.h>
#include <time.h>

#define main yardstick_main
#include "backtrack.c"
#undef main

enum { PROJECT_FROM = 17, STRIDE = 53 };

/* Reading the clock costs as much as a tenth of the smallest board, so that is timed many times over. */
static unsigned repeats;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void require(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "list: %s (%s)\n", what, queens_last_error());
        exit(1);
    }
}

static void run_yardstick(uint32_t unused) {
    volatile unsigned top = 0; /* Or GCC warns of n = 0 in a copy of the loop made for row 0. */
    (void)unused;
    listed = checksum = 0;
    list(top, 0, 0, 0);
}

/* The yardstick on one in STRIDE of the ways to fill the top three rows. */
static void run_sample(unsigned row, uint32_t columns, uint32_t left, uint32_t right) {
    static unsigned ways;
    if (row == 3) {
        if (ways++ % STRIDE == STRIDE / 2) list(row, columns, left, right);
        return;
    }
    for (uint32_t open = all_columns & ~(columns | left | right); open; open &= open - 1) {
        uint32_t queen = open & -open;
        run_sample(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
}

static double project_yardstick(void) {
    double start = now(), seconds;
    run_sample(0, 0, 0, 0);
    seconds = (now() - start) * STRIDE;
    require(!queens_count(n, &listed), "no total");
    checksum = 0; /* Unknown: our two orders must agree with each other. */
    return seconds;
}

static void run_ours(uint32_t order) {
    uint8_t *columns = batch[0];
    const size_t size = n;
    uint64_t seen = 0, sum = 0;
    size_t found;
    queens_problem *problem;
    queens_iter *iter;
    require(!queens_problem_new(n, &problem) && !queens_problem_set_threads(problem, 1) &&
                !queens_problem_set_order(problem, order) && !queens_problem_iter(problem, &iter),
            "no iterator");
    do {
        require(!queens_iter_next_u8(iter, columns, 1024 * size, &found), "the iterator failed");
        for (const uint8_t *slot = columns; slot < columns + found * size; slot += size)
            sum += (slot[0] + 1u) * (slot[size / 2] + 3u) * (slot[size - 1] + 7u);
        seen += found;
    } while (found > 0);
    queens_iter_free(iter);
    queens_problem_free(problem);
    if (n >= PROJECT_FROM && checksum == 0) checksum = sum;
    require(seen == listed && sum == checksum, "the lists differ");
}

static void keep_least(double *least, void (*run)(uint32_t), uint32_t order) {
    double start = now(), seconds;
    for (unsigned i = 0; i < repeats; i++) run(order);
    seconds = (now() - start) / repeats;
    if (seconds < *least) *least = seconds;
}

int main(int argc, char **argv) {
    double least[] = {1e30, 1e30, 1e30};
    n = argc == 3 ? (unsigned)atoi(argv[1]) : 0;
    require(n >= 1 && n <= MAX_N, "usage: list N ROUNDS");
    all_columns = (1u << n) - 1;
    repeats = n <= 10 ? 100 : 1;
    for (int round = atoi(argv[2]); round > 0; round--) {
        if (n >= PROJECT_FROM)
            least[0] = project_yardstick();
        else
            keep_least(&least[0], run_yardstick, 0);
        keep_least(&least[1], run_ours, QUEENS_ORDER_LEXICOGRAPHIC);
        keep_least(&least[2], run_ours, QUEENS_ORDER_ANY);
    }
    printf("%.9f %.9f %.9f\n", least[0], least[1], least[2]);
    return 0;
}
