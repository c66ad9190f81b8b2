/* Shards, checkpoints and merging. */
#include "harness.h"
#include <math.h>
#include <unistd.h>

#ifdef _WIN32
static char folder[] = "queens-shard-XXXXXX";
#define mkdtemp(name) (_mktemp(name) != NULL && mkdir(name) == 0 ? (name) : NULL)
#else
static char folder[] = "/tmp/queens-shard-XXXXXX";
#endif

/* A path in the folder, valid until the next call. */
static const char *path(const char *name) {
    static char text[128];
    snprintf(text, sizeof text, "%s/%s", folder, name);
    return text;
}

static uint64_t count_shard(queens_problem *problem, uint32_t index, const char *name) {
    queens_total value;
    CHECK_OK(queens_problem_set_checkpoint(problem, path(name), 1));
    CHECK(queens_problem_count_shard(problem, index, 3, &value) == QUEENS_OK && value.high == 0);
    return value.low;
}

static void merging(void) {
    queens_problem *problem = new_problem(12), *options = new_problem(0);
    queens_merge *merge;
    queens_merge_progress progress;
    queens_total total = {777, 777};
    char text[400];
    size_t needed, len = 0;
    CHECK_OK(queens_merge_new(&merge));
    CHECK(queens_merge_get_progress(merge, &progress) == QUEENS_OK && progress.shards == 0);
    CHECK_INVALID(queens_merge_total(merge, NULL, &total), "no checkpoint");
    CHECK_INVALID(queens_merge_verify(merge, NULL), "no checkpoint");

    uint64_t sum = count_shard(problem, 1, "1");
    CHECK_OK(queens_merge_add(merge, path("1")));
    CHECK_FAILS(queens_merge_total(merge, NULL, &total), QUEENS_STOPPED, "1 of 3 shards finished");
    CHECK(total.low == 777 && total.high == 777);
    CHECK(queens_merge_missing(merge, NULL, 0, &needed) == QUEENS_BUFFER_TOO_SMALL && needed == 4);
    CHECK(queens_merge_missing(merge, text, 4, NULL) == QUEENS_OK && strcmp(text, "0,2") == 0);
    CHECK_OK(queens_merge_get_progress(merge, &progress));
    CHECK(progress.n == 12 && progress.shards == 3 && progress.started == 1 && progress.finished == 1);
    CHECK(progress.fraction > 0.3 && progress.fraction < 0.4);

    sum += count_shard(problem, 0, "0");
    sum += count_shard(problem, 2, "2");
    CHECK(sum == 14200);
    FILE *file = fopen(path("2"), "rb");
    CHECK(file != NULL && (len = fread(text, 1, sizeof text, file)) > 0 && fclose(file) == 0);
    CHECK_FAILS(queens_merge_add_text(merge, "short", text, len - 1), QUEENS_PARSE_ERROR, "short is damaged");
    CHECK_OK(queens_merge_add_text(merge, "whole", text, len));
    CHECK_OK(queens_merge_add(merge, folder));
    CHECK(queens_merge_missing(merge, text, 1, &needed) == QUEENS_OK && needed == 1 && text[0] == 0);
    CHECK(queens_merge_total(merge, NULL, &total) == QUEENS_OK && total.low == 14200 && total.high == 0);
    CHECK_OK(queens_problem_set_unique(options, 1));
    CHECK(queens_merge_total(merge, options, &total) == QUEENS_OK && total.low == 1787);
    CHECK_OK(queens_merge_verify(merge, NULL));
    CHECK_OK(queens_problem_set_time_limit(options, 0));
    CHECK_FAILS(queens_merge_verify(merge, options), QUEENS_STOPPED, "time limit");

    CHECK_INVALID(queens_problem_count_shard(problem, 0, 3, &total), "is for shard 2/3");
    CHECK_FAILS(queens_merge_add(merge, path("absent")), QUEENS_IO_ERROR, "absent");
    CHECK_INVALID(queens_merge_add(merge, NULL), "`path` is NULL");
    CHECK_INVALID(queens_merge_add_text(merge, NULL, text, 1), "`name` is NULL");
    CHECK_INVALID(queens_merge_add_text(merge, "\xff", text, 1), "not UTF-8");
    CHECK_INVALID(queens_merge_add_text(merge, "name", NULL, 1), "`text` is NULL");
    CHECK_INVALID(queens_merge_get_progress(merge, NULL), "`progress` is NULL");
    CHECK_INVALID(queens_merge_total(merge, NULL, NULL), "`total` is NULL");
    CHECK(remove(path("0")) == 0 && remove(path("1")) == 0 && remove(path("2")) == 0);
    queens_merge_free(merge);
    queens_problem_free(problem);
    queens_problem_free(options);
}

static void checking(void) {
    queens_problem *problem = new_problem(10), *options = new_problem(0);
    queens_merge *merge;
    queens_total total;
    uint32_t outcome, checked = 777;
    static char report[8000];
    size_t needed;
    CHECK_OK(queens_merge_new(&merge));
    CHECK_INVALID(queens_merge_symmetry_test(merge, &outcome), "no checkpoint");
    CHECK_INVALID(queens_merge_spot_check(merge, NULL, 1, &checked), "no checkpoint");
    CHECK_INVALID(queens_merge_check_units(merge, NULL, 1, &checked), "no checkpoint");
    CHECK_INVALID(queens_merge_report(merge, NULL, report, sizeof report, NULL), "no checkpoint");
    CHECK(checked == 777);

    CHECK(count_shard(problem, 0, "0") + count_shard(problem, 1, "1") + count_shard(problem, 2, "2") == 724);
    CHECK_OK(queens_merge_add(merge, folder));
    CHECK(queens_merge_symmetry_test(merge, &outcome) == QUEENS_OK && outcome == QUEENS_SYMMETRY_NOT_RUN);
    CHECK(queens_merge_total(merge, NULL, &total) == QUEENS_OK && total.low == 724);
    CHECK(queens_merge_symmetry_test(merge, &outcome) == QUEENS_OK && outcome == QUEENS_SYMMETRY_PASSED);
    CHECK_OK(queens_problem_set_seed(options, 1));
    CHECK(queens_merge_spot_check(merge, options, 9, &checked) == QUEENS_OK && checked == 3);
    CHECK(queens_merge_check_units(merge, options, 4, &checked) == QUEENS_OK && checked == 4);
    CHECK_OK(queens_merge_spot_check(merge, NULL, 1, NULL));
    CHECK(queens_merge_report(merge, NULL, NULL, 0, &needed) == QUEENS_BUFFER_TOO_SMALL && needed < sizeof report);
    CHECK(queens_merge_report(merge, NULL, report, needed, NULL) == QUEENS_OK && strlen(report) == needed - 1);
    CHECK(strstr(report, "\"total\": \"724\"") != NULL && strstr(report, "{\"unit\": ") != NULL);

    CHECK_OK(queens_problem_set_time_limit(options, 0));
    CHECK_FAILS(queens_merge_spot_check(merge, options, 1, NULL), QUEENS_STOPPED, "time limit");
    CHECK_FAILS(queens_merge_check_units(merge, options, 1, NULL), QUEENS_STOPPED, "time limit");
    CHECK_INVALID(queens_merge_check_units(merge, NULL, 0, NULL), "1 or more");
    CHECK_INVALID(queens_merge_symmetry_test(merge, NULL), "`outcome` is NULL");
    CHECK_INVALID(queens_merge_symmetry_test(NULL, &outcome), "`merge` is NULL");
    CHECK_INVALID(queens_merge_spot_check(NULL, NULL, 1, NULL), "`merge` is NULL");
    CHECK_INVALID(queens_merge_check_units(NULL, NULL, 1, NULL), "`merge` is NULL");
    CHECK_INVALID(queens_merge_report(NULL, NULL, NULL, 0, NULL), "`merge` is NULL");
    CHECK(remove(path("0")) == 0 && remove(path("1")) == 0 && remove(path("2")) == 0);
    queens_merge_free(merge);
    queens_problem_free(problem);
    queens_problem_free(options);
}

static void resuming(void) {
    queens_problem *problem = new_problem(13), *copy;
    queens_total total;
    CHECK_OK(queens_problem_set_checkpoint(problem, path("whole"), INFINITY));
    CHECK_OK(queens_problem_clone(problem, &copy));
    CHECK_OK(queens_problem_set_time_limit(problem, 0));
    CHECK_FAILS(queens_problem_count(problem, &total), QUEENS_STOPPED, "time limit");
    CHECK(count_of(copy) == 73712);
    /* The file is finished now, so even no time at all is enough. */
    CHECK(count_of(problem) == 73712);
    CHECK_OK(queens_problem_set_checkpoint(problem, NULL, 0));
    CHECK_FAILS(queens_problem_count(problem, &total), QUEENS_STOPPED, "time limit");
    CHECK(remove(path("whole")) == 0);
    queens_problem_free(problem);
    queens_problem_free(copy);
}

static void refusals(void) {
    queens_problem *problem = new_problem(8), *wide = new_problem(33);
    queens_total value;
    queens_merge_progress progress;
    CHECK_INVALID(queens_problem_count_shard(problem, 3, 3, &value), "count from 0");
    CHECK_INVALID(queens_problem_count_shard(problem, 0, 0, &value), "count from 0");
    CHECK_INVALID(queens_problem_count_shard(wide, 0, 1, &value), "limit of 32");
    CHECK_INVALID(queens_problem_count_shard(NULL, 0, 1, &value), "`problem` is NULL");
    CHECK_INVALID(queens_problem_count_shard(problem, 0, 1, NULL), "`value` is NULL");
    CHECK_INVALID(queens_problem_set_checkpoint(problem, "file", -1), "0 seconds or more");
    CHECK_INVALID(queens_problem_set_checkpoint(problem, "file", NAN), "0 seconds or more");
    CHECK_INVALID(queens_problem_set_checkpoint(problem, "", 1), "does not name a file");
    CHECK_INVALID(queens_problem_set_checkpoint(NULL, "file", 1), "`problem` is NULL");
    CHECK_OK(queens_problem_set_checkpoint(problem, path("absent/file"), 1));
    CHECK_FAILS(queens_problem_count(problem, &value), QUEENS_IO_ERROR, "absent/file");
    CHECK_OK(queens_problem_set_limit(problem, 5));
    CHECK_INVALID(queens_problem_count(problem, &value), "limit");
    CHECK_INVALID(queens_problem_count_shard(problem, 0, 1, &value), "limit");
    CHECK_OK(queens_problem_set_unique(problem, 1));
    CHECK_INVALID(queens_problem_count_shard(problem, 0, 1, &value), "when merging");
    CHECK_INVALID(queens_merge_new(NULL), "`merge` is NULL");
    CHECK_INVALID(queens_merge_add(NULL, folder), "`merge` is NULL");
    CHECK_INVALID(queens_merge_add_text(NULL, "name", NULL, 0), "`merge` is NULL");
    CHECK_INVALID(queens_merge_get_progress(NULL, &progress), "`merge` is NULL");
    CHECK_INVALID(queens_merge_missing(NULL, NULL, 0, NULL), "`merge` is NULL");
    CHECK_INVALID(queens_merge_total(NULL, NULL, &value), "`merge` is NULL");
    CHECK_INVALID(queens_merge_verify(NULL, NULL), "`merge` is NULL");
    queens_merge_free(NULL);
    queens_problem_free(problem);
    queens_problem_free(wide);
}

int main(void) {
    CHECK(mkdtemp(folder) != NULL);
    merging();
    checking();
    resuming();
    refusals();
    /* Finished counts leave no other file behind. */
    CHECK(rmdir(folder) == 0);
    return finish();
}
