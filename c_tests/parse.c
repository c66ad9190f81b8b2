/* Reading boards and placements. */
#include "harness.h"

static queens_problem *parsed(const char *text) {
    queens_problem *problem;
    CHECK_OK(queens_problem_parse(text, strlen(text), &problem));
    return problem;
}

static void boards(void) {
    const char *nauck[] = {
        "8/8/8/3Q4/1Q6/8/8/8 w - - 0 1",
        "b4 d5",
        "letting n = 8\nletting init = [[3, 3], [4, 1]]",
        "{\"n\": 8, \"queens\": [[3, 3], [4, 1]]}",
        "Nauck, 1850\r\n........\r\n........\r\n........\r\n...Q....\r\n.Q......\r\n........\r\n........\r\n........",
    };
    for (size_t i = 0; i < LENGTH(nauck); i++) {
        queens_problem *problem = parsed(nauck[i]);
        CHECK(queens_problem_size(problem) == 8 && count_of(problem) == 2);
        queens_problem_free(problem);
    }

    /* Only `len` bytes are read. */
    queens_problem *problem;
    CHECK(queens_problem_parse("123", 2, &problem) == QUEENS_OK && queens_problem_size(problem) == 12);
    queens_problem_free(problem);

    CHECK_FAILS(queens_problem_parse("Q..\n.?.\n...", 11, &problem), QUEENS_PARSE_ERROR, "line 2, column 2: expected");
    CHECK(problem == NULL);
    CHECK_FAILS(queens_problem_parse(NULL, 0, &problem), QUEENS_PARSE_ERROR, "empty");
    CHECK_INVALID(queens_problem_parse(NULL, 1, &problem), "`text` is NULL");
    CHECK_INVALID(queens_problem_parse("8", 1, NULL), "`problem` is NULL");
    CHECK_INVALID(queens_problem_parse("8", ((size_t)1 << 30) + 1, &problem), "1 GiB");
}

static void placements(void) {
    uint32_t columns[5] = {9, 9, 9, 9, 9}, n = 0;
    const uint32_t solution[] = {1, 3, 0, 2, 9};
    CHECK_FAILS(queens_placement_parse("2413", 4, QUEENS_ORIGIN_DETECT, NULL, 0, &n), QUEENS_BUFFER_TOO_SMALL, "4 col");
    CHECK(n == 4);
    CHECK(queens_placement_parse("2413", 4, QUEENS_ORIGIN_DETECT, columns, 3, NULL) == QUEENS_BUFFER_TOO_SMALL);
    CHECK(columns[3] == 9);
    CHECK_OK(queens_placement_parse("2413", 4, QUEENS_ORIGIN_DETECT, columns, 5, NULL));
    CHECK(!memcmp(columns, solution, sizeof solution));

    CHECK_FAILS(queens_placement_parse("1 3 3 2", 7, QUEENS_ORIGIN_DETECT, columns, 5, &n), QUEENS_PARSE_ERROR, "from 0");
    CHECK(queens_placement_parse("1 3 3 2", 7, 1, columns, 5, &n) == QUEENS_OK && columns[0] == 0);
    CHECK(queens_placement_parse("1 3 3 2", 7, 0, columns, 5, &n) == QUEENS_OK && columns[0] == 1);
    CHECK_INVALID(queens_placement_parse("1 3 3 2", 7, 2, columns, 5, &n), "not from 2");
    CHECK_FAILS(queens_placement_parse("b4 d5", 5, 0, columns, 5, &n), QUEENS_PARSE_ERROR, "none in row 0");
    CHECK_INVALID(queens_placement_parse("2413", 4, 1, NULL, 4, &n), "`columns` is NULL");
}

int main(void) {
    boards();
    placements();
    return finish();
}
