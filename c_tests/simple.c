/* Statuses, the last error, and solving, checking and drawing in one call. */
#include "harness.h"
#include <pthread.h>

static void version_and_statuses(void) {
    char version[32];
    sprintf(version, "%d.%d.%d", QUEENS_VERSION_MAJOR, QUEENS_VERSION_MINOR, QUEENS_VERSION_PATCH);
    CHECK(!strcmp(queens_version(), version) && !strcmp(version, QUEENS_VERSION_STRING));
    const queens_status in_order[] = {
        QUEENS_OK,       QUEENS_NO_SOLUTION, QUEENS_STOPPED,       QUEENS_BUFFER_TOO_SMALL, QUEENS_INVALID_ARGUMENT,
        QUEENS_CONFLICT, QUEENS_PARSE_ERROR, QUEENS_OUT_OF_MEMORY, QUEENS_IO_ERROR,         QUEENS_OVERFLOW,
        QUEENS_INTERNAL_ERROR};
    for (queens_status status = 0; status <= 10; status++) {
        CHECK(in_order[status] == status);
        for (queens_status other = -1; other < status; other++)
            CHECK(strcmp(queens_status_message(status), queens_status_message(other)) != 0);
    }
    CHECK(!strcmp(queens_status_message(11), "unknown status"));
}

static void *fail_on_this_thread(void *started_empty) {
    *(int *)started_empty = *queens_last_error() == '\0';
    queens_solve(2, NULL, 7);
    return NULL;
}

static void last_error_is_per_thread(void) {
    pthread_t thread;
    int started_empty = 0;
    CHECK_INVALID(queens_count(8, NULL), "`count` is NULL");
    CHECK(pthread_create(&thread, NULL, fail_on_this_thread, &started_empty) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(started_empty && !strcmp(queens_last_error(), "`count` is NULL"));
}

static void solve(void) {
    uint32_t columns[101];
    for (uint32_t n = 0; n <= 100; n++) {
        columns[n] = 777;
        CHECK(queens_solve(n, columns, LENGTH(columns)) == (n == 2 || n == 3 ? QUEENS_NO_SOLUTION : QUEENS_OK));
        CHECK(columns[n] == 777 && (n == 2 || n == 3 || queens_check(n, columns, NULL) == QUEENS_OK));
    }
    CHECK_OK(queens_solve(0, NULL, 0));
    columns[7] = 777;
    CHECK_FAILS(queens_solve(8, columns, 7), QUEENS_BUFFER_TOO_SMALL, "8");
    CHECK(columns[7] == 777);
    CHECK_INVALID(queens_solve(8, NULL, 8), "`columns` is NULL");
    CHECK_INVALID(queens_solve(8, columns, (size_t)-1), "negative");
    CHECK_INVALID(queens_solve(1u << 31, columns, 8), "limit of 2147483647");
    CHECK(queens_solve((1u << 31) - 1, columns, 8) == QUEENS_BUFFER_TOO_SMALL);
}

static void check_placements(void) {
    const uint32_t diagonal[] = {1, 3, 2, 0}, column[] = {1, 3, 0, 1}, off[] = {1, 3, 4, 2};
    queens_square conflict[2];
    CHECK_FAILS(queens_check(4, diagonal, conflict), QUEENS_CONFLICT, "(1, 3) and (2, 2) share a rising diagonal");
    CHECK(is_square(conflict[0], 1, 3) && is_square(conflict[1], 2, 2));
    CHECK_FAILS(queens_check(4, column, NULL), QUEENS_CONFLICT, "(0, 1) and (3, 1) share column 1");
    CHECK_INVALID(queens_check(4, off, conflict), "queen 2 at (2, 4) is off the 4x4 board");
    CHECK_INVALID(queens_check(4, NULL, conflict), "`columns` is NULL");
    CHECK_INVALID(queens_check((uint32_t)-1, off, conflict), "limit");
    CHECK_OK(queens_check(0, NULL, NULL));
}

static void render(void) {
    const uint32_t columns[] = {1, 3, 0, 2}, off[] = {1, 3, 0, 9};
    char text[22];
    size_t needed = 0;
    memset(text, '!', sizeof text);
    CHECK(queens_render(4, columns, NULL, 0, &needed) == QUEENS_BUFFER_TOO_SMALL && needed == 21);
    CHECK(queens_render(4, columns, text, 20, NULL) == QUEENS_BUFFER_TOO_SMALL && text[20] == '!');
    CHECK_OK(queens_render(4, columns, text, 21, NULL));
    CHECK(!strcmp(text, ".Q..\n...Q\nQ...\n..Q.\n") && text[21] == '!');
    CHECK(queens_render(0, NULL, text, 1, &needed) == QUEENS_OK && needed == 1 && !*text);
    CHECK_INVALID(queens_render(4, off, text, sizeof text, &needed), "off the 4x4 board");
    CHECK_INVALID(queens_render(4, NULL, text, sizeof text, &needed), "`columns` is NULL");
    CHECK_INVALID(queens_render(4, columns, NULL, 21, &needed), "`text` is NULL");
    CHECK(needed == 1);
}

int main(void) {
    version_and_statuses();
    last_error_is_per_thread();
    solve();
    check_placements();
    render();
    return finish();
}
