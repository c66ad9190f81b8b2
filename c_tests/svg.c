/* SVG pictures. */
#include "harness.h"

static char text[16384];

static size_t occurrences(const char *words) {
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, words)) != NULL; at++) count++;
    return count;
}

static int is_picture(size_t needed) {
    return strlen(text) + 1 == needed && strncmp(text, "<svg ", 5) == 0 && strcmp(text + needed - 8, "</svg>\n") == 0;
}

static void placements(void) {
    const uint32_t solution[] = {1, 3, 0, 2}, conflict[] = {1, 3, 2, 0}, stray[] = {1, 4, 0, 2};
    size_t needed, again;

    CHECK_FAILS(queens_render_svg(4, solution, NULL, 0, &needed), QUEENS_BUFFER_TOO_SMALL, "needs");
    memset(text, '!', sizeof text);
    CHECK_FAILS(queens_render_svg(4, solution, text, needed - 1, &again), QUEENS_BUFFER_TOO_SMALL, "needs");
    CHECK(again == needed && text[needed - 1] == '!');
    CHECK_OK(queens_render_svg(4, solution, text, needed, NULL));
    CHECK(is_picture(needed) && text[needed] == '!');
    CHECK(occurrences("#queens-queen") == 4 && occurrences("<line") == 0);
    CHECK_OK(queens_render_svg(4, conflict, text, sizeof text, &needed));
    CHECK(is_picture(needed) && occurrences("<line") == 2);
    CHECK_OK(queens_render_svg(0, NULL, text, sizeof text, &needed));
    CHECK(is_picture(needed));

    CHECK_INVALID(queens_render_svg(4, stray, text, sizeof text, NULL), "queen 1 at (1, 4) is off the 4x4 board");
    CHECK_INVALID(queens_render_svg(4, NULL, text, sizeof text, NULL), "`columns` is NULL");
    CHECK_INVALID(queens_render_svg(4, solution, NULL, 1, NULL), "`text` is NULL");
    CHECK_INVALID(queens_render_svg(UINT32_MAX, solution, text, sizeof text, NULL), "past the limit");
}

static void problems(void) {
    const uint32_t both[] = {1, 3, 0, 2, 2, 0, 3, 1};
    queens_problem *problem = new_problem(4);
    size_t needed;

    CHECK_OK(queens_problem_render_svg(problem, both, 8, text, sizeof text, &needed));
    CHECK(is_picture(needed) && occurrences("#queens-board") == 2 && occurrences("#queens-queen") == 8);
    CHECK_OK(queens_problem_place(problem, 0, 1));
    CHECK_OK(queens_problem_block(problem, 3, 3));
    CHECK_OK(queens_problem_render_svg(problem, NULL, 0, text, sizeof text, &needed));
    CHECK(is_picture(needed) && occurrences("'given'") == 1 && occurrences("'blocked'") == 1);

    CHECK_INVALID(queens_problem_render_svg(problem, both, 7, text, sizeof text, NULL), "whole number of placements");
    CHECK_INVALID(queens_problem_render_svg(NULL, both, 8, text, sizeof text, NULL), "`problem` is NULL");
    CHECK_FAILS(queens_problem_render_svg(problem, both, 4, text, 10, &needed), QUEENS_BUFFER_TOO_SMALL, "holds 10");
    queens_problem_free(problem);
}

static void positions(void) {
    queens_position *position;
    size_t needed;

    CHECK_OK(queens_position_new(8, &position));
    CHECK_OK(queens_position_add_queen(position, 7, 7));
    CHECK_OK(queens_position_add_queen(position, 1, 2));
    CHECK_OK(queens_position_render_svg(position, 0, 0, text, sizeof text, &needed));
    CHECK(is_picture(needed) && occurrences("#queens-king") == 1 && occurrences("'attack'") == 1);

    CHECK_INVALID(queens_position_render_svg(position, 8, 0, text, sizeof text, NULL), "off the 8x8 board");
    CHECK_INVALID(queens_position_render_svg(NULL, 0, 0, text, sizeof text, NULL), "`position` is NULL");
    CHECK_FAILS(queens_position_render_svg(position, 0, 0, NULL, 0, &needed), QUEENS_BUFFER_TOO_SMALL, "needs");
    queens_position_free(position);
}

int main(void) {
    placements();
    problems();
    positions();
    return finish();
}
