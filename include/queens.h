// libqueens: count, list and solve N queens, and find the queens that attack a king.
// SPDX-License-Identifier: MIT OR Apache-2.0. Generated from src/ffi; do not edit.
//
//     #include <queens.h>
//     #include <stdio.h>
//
//     int main(void) {
//         uint32_t columns[8];
//         char board[8 * 9 + 1];
//         if (queens_solve(8, columns, 8) != QUEENS_OK ||
//             queens_render(8, columns, board, sizeof board, NULL) != QUEENS_OK) {
//             fprintf(stderr, "%s\n", queens_last_error());
//             return 1;
//         }
//         fputs(board, stdout);
//         return 0;
//     }

#ifndef QUEENS_H
#define QUEENS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ==== Statuses ====

// What a call came to: one of the following. After a failure, queens_last_error() names the cause.
typedef int32_t queens_status;

#define QUEENS_OK 0                // The call succeeded.
#define QUEENS_NO_SOLUTION 1       // The board is proven to have no solution.
#define QUEENS_STOPPED 2           // A time limit, the progress callback or a cancel token stopped the work.
#define QUEENS_BUFFER_TOO_SMALL 3  // The buffer cannot hold the result.
#define QUEENS_INVALID_ARGUMENT 4  // An argument is NULL, malformed or past a limit.
#define QUEENS_CONFLICT 5          // Two queens attack each other.
#define QUEENS_PARSE_ERROR 6       // The text could not be read.
#define QUEENS_OUT_OF_MEMORY 7     // An allocation failed.
#define QUEENS_IO_ERROR 8          // A file could not be read or written.
#define QUEENS_OVERFLOW 9          // The result does not fit its type.
#define QUEENS_INTERNAL_ERROR 10   // A fault in the library. Please report it.

// ==== N queens, one call each ====

// A square. Rows and columns count from 0, and row 0 is drawn at the top.
typedef struct queens_square {
  // From the top.
  uint32_t row;
  // From the left.
  uint32_t col;
} queens_square;

// Finds one solution by formula, in O(n) time and no memory, for n < 2^31. It needs
// `columns_len >= n`.
queens_status queens_solve(uint32_t n, uint32_t *columns, size_t columns_len);

// Counts the solutions, for n <= 28, on every CPU when that pays. The time grows about sixfold
// with each step in n, from a fraction of a second at n = 18. For a time limit or a larger n, use
// queens_problem_count.
queens_status queens_count(uint32_t n, uint64_t *count);

// Lists every solution in lexicographic order, n columns each, for n <= 18; beyond that, use an
// iterator. With too small a buffer, or none, it returns QUEENS_BUFFER_TOO_SMALL and still sets
// `*solutions`: allocate `*solutions * n` columns and call again. Where nothing need be written (n
// = 0, 2, 3) it succeeds.
queens_status queens_list(uint32_t n, uint32_t *columns, size_t columns_len, size_t *solutions);

// Checks a placement of n columns in O(n). If two queens attack each other it returns
// QUEENS_CONFLICT and stores them, upper one first, in `conflict[0]` and `conflict[1]`. `conflict`
// may be NULL.
queens_status queens_check(uint32_t n, const uint32_t *columns, struct queens_square conflict[2]);

// Draws a placement as n lines of 'Q' and '.', each ending in '\n', then a NUL: n * (n + 1) + 1
// bytes. That size goes to `*needed` whether or not it fits. `needed` may be NULL.
queens_status queens_render(uint32_t n, const uint32_t *columns, char *text, size_t len, size_t *needed);

// ==== Queens that attack a king ====

// Finds the nearest queen on each ray from the king, in the order NW, N, NE, W, E, SW, S, SE
// (north is row 0). They are the first `*count` of `attackers`; the rest of its 8 entries are
// overwritten with no meaning. One pass over the `len` queens, for any n, with no allocation. A
// queen listed twice is harmless; a piece off the board, or a queen on the king, is an invalid
// argument.
queens_status queens_attackers(uint32_t n,
                               const struct queens_square *queens,
                               size_t len,
                               uint32_t king_row,
                               uint32_t king_col,
                               struct queens_square attackers[8],
                               size_t *count);

// The same on an 8x8 board of 64-bit sets, in a few nanoseconds. Square (row, col) is bit
// 8 * row + col, counted from the least significant, and `king` is such a number, 0 to 63. Any
// numbering that goes rank by rank or file by file gives the right answer too, such as a chess
// engine's a1 = 0, b1 = 1, ... h8 = 63. `occupied` holds the other pieces, which stop rays; it may
// include the queens and the king. Whatever stands on the king's own square is ignored.
queens_status queens_bitboard_attackers(uint64_t queens, uint64_t occupied, uint32_t king, uint64_t *attackers);

// queens_bitboard_attackers for `len` positions. Each of the four arrays has `len`
// entries.
queens_status queens_bitboard_attackers_batch(const uint64_t *queens,
                                              const uint64_t *occupied,
                                              const uint8_t *kings,
                                              size_t len,
                                              uint64_t *attackers);

// ==== Index ====
//
// The sections that follow, after the conventions, each with its first function.
//
//     Version and errors                                      queens_version
//     Problems: a board with constraints                      queens_problem_new
//     Options                                                 queens_problem_set_threads
//     Counting                                                queens_problem_count
//     Solving                                                 queens_problem_solve
//     Listing                                                 queens_problem_list
//     Random access                                           queens_problem_nth
//     Symmetry                                                queens_images
//     Many placements at once                                 queens_check_batch
//     Counts by square                                        queens_problem_count_by_square
//     Shards and checkpoints                                  queens_problem_set_checkpoint
//     Merging and checking shards                             queens_merge_new
//     Positions: many questions about one board               queens_position_new
//     Reading boards                                          queens_problem_parse
//     Readers: options, notes and many boards                 queens_reader_new
//     Writing boards                                          queens_problem_write
//     Pictures                                                queens_render_svg
//     Grading                                                 queens_problem_attacking_pairs
//     Explanations                                            queens_problem_explain
//     Puzzles                                                 queens_problem_generator
//     The textbook's search                                   queens_problem_trace
//     Region puzzles: Queens, Star Battle and Two Not Touch   queens_regions_new
//     Region puzzles as text                                  queens_regions_parse
//     Solving region puzzles                                  queens_regions_solve
//     Steps: faults, hints and grades                         queens_regions_check
//     New region puzzles                                      queens_regions_generator_new

// ==== Conventions ====
//
// - Rows and columns count from 0, and row 0 is drawn at the top. A placement is n column indices, one per row.
// - Buffer lengths are in elements. A NULL buffer is fine with length 0. Any other NULL pointer is an
//   invalid argument, unless the function says otherwise. Buffers must not overlap.
// - A function that can fail returns a status. After a failure a handle output is NULL, an array's contents are
//   unspecified and a scalar is untouched, except that QUEENS_BUFFER_TOO_SMALL says how much there is and
//   QUEENS_CONFLICT gives the two queens. queens_last_error() names the cause.
// - "Proven impossible" (QUEENS_NO_SOLUTION) and "gave up" (QUEENS_STOPPED) are never confused.
// - The board of size 0 has one solution. n = 2 and 3 have none: counting and listing succeed with 0, and solving
//   says QUEENS_NO_SOLUTION.
// - Defaults: lexicographic order, all permitted CPUs, no seed, no limits.
// - The same input and seed give the same output on every CPU and thread count, except under QUEENS_ORDER_ANY.
// - Each handle has a _free function, which accepts NULL.
// - The library prints nothing, installs no signal handler, and returns QUEENS_OUT_OF_MEMORY rather than abort.
//   Its threads live only within a call, and callbacks run on the caller's thread.

// ==== The ABI ====
//
// A program that was built against one release runs with every later one of the same major version, 0 included.
// Functions, structs and constants are only ever added: none is removed, and no signature, layout or value changes.
// A later release may add statuses, so take any that you do not know as a failure. The words of an error may change.

#define QUEENS_VERSION_MAJOR 0
#define QUEENS_VERSION_MINOR 1
#define QUEENS_VERSION_PATCH 0
#define QUEENS_VERSION_STRING "0.1.0"

// ==== Version and errors ====

// The version of the library that is loaded, such as "0.1.0". QUEENS_VERSION_STRING is this
// header's.
const char *queens_version(void);

// A few fixed words for a status. Never NULL.
const char *queens_status_message(queens_status status);

// The cause of this thread's last failure, in UTF-8: "queen 3 at (8, 1) is off the 8x8 board".
// Never NULL, empty before the first failure, and valid until this thread's next call. (In Go,
// hold runtime.LockOSThread around the call that fails and this one.)
const char *queens_last_error(void);

// The line of the text where this thread's last failure lies, counted from 1; 0 if it has no place.
uint32_t queens_last_error_line(void);

// Likewise its column, in characters.
uint32_t queens_last_error_column(void);

// ==== Problems: a board with constraints ====

// A board with constraints and options. Threads may share one as long as none of them changes it.
typedef struct queens_problem queens_problem;

#define QUEENS_SQUARE_OPEN 0     // A square that is neither taken nor blocked. It may still be attacked.
#define QUEENS_SQUARE_QUEEN 1    // A square with a queen placed on it.
#define QUEENS_SQUARE_BLOCKED 2  // A square that is blocked, by itself or with its diagonal.

#define QUEENS_DIAGONAL_RISING 0   // The diagonals (/) numbered by row + col.
#define QUEENS_DIAGONAL_FALLING 1  // The diagonals (\) numbered by row - col + n - 1.

// Makes an empty n x n board, n < 2^31. Its memory follows the constraints given, never n.
queens_status queens_problem_new(uint32_t n, struct queens_problem **problem);

// Copies the board and the options. The copy shares the progress callback and the cancel token.
queens_status queens_problem_clone(const struct queens_problem *problem, struct queens_problem **copy);

// Frees a problem. Iterators and solutions made from it stay valid.
void queens_problem_free(struct queens_problem *problem);

// The number of rows, or 0 for NULL.
uint32_t queens_problem_size(const struct queens_problem *problem);

// Requires a queen on a square. Any square of the board is accepted: queens that attack each
// other, or one on a blocked square, leave no solution, and queens_problem_check names them.
queens_status queens_problem_place(struct queens_problem *problem, uint32_t row, uint32_t col);

// Forbids a queen on a square. Attacks still pass through it.
queens_status queens_problem_block(struct queens_problem *problem, uint32_t row, uint32_t col);

// Forbids a queen anywhere on a diagonal. `direction` is a QUEENS_DIAGONAL_ value; `index` is 0 to
// 2n - 2.
queens_status queens_problem_block_diagonal(struct queens_problem *problem, uint32_t direction, uint32_t index);

// Removes the queen and the block on a square. A blocked diagonal stays blocked.
queens_status queens_problem_clear_square(struct queens_problem *problem, uint32_t row, uint32_t col);

// Stores a square's QUEENS_SQUARE_ value.
queens_status queens_problem_get_square(const struct queens_problem *problem,
                                        uint32_t row,
                                        uint32_t col,
                                        uint32_t *state);

// Checks the queens placed so far, without asking whether the board can be finished. On
// QUEENS_CONFLICT it stores the two queens in `conflict[0]` and `conflict[1]`; one on a blocked
// square is given twice. `conflict` may be NULL.
queens_status queens_problem_check(const struct queens_problem *problem, struct queens_square conflict[2]);

// ==== Options ====

#define QUEENS_ORDER_LEXICOGRAPHIC 0  // By the column in row 0, then in row 1, and so on.
#define QUEENS_ORDER_ANY 1            // Whichever order is fastest. It may differ from run to run.

// Hears how much of a long call is done, from 0 to 1, or a negative number if that is unknown. The
// last report need not be 1, and a short call makes none: only the call's return says that the
// work is over. A non-zero return stops the work. The callback may call the library, but must not
// change or free a handle in use, throw, or longjmp.
typedef int32_t (*queens_progress)(void *context, double fraction);

// Stops work from another thread or a signal handler. Threads may share one.
typedef struct queens_cancel queens_cancel;

// The most threads a call may use, up to 4096; 0 means every permitted CPU. Small jobs start none.
queens_status queens_problem_set_threads(struct queens_problem *problem, uint32_t threads);

// The order of listing: a QUEENS_ORDER_ value.
queens_status queens_problem_set_order(struct queens_problem *problem, uint32_t order);

// Makes solving random, and repeatable for one seed. 0 is a seed like any other.
queens_status queens_problem_set_seed(struct queens_problem *problem, uint64_t seed);

// Ends a count or a list, successfully, at this many solutions. UINT64_MAX removes the limit. A call
// whose answer the limit or `unique` would change, and that cannot honour it, refuses it.
queens_status queens_problem_set_limit(struct queens_problem *problem, uint64_t limit);

// If non-zero, counts and lists one solution of each class under rotation and reflection. Those
// calls then refuse constraints that are not symmetric themselves.
queens_status queens_problem_set_unique(struct queens_problem *problem, uint32_t unique);

// Stops each call that runs longer than this, with QUEENS_STOPPED. INFINITY removes the limit.
queens_status queens_problem_set_time_limit(struct queens_problem *problem, double seconds);

// Calls `progress` at least every 50 ms of long work; NULL removes it. `context` must outlive the
// problem, its copies and its iterators.
queens_status queens_problem_set_progress(struct queens_problem *problem, queens_progress progress, void *context);

// Makes the problem's calls watch a token; NULL removes it. The token may be freed before the
// problem.
queens_status queens_problem_set_cancel(struct queens_problem *problem, const struct queens_cancel *cancel);

// Makes a token on which nothing has been requested.
queens_status queens_cancel_new(struct queens_cancel **cancel);

// Stops every call that watches the token, now and until it is reset. Safe in a signal handler;
// ignores NULL.
void queens_cancel_request(const struct queens_cancel *cancel);

// Lets work run again. Ignores NULL.
void queens_cancel_reset(const struct queens_cancel *cancel);

// Frees a token.
void queens_cancel_free(struct queens_cancel *cancel);

// ==== Counting ====

// A count of 128 bits: high * 2^64 + low.
typedef struct queens_total {
  uint64_t low;
  uint64_t high;
} queens_total;

// The expected result and cost of a count. Each error is the half-width of a 95% interval. That
// of the time allows for the method as well as for sampling, but not for a change in load.
typedef struct queens_estimate {
  // The number of solutions.
  double total;
  // 0 if the board was small enough to count, and infinite if no sample found a solution.
  double total_error;
  // The time on one thread of this machine. Divide it by the number of threads.
  double core_seconds;
  double core_seconds_error;
} queens_estimate;

#define QUEENS_TOTAL_TEXT_SIZE 40  // The bytes that queens_total_format can need, with the NUL.

#define QUEENS_TURN_HALF 0     // A rotation of the board by 180 degrees.
#define QUEENS_TURN_QUARTER 1  // A rotation by 90 degrees.

// Counts the solutions, or up to the problem's limit. At most 64 rows may be without a queen, and
// an empty board needs n <= 32 unless a limit is set.
queens_status queens_problem_count(const struct queens_problem *problem, struct queens_total *total);

// Likewise counts only the solutions that a rotation, a QUEENS_TURN_ value, maps to themselves, which
// is far quicker. The constraints need not be symmetric. It refuses `unique` and a checkpoint.
queens_status queens_problem_count_symmetric(const struct queens_problem *problem,
                                             uint32_t turn,
                                             struct queens_total *total);

// Writes a total in decimal, then a NUL. The size, with the NUL, goes to `*needed`, which may be
// NULL.
queens_status queens_total_format(struct queens_total total, char *text, size_t len, size_t *needed);

// Estimates queens_problem_count from random samples: on one thread, in seconds up to n = 28 and over
// a minute at n = 30. The seed, if there is one, chooses the samples. It refuses a limit.
queens_status queens_problem_estimate(const struct queens_problem *problem, struct queens_estimate *estimate);

// ==== Solving ====

// Finds one solution. It needs `columns_len >= n`. QUEENS_NO_SOLUTION is a proof that there is
// none.
//
// The method is chosen for you, and runs on one thread. An open board costs O(n) time and under 8
// bytes a row. A tight one may take exponential time, so give boards from strangers a time limit.
// With a seed the solution is random, though not uniformly so. Which solution comes back may
// change between releases.
queens_status queens_problem_solve(const struct queens_problem *problem, uint32_t *columns, size_t columns_len);

// Sets `used[row * n + col]` to 1 if some solution has a queen on that square, and to 0 if none
// has. It needs `used_len >= n * n`. A board with no solution succeeds, with 0 everywhere. An open
// board costs about n log n solves, and a tight one about as much as finding every solution. It
// refuses `unique` and a limit.
queens_status queens_problem_hints(const struct queens_problem *problem, uint8_t *used, size_t used_len);

// ==== Listing ====

// Placements held in memory. It outlives its problem, and threads may share it.
typedef struct queens_solutions queens_solutions;

// A stream of placements. It outlives its problem. One thread may use it at a time.
typedef struct queens_iter queens_iter;

// Collects the solutions. Listing honours the constraints, the order, the limit and `unique`, on
// any board with at most 128 rows without a queen. Unless a limit is set, this call refuses to hold
// more than 1 GiB, which the empty board passes at n = 17: use an iterator there.
queens_status queens_problem_list(const struct queens_problem *problem, struct queens_solutions **solutions);

// How many placements there are, or 0 for NULL.
size_t queens_solutions_count(const struct queens_solutions *solutions);

// The placements, n columns each, one after another. Valid until the handle is freed; NULL for
// NULL.
const uint32_t *queens_solutions_data(const struct queens_solutions *solutions);

// Frees the placements.
void queens_solutions_free(struct queens_solutions *solutions);

// Starts a stream of the solutions, with the problem's constraints and options as they are now. It
// holds under 64 MB however long it runs.
queens_status queens_problem_iter(const struct queens_problem *problem, struct queens_iter **iter);

// Fills the buffer with whole placements and stores how many. 0 is the end; a short batch is not.
// It needs `columns_len >= n`. The time limit is per call: after QUEENS_STOPPED nothing is lost,
// and the next call goes on.
queens_status queens_iter_next(struct queens_iter *iter, uint32_t *columns, size_t columns_len, size_t *solutions);

// queens_iter_next with a byte for each column, which is faster. It refuses n > 256.
queens_status queens_iter_next_u8(struct queens_iter *iter, uint8_t *columns, size_t columns_len, size_t *solutions);

// Frees an iterator, finished or not.
void queens_iter_free(struct queens_iter *iter);

// ==== Random access ====

// Finds solution number `index`, counted from 0 in lexicographic order, at the cost of several
// counts. An index past the last is QUEENS_INVALID_ARGUMENT. It needs `columns_len >= n`. The
// calls in this section honour the constraints and `unique` (by listing, which is slower), and
// refuse a limit. The order is lexicographic, which QUEENS_ORDER_ANY allows too.
queens_status queens_problem_nth(const struct queens_problem *problem,
                                 uint64_t index,
                                 uint32_t *columns,
                                 size_t columns_len);

// Finds the number that queens_problem_nth gives a solution. It needs `columns_len == n`. Queens
// that attack each other, or stand on a blocked square, are QUEENS_CONFLICT.
queens_status queens_problem_rank(const struct queens_problem *problem,
                                  const uint32_t *columns,
                                  size_t columns_len,
                                  uint64_t *index);

// Draws `count` solutions independently, each with exactly the same chance as any other, so some
// may repeat. It needs `columns_len >= count * n`. A seed makes the draw repeatable; without one,
// each call differs. Drawing many in one call is far cheaper than drawing them one by one.
queens_status queens_problem_sample(const struct queens_problem *problem,
                                    size_t count,
                                    uint32_t *columns,
                                    size_t columns_len);

// ==== Symmetry ====

// Writes the different placements that rotations and reflections make of one, itself included, in
// lexicographic order. Their number, 1, 2, 4 or 8, goes to `*count` whether or not they fit; `8 *
// n` columns are always enough. The placement needs a queen in every column, but need not be a
// solution.
queens_status queens_images(uint32_t n, const uint32_t *columns, uint32_t *images, size_t images_len, size_t *count);

// Writes the least of a placement's images: the one that a list of unique solutions holds. It
// needs `canonical_len >= n`, and `canonical` may be `columns` itself.
queens_status queens_canonical(uint32_t n, const uint32_t *columns, uint32_t *canonical, size_t canonical_len);

// ==== Many placements at once ====

// queens_check for `count` placements of n columns each. Sets `is_solution[i]` to 1, or to 0 if two
// queens of placement i attack each other. A column off the board is an invalid argument.
queens_status queens_check_batch(uint32_t n, const uint32_t *columns, size_t count, uint8_t *is_solution);

// queens_canonical for `count` placements of n columns each. It needs `canonical_len >= count * n`.
queens_status queens_canonical_batch(uint32_t n,
                                     const uint32_t *columns,
                                     size_t count,
                                     uint32_t *canonical,
                                     size_t canonical_len);

// ==== Counts by square ====

#define QUEENS_BY_SQUARE_MAX_SIZE 4096  // The largest board that is counted by square.

// Sets `counts[row * n + col]` to the number of solutions that have a queen on that square, so that
// each row and each column adds up to the total. It needs `counts_len >= n * n`.
//
// It takes the boards that queens_problem_count takes without a limit, up to n = 4096, and about ten
// times as long. It refuses `unique`, a limit and a checkpoint.
queens_status queens_problem_count_by_square(const struct queens_problem *problem, uint64_t *counts, size_t counts_len);

// Draws a number for each square as an SVG heat map with a legend, on a problem's board, then a NUL.
// It needs `counts_len == n * n` and n <= 64. The size goes to `*needed`, unless that is NULL,
// whether or not it fits.
queens_status queens_problem_render_heat_map(const struct queens_problem *problem,
                                             const uint64_t *counts,
                                             size_t counts_len,
                                             char *text,
                                             size_t len,
                                             size_t *needed);

// ==== Shards and checkpoints ====

// Makes queens_problem_count and queens_problem_count_shard keep their progress and their result
// in a file, and go on from it if it exists. NULL removes it. The path is copied; on Windows it is
// UTF-8.
//
// The file is replaced atomically and durably at the start, after each `every_seconds` (1 is a
// good value) in which a unit of work was finished, and when the call ends or is stopped. To save
// on a signal, request a cancel token in the handler. Those calls refuse a limit, and leave as it
// is a file that is damaged or no checkpoint (QUEENS_PARSE_ERROR), belongs to another count
// (QUEENS_INVALID_ARGUMENT) or is in use (QUEENS_IO_ERROR). A failed save ends them with
// QUEENS_IO_ERROR.
queens_status queens_problem_set_checkpoint(struct queens_problem *problem, const char *path, double every_seconds);

// The value of shard `index` of `shards`, counted from 0. It is not a total, but the values of all
// the shards add up to the total. It depends on the board, `index` and `shards` alone, in every
// release. A limit is refused, and so is unique, which queens_merge_total applies.
queens_status queens_problem_count_shard(const struct queens_problem *problem,
                                         uint32_t index,
                                         uint32_t shards,
                                         struct queens_total *value);

// ==== Merging and checking shards ====

// The checkpoints of one count, gathered to give its total. Threads may share one while none adds
// to it.
typedef struct queens_merge queens_merge;

// How far the checkpoints in a merge have come. All is 0 before the first is added.
typedef struct queens_merge_progress {
  // The size of the board.
  uint32_t n;
  // The number of shards in the count.
  uint32_t shards;
  // Those that have a checkpoint, finished or not.
  uint32_t started;
  // Those that are finished.
  uint32_t finished;
  // The share of the count's units that is done, from 0 to 1.
  double fraction;
} queens_merge_progress;

// The symmetry test of a merge: no total has been given yet, or the test was stopped.
#define QUEENS_SYMMETRY_NOT_RUN 0
#define QUEENS_SYMMETRY_PASSED 1          // The total is one that the board's symmetry allows.
#define QUEENS_SYMMETRY_FAILED 2          // The total is wrong.
#define QUEENS_SYMMETRY_NOT_APPLICABLE 3  // The constraints are not symmetric, or the board has fewer than two rows.
// The test would take over a second, and over a hundredth of the count's own time.
#define QUEENS_SYMMETRY_TOO_COSTLY 4

// Makes a merge of nothing so far.
queens_status queens_merge_new(struct queens_merge **merge);

// Adds a checkpoint, or every checkpoint directly in a folder, whose other files are passed over.
// Counts may be at work on them, and a shard that is added twice counts once. It refuses a damaged
// file (QUEENS_PARSE_ERROR), and one of another count or that disagrees with another for the same
// shard (QUEENS_INVALID_ARGUMENT). What was added before the refusal stays.
queens_status queens_merge_add(struct queens_merge *merge, const char *path);

// Adds a checkpoint of `len` bytes from memory. Errors call it `name`, a string in UTF-8.
queens_status queens_merge_add_text(struct queens_merge *merge, const char *name, const char *text, size_t len);

// Says how far the count has come.
queens_status queens_merge_get_progress(const struct queens_merge *merge, struct queens_merge_progress *progress);

// Writes the shards that are absent or unfinished, in the form "0,3-5,9" that `sbatch --array`
// takes, then a NUL. The size, with the NUL, goes to `*needed`, which may be NULL.
queens_status queens_merge_missing(const struct queens_merge *merge, char *text, size_t len, size_t *needed);

// The total, if every shard is finished; otherwise QUEENS_STOPPED. `options`, which may be NULL,
// lends its unique, threads, time limit, progress callback and cancel token; its board plays no
// part.
//
// Where the board is symmetric and the symmetry test is cheap beside the count, a total that fails
// it gives QUEENS_INTERNAL_ERROR. A stop ends only the test, and the total is given without it.
// Unique solutions need the test whatever it costs.
queens_status queens_merge_total(const struct queens_merge *merge,
                                 const struct queens_problem *options,
                                 struct queens_total *total);

// Says whether queens_merge_total has tested the total against the board's symmetry, and if not,
// why: a QUEENS_SYMMETRY_ value.
queens_status queens_merge_symmetry_test(const struct queens_merge *merge, uint32_t *outcome);

// Computes every finished shard again on the portable path, and gives QUEENS_INVALID_ARGUMENT at
// the first whose checkpoint is wrong; the merge has no total after that. It takes longer than
// counting them did. `options` is as for queens_merge_total.
queens_status queens_merge_verify(const struct queens_merge *merge, const struct queens_problem *options);

// The same for `shards` finished shards, chosen at random, and at the speed of a count. A seed in
// `options` makes the choice repeatable. `*checked`, which may be NULL, gets their number, which
// is less if fewer have any work. The count need not be complete, but until one such shard is
// finished the status is QUEENS_STOPPED.
queens_status queens_merge_spot_check(const struct queens_merge *merge,
                                      const struct queens_problem *options,
                                      uint32_t shards,
                                      uint32_t *checked);

// Computes `units` of the count's units, chosen at random, both as a count does and by a short
// reference that shares no kernel with it and is hundreds of times slower. That tests the program
// on this machine, and not the checkpoints. A difference gives QUEENS_INTERNAL_ERROR. It changes
// the merge, as adding does. The rest is as for queens_merge_spot_check.
queens_status queens_merge_check_units(struct queens_merge *merge,
                                       const struct queens_problem *options,
                                       uint32_t units,
                                       uint32_t *checked);

// Writes a JSON object, then a NUL: the total (null until every shard is finished), every partial
// sum, what computed them, and which checks they have passed in this merge. The size, with the
// NUL, goes to `*needed`, which may be NULL. The total is tested as by queens_merge_total, in the
// first call only, except that a stop gives QUEENS_STOPPED.
queens_status queens_merge_report(const struct queens_merge *merge,
                                  const struct queens_problem *options,
                                  char *text,
                                  size_t len,
                                  size_t *needed);

// Frees a merge.
void queens_merge_free(struct queens_merge *merge);

// ==== Positions: many questions about one board ====

// Queens and obstacles on a board, for many questions about it. Any number of threads may ask at
// once, as long as none of them changes it.
typedef struct queens_position queens_position;

#define QUEENS_PIECE_NONE 0      // An empty square of a position.
#define QUEENS_PIECE_QUEEN 1     // A queen: it attacks along all eight rays, and stops the rays of others.
#define QUEENS_PIECE_OBSTACLE 2  // An obstacle: it stops rays, and attacks nothing.

// In FEN, ask about the black king, unless White is to move and no white queen attacks him.
#define QUEENS_SIDE_DETECT 0
#define QUEENS_SIDE_WHITE 1   // In FEN, ask which black queens attack the white king.
#define QUEENS_SIDE_BLACK 2   // In FEN, ask which white queens attack the black king.

#define QUEENS_PARSE_SWAP_SIDES 1  // The same as QUEENS_SIDE_WHITE.

// Makes an empty n x n board, for any n. Its memory follows the pieces, about 60 bytes each, and a
// change or a question costs O(log pieces). A question about a square ignores whatever stands on
// it.
queens_status queens_position_new(uint32_t n, struct queens_position **position);

// Reads a position and its king's square from `len` bytes of UTF-8 or UTF-16, 1 GiB at most: a
// line such as "queens = [[0,1],[1,0]], king = [0,0]" after any label; the two arrays alone; a
// JSON object; a grid with Q and K in either case; or FEN, where one side's queens attack the other's
// king and every other piece is an obstacle. The king is not one of the position's pieces. `n` is
// the size of the board; 0 or QUEENS_SIZE_DETECT takes what the text shows, or else 8. `flags` is a
// QUEENS_SIDE_. After QUEENS_PARSE_ERROR the last error gives the line, the column and the cause.
queens_status queens_position_parse(const char *text,
                                    size_t len,
                                    uint32_t n,
                                    uint32_t flags,
                                    struct queens_position **position,
                                    struct queens_square *king);

// Frees a position.
void queens_position_free(struct queens_position *position);

// The number of rows, or 0 for NULL.
uint32_t queens_position_size(const struct queens_position *position);

// Puts a queen on a square, in place of any piece that is there. After a failure nothing has
// changed.
queens_status queens_position_add_queen(struct queens_position *position, uint32_t row, uint32_t col);

// Puts an obstacle on a square, likewise.
queens_status queens_position_add_obstacle(struct queens_position *position, uint32_t row, uint32_t col);

// Puts a QUEENS_PIECE_QUEEN or a QUEENS_PIECE_OBSTACLE on each of `len` squares: several times
// faster than one at a time when they outnumber the pieces already there. If a square is off the
// board nothing changes; if memory runs out, some of the pieces may have been added.
queens_status queens_position_add_batch(struct queens_position *position,
                                        uint32_t piece,
                                        const struct queens_square *squares,
                                        size_t len);

// Empties a square. It may be empty already.
queens_status queens_position_remove(struct queens_position *position, uint32_t row, uint32_t col);

// Stores a square's QUEENS_PIECE_ value.
queens_status queens_position_get_square(const struct queens_position *position,
                                         uint32_t row,
                                         uint32_t col,
                                         uint32_t *piece);

// Lists the squares of every QUEENS_PIECE_QUEEN or every QUEENS_PIECE_OBSTACLE, row by row, in
// O(pieces). Their number goes to `*count` whether or not they fit.
queens_status queens_position_squares(const struct queens_position *position,
                                      uint32_t piece,
                                      struct queens_square *squares,
                                      size_t squares_len,
                                      size_t *count);

// Finds the queens that attack a square, and stores them as queens_attackers does.
queens_status queens_position_attackers(const struct queens_position *position,
                                        uint32_t row,
                                        uint32_t col,
                                        struct queens_square attackers[8],
                                        size_t *count);

// Stores how many empty squares a queen on a square could move to along each ray, in the order NW,
// N, NE, W, E, SW, S, SE. Their sum may need 64 bits.
queens_status queens_position_reach(const struct queens_position *position,
                                    uint32_t row,
                                    uint32_t col,
                                    uint32_t reach[8]);

// queens_position_attackers for `len` squares. Square i has `counts[i]` attackers, from
// `attackers[8 * i]` on. `counts` has `len` entries, and it needs `attackers_len >= 8 * len`.
queens_status queens_position_attackers_batch(const struct queens_position *position,
                                              const struct queens_square *squares,
                                              size_t len,
                                              struct queens_square *attackers,
                                              size_t attackers_len,
                                              size_t *counts);

// queens_position_reach for `len` squares, likewise. Square i has `reach[8 * i]` to `reach[8 * i +
// 7]`, so it needs `reach_len >= 8 * len`.
queens_status queens_position_reach_batch(const struct queens_position *position,
                                          const struct queens_square *squares,
                                          size_t len,
                                          uint32_t *reach,
                                          size_t reach_len);

// ==== Reading boards ====

// Work out from the text whether it counts from 0 or from 1, and fail if it does not show that.
#define QUEENS_ORIGIN_DETECT 4294967295

// Reads one board from `len` bytes of UTF-8 or UTF-16, 1 GiB at most: a size; a grid, with Q or 1
// for a queen, . or 0 for an empty square and # or * for a blocked one; JSON; FEN; a CSPLib file;
// a permutation; or squares such as "b4 d5". After QUEENS_PARSE_ERROR the last error gives the
// line, the column and what was expected. For options, and a note on the titles and the like that
// were passed over, use a queens_reader. O(len).
queens_status queens_problem_parse(const char *text, size_t len, struct queens_problem **problem);

// Reads one placement, with a queen in every row, ready for queens_check. It takes the same forms,
// but a number alone is a string of digits, such as "15863724". `origin` is what the text's
// numbers count from: 0, 1 or QUEENS_ORIGIN_DETECT. `n`, unless it is NULL, gets the size, also
// after QUEENS_BUFFER_TOO_SMALL.
queens_status queens_placement_parse(const char *text,
                                     size_t len,
                                     uint32_t origin,
                                     uint32_t *columns,
                                     size_t columns_len,
                                     uint32_t *n);

// ==== Readers: options, notes and many boards ====

// Reads texts, with options and a note on what it passed over. One thread may use it at a time.
typedef struct queens_reader queens_reader;

#define QUEENS_FORMAT_AUTO 0       // Whichever format the text shows.
#define QUEENS_FORMAT_GRID 1       // A mark for every square.
#define QUEENS_FORMAT_COLUMNS 2    // The column of each row's queen.
#define QUEENS_FORMAT_PAIRS 3      // A row and a column for each queen.
#define QUEENS_FORMAT_ALGEBRAIC 4  // Squares such as b4.
#define QUEENS_FORMAT_FEN 5        // Forsyth-Edwards notation, or EPD.
#define QUEENS_FORMAT_JSON 6       // JSON, or the lists that Python and others print.
#define QUEENS_FORMAT_CSPLIB 7     // Lists under names, such as "letting init = [[3, 3]]".
#define QUEENS_FORMAT_SVG 8        // A picture that carries its board. QUEENS_FORMAT_AUTO reads it.
// A CNF for SAT solvers, in which variable n * row + col + 1 is a queen. It is only written.
#define QUEENS_FORMAT_DIMACS 9
#define QUEENS_FORMAT_MINIZINC 10  // A model in MiniZinc. It is only written.
#define QUEENS_FORMAT_HTML 17      // Pages of puzzles to print, with the answers at the end. They are only written.

#define QUEENS_SIZE_DETECT 4294967295  // Take the size of the board from the text.

// Is given a board, which it must free, now or later. A non-zero return stops the reading. A
// visitor may call the library, but must not use the reader, change the text, throw, or longjmp.
typedef int32_t (*queens_problem_visitor)(void *context, struct queens_problem *problem);

// Likewise is given a position, which it must free, and its king's square.
typedef int32_t (*queens_position_visitor)(void *context,
                                           struct queens_position *position,
                                           uint32_t king_row,
                                           uint32_t king_col);

// Likewise is shown a placement, which is valid until it returns.
typedef int32_t (*queens_placement_visitor)(void *context, uint32_t n, const uint32_t *columns);

// Makes a reader that works everything out from the text, as queens_problem_parse does.
queens_status queens_reader_new(struct queens_reader **reader);

// Frees a reader. What it has read stays valid.
void queens_reader_free(struct queens_reader *reader);

// Refuses queens in any other QUEENS_FORMAT_, and settles texts that could be in two.
queens_status queens_reader_set_format(struct queens_reader *reader, uint32_t format);

// The size of the board, or QUEENS_SIZE_DETECT. A text that shows another is refused.
queens_status queens_reader_set_size(struct queens_reader *reader, uint32_t n);

// What rows and columns count from, unless the text states it: 0, 1 or QUEENS_ORIGIN_DETECT.
queens_status queens_reader_set_origin(struct queens_reader *reader, uint32_t origin);

// A Unicode code point, such as '*', that is a queen in a grid whatever it would mean otherwise;
// or 0 for none.
queens_status queens_reader_set_queen_mark(struct queens_reader *reader, uint32_t mark);

// Which king a position in FEN asks about: a QUEENS_SIDE_.
queens_status queens_reader_set_side(struct queens_reader *reader, uint32_t side);

// The same with QUEENS_SIDE_BLACK if `swap` is 0, and else with QUEENS_SIDE_WHITE.
queens_status queens_reader_set_swap_sides(struct queens_reader *reader, uint32_t swap);

// Adds queens, such as "b4 d5" or "[[4,1],[3,3]]", to every board that is read. An empty text is
// then a board too, which is 8 x 8 unless the size is set.
queens_status queens_reader_add_queens(struct queens_reader *reader, const char *text, size_t len);

// Likewise adds blocked squares, which in a position are obstacles.
queens_status queens_reader_add_blocked(struct queens_reader *reader, const char *text, size_t len);

// The king of every position, such as "a8" or "[0,0]", in place of any in the text.
queens_status queens_reader_set_king(struct queens_reader *reader, const char *text, size_t len);

// One line on what the latest text had that was passed over or assumed, then a NUL; empty if there
// was nothing. The size of both goes to `*needed`, unless that is NULL, whether or not they fit.
queens_status queens_reader_note(const struct queens_reader *reader, char *text, size_t len, size_t *needed);

// Reads one board, as queens_problem_parse does.
queens_status queens_reader_problem(struct queens_reader *reader,
                                    const char *text,
                                    size_t len,
                                    struct queens_problem **problem);

// Reads one placement, as queens_placement_parse does.
queens_status queens_reader_placement(struct queens_reader *reader,
                                      const char *text,
                                      size_t len,
                                      uint32_t *columns,
                                      size_t columns_len,
                                      uint32_t *n);

// Reads one position and its king's square, as queens_position_parse does.
queens_status queens_reader_position(struct queens_reader *reader,
                                     const char *text,
                                     size_t len,
                                     struct queens_position **position,
                                     struct queens_square *king);

// Reads any number of boards, one at a time, so an error may follow some visits. A line that lists
// several squares is a board of its own. `visits`, unless it is NULL, gets the number of visits.
queens_status queens_reader_each_problem(struct queens_reader *reader,
                                         const char *text,
                                         size_t len,
                                         queens_problem_visitor visit,
                                         void *context,
                                         uint64_t *visits);

// Likewise reads boards that are to be checked, finished or not, such as a solver's output. A
// number alone is a string of digits, and squares that fill a board show its size.
queens_status queens_reader_each_attempt(struct queens_reader *reader,
                                         const char *text,
                                         size_t len,
                                         queens_problem_visitor visit,
                                         void *context,
                                         uint64_t *visits);

// Likewise reads placements, each with a queen in every row.
queens_status queens_reader_each_placement(struct queens_reader *reader,
                                           const char *text,
                                           size_t len,
                                           queens_placement_visitor visit,
                                           void *context,
                                           uint64_t *visits);

// Likewise reads positions, such as those of an EPD file.
queens_status queens_reader_each_position(struct queens_reader *reader,
                                          const char *text,
                                          size_t len,
                                          queens_position_visitor visit,
                                          void *context,
                                          uint64_t *visits);

// ==== Writing boards ====

// Writes a board so that queens_problem_parse reads it back, then a NUL. The format is
// QUEENS_FORMAT_GRID, _JSON, _FEN, _ALGEBRAIC or _SVG, and `origin`, 0 or 1, is what the numbers of
// JSON count from. The size goes to `*needed`, unless that is NULL, whether or not it fits.
//
// For other solvers there are QUEENS_FORMAT_DIMACS, _MINIZINC and _CSPLIB. In the last, a board with
// constraints of several kinds becomes the blocked squares that leave it the same solutions.
queens_status queens_problem_write(const struct queens_problem *problem,
                                   uint32_t format,
                                   uint32_t origin,
                                   char *text,
                                   size_t len,
                                   size_t *needed);

// Likewise writes several boards: as QUEENS_FORMAT_JSON or _GRID, one after another; or up to 10000 as
// one sheet in _SVG, or in _HTML as pages to print. Pages end with the answers. A generated puzzle has
// kept its own; any other board is solved under its options, and must have a solution.
queens_status queens_problem_write_all(const struct queens_problem *const *problems,
                                       size_t count,
                                       uint32_t format,
                                       char *text,
                                       size_t len,
                                       size_t *needed);

// Writes those pages under a title, which is plain text in UTF-8, or NULL for the usual one. If `pencil`
// is not 0 they are black and white, with light squares to write on.
queens_status queens_problem_write_pages(const struct queens_problem *const *problems,
                                         size_t count,
                                         const char *title,
                                         uint32_t pencil,
                                         char *text,
                                         size_t len,
                                         size_t *needed);

// Likewise writes a placement on one line: as QUEENS_FORMAT_COLUMNS, counted from `origin`, or as
// QUEENS_FORMAT_ALGEBRAIC. For a grid, there is queens_render.
queens_status queens_placement_write(uint32_t n,
                                     const uint32_t *columns,
                                     uint32_t format,
                                     uint32_t origin,
                                     char *text,
                                     size_t len,
                                     size_t *needed);

// ==== Pictures ====

// Draws a placement as SVG, then a NUL. The size of both goes to `*needed`, unless that is NULL,
// whether or not they fit: call once with no buffer, then again. Where queens attack each other,
// the first two are marked with the line that they share. Above n = 64 a picture is a dot plot, of
// a few megabytes at most.
queens_status queens_render_svg(uint32_t n, const uint32_t *columns, char *text, size_t len, size_t *needed);

// Draws a problem's board, with its blocked squares and given queens, likewise. `columns` holds
// whole placements: none for the board alone, one to draw on it, or up to 10000 for a contact
// sheet, such as queens_solutions_data.
queens_status queens_problem_render_svg(const struct queens_problem *problem,
                                        const uint32_t *columns,
                                        size_t columns_len,
                                        char *text,
                                        size_t len,
                                        size_t *needed);

// Draws a position, likewise, with a king on a square and a line from each queen that attacks it.
queens_status queens_position_render_svg(const struct queens_position *position,
                                         uint32_t king_row,
                                         uint32_t king_col,
                                         char *text,
                                         size_t len,
                                         size_t *needed);

// ==== Grading ====

#define QUEENS_COVERAGE_MAX_SIZE 256  // The largest board that queens_problem_coverage takes.

// How a list differs from the solutions of its board. It has each exactly once if `missing` and
// `repeated` are 0.
typedef struct queens_coverage {
  // How many different solutions it has.
  uint64_t distinct;
  // How many it lacks, counted no further than one past the limit.
  uint64_t missing;
  // How many it has more than once.
  uint64_t repeated;
} queens_coverage;

// Counts the pairs of a problem's queens that share a row, a column or a diagonal, whatever stands
// between them, and stores as many pairs as fit in `squares_len` squares, two squares each.
// O(queens log queens), plus the pairs that are stored.
queens_status queens_problem_attacking_pairs(const struct queens_problem *problem,
                                             struct queens_square *squares,
                                             size_t squares_len,
                                             uint64_t *count);

// Compares a list of `count` placements, n columns each, with the solutions of a problem of at
// most 256 rows. An entry that is no solution is a QUEENS_CONFLICT. The first `limit` solutions
// that are missing, and that are repeated, go to two buffers of `limit * n` columns each. It
// refuses `unique`, and a limit on the problem. O(count log count).
queens_status queens_problem_coverage(const struct queens_problem *problem,
                                      const uint32_t *listed,
                                      size_t count,
                                      size_t limit,
                                      uint32_t *missing,
                                      uint32_t *repeated,
                                      struct queens_coverage *coverage);

// ==== Explanations ====

// The result of queens_problem_explain. It never changes, so threads may share it.
typedef struct queens_explanation queens_explanation;

#define QUEENS_FINDING_IMPOSSIBLE 0  // There is no solution.
#define QUEENS_FINDING_FORCED 1      // Every solution has some queen that is not yet placed.
#define QUEENS_FINDING_OPEN 2        // There are several solutions, and they share no queen but the given ones.
#define QUEENS_FINDING_FINISHED 3    // The given queens are a solution.

// What an explanation has found.
typedef struct queens_finding {
  // A QUEENS_FINDING_ value.
  uint32_t kind;
  // 1 if the board is impossible, and its smaller board is proven to need every constraint.
  uint32_t is_minimal;
  // The forced queen; (0, 0) for any other kind.
  struct queens_square queen;
} queens_finding;

// The steps of an explanation, or the faults of a game. Threads may share them.
typedef struct queens_steps queens_steps;

// Says why a board is impossible, or else which queen is forced and why. Either is a success.
//
// For an impossible board it finds a minimal set of the given queens, blocked squares and blocked
// diagonals that has no solution either. That costs up to a solve for each constraint, and those can
// be harder than the board itself, so set a time limit. If the work is stopped once the board is known
// to be impossible, the call succeeds with the smallest set so far, and `is_minimal` is 0.
//
// It refuses `unique` and a limit.
queens_status queens_problem_explain(const struct queens_problem *problem, struct queens_explanation **explanation);

// Frees an explanation. A board taken from it stays valid.
void queens_explanation_free(struct queens_explanation *explanation);

// Stores what it has found.
queens_status queens_explanation_finding(const struct queens_explanation *explanation, struct queens_finding *finding);

// Makes a problem without options. For an impossible board it has those of the constraints that are
// to blame, and for any other all of them.
queens_status queens_explanation_board(const struct queens_explanation *explanation, struct queens_problem **board);

// Gives the argument for the forced queen, in the steps that region puzzles have: a star is a queen.
// There are none for any other finding. Their sentences count rows and columns from `origin`, 0 or 1.
queens_status queens_explanation_steps(const struct queens_explanation *explanation,
                                       uint32_t origin,
                                       struct queens_steps **steps);

// Writes it in words, a sentence to a line, then a NUL. Rows and columns count from `origin`, 0 or 1.
// The size goes to `*needed`, unless that is NULL, whether or not it fits.
queens_status queens_explanation_words(const struct queens_explanation *explanation,
                                       uint32_t origin,
                                       char *text,
                                       size_t len,
                                       size_t *needed);

// Likewise writes it in a format. QUEENS_FORMAT_GRID is the words and then the board.
// QUEENS_FORMAT_SVG is a picture. QUEENS_FORMAT_JSON is the smaller board if there is no solution,
// and otherwise an object with the `finding` and any forced `queen` with her `steps`.
queens_status queens_explanation_write(const struct queens_explanation *explanation,
                                       uint32_t format,
                                       uint32_t origin,
                                       char *text,
                                       size_t len,
                                       size_t *needed);

// ==== Puzzles ====

// Makes puzzles. One thread may use it at a time.
typedef struct queens_generator queens_generator;

#define QUEENS_CLUES_QUEENS 0   // Some of the queens are given, and none of them is needless. For n <= 1000.
#define QUEENS_CLUES_BLOCKED 1  // Squares are blocked, at the density where solvers find boards hardest. For n <= 64.

// Makes a generator of boards that have exactly one solution, with a QUEENS_CLUES_ value. The problem
// must have no constraints. It gives the size, and the seed, time limit, progress callback and cancel
// token as they are now. A seed gives the same puzzles on every machine.
queens_status queens_problem_generator(const struct queens_problem *problem,
                                       uint32_t clues,
                                       struct queens_generator **generator);

// Makes the next puzzle, which is no rotation or reflection of an earlier one. `*puzzle` is NULL if no
// new one turns up, as on a small board. For n = 2 and 3 the status is QUEENS_NO_SOLUTION.
//
// The time limit is per call. After a failure the generator is as it was.
queens_status queens_generator_next(struct queens_generator *generator, struct queens_problem **puzzle);

// Stores the answer that pages show. A generated puzzle keeps its solution, so that this costs O(n) for
// as long as the board allows that one. For any other board it is queens_problem_solve.
queens_status queens_problem_get_solution(const struct queens_problem *problem, uint32_t *columns, size_t len);

// Has a board keep a solution, as a generated puzzle does. It is checked.
queens_status queens_problem_set_solution(struct queens_problem *problem, const uint32_t *columns, size_t len);

// Frees a generator. Its puzzles stay valid.
void queens_generator_free(struct queens_generator *generator);

// ==== The textbook's search ====

#define QUEENS_TRACE_PLACE 0      // The square is safe, and gets a queen. The search goes on in the next free row.
#define QUEENS_TRACE_REJECT 1     // The square is attacked.
#define QUEENS_TRACE_BLOCKED 2    // The square is blocked.
#define QUEENS_TRACE_TAKE_BACK 3  // The rows below have no way to go on, so the square's queen is taken back.

// One step of queens_problem_trace.
typedef struct queens_trace_step {
  // A QUEENS_TRACE_ value.
  uint32_t action;
  struct queens_square square;
  // For QUEENS_TRACE_REJECT, the highest queen that attacks the square. Otherwise the square again.
  struct queens_square attacker;
} queens_trace_step;

// Is shown a step, which is valid until it returns. A non-zero return stops the search. It may call
// the library, but must not change or free the problem, throw, or longjmp.
typedef int32_t (*queens_trace_visitor)(void *context, const struct queens_trace_step *step);

// Fills the rows from the top, trying each row's squares from the left, and shows `visit` every step.
// The given queens stand from the start. It ends with the lexicographically first solution in
// `columns`, which needs `columns_len >= n`, or with QUEENS_NO_SOLUTION.
//
// It is for lessons, and takes exponential time. Solving, counting and listing all work otherwise.
queens_status queens_problem_trace(const struct queens_problem *problem,
                                   queens_trace_visitor visit,
                                   void *context,
                                   uint32_t *columns,
                                   size_t columns_len);

// ==== Region puzzles: Queens, Star Battle and Two Not Touch ====

// A region puzzle, with any game in progress and its options. Threads may share one as long as none
// of them changes it.
typedef struct queens_regions queens_regions;

#define QUEENS_NO_REGION 4294967295  // The id of a square that is in no region, and so takes no star.

#define QUEENS_MARK_OPEN 0   // A square that the game leaves undecided.
#define QUEENS_MARK_STAR 1   // A square with a star, or queen, on it.
#define QUEENS_MARK_CROSS 2  // A square that is ruled out.

// Makes a puzzle of n x n, n <= 32, in which every row, column and region gets `stars` stars, and no
// two touch. `ids` has the region of each of the n * n squares, row by row, as any n different
// numbers, or QUEENS_NO_REGION. A region may be in several pieces.
queens_status queens_regions_new(uint32_t n, uint32_t stars, const uint32_t *ids, struct queens_regions **puzzle);

// Copies the puzzle, the game and the options.
queens_status queens_regions_clone(const struct queens_regions *puzzle, struct queens_regions **copy);

// Frees a puzzle. Steps made from it stay valid.
void queens_regions_free(struct queens_regions *puzzle);

// The number of rows, or 0 for NULL.
uint32_t queens_regions_size(const struct queens_regions *puzzle);

// The number of stars in each row, or 0 for NULL.
uint32_t queens_regions_stars(const struct queens_regions *puzzle);

// Stores the region of each of the n * n squares, or QUEENS_NO_REGION. Regions are numbered from 0,
// in the order in which they first appear.
queens_status queens_regions_ids(const struct queens_regions *puzzle, uint32_t *ids, size_t len);

// Stores a colour for each of the n regions, as 0xRRGGBB, on which black is legible. Those of
// neighbours differ in lightness, and so in grey and to the colour-blind too.
queens_status queens_regions_colours(const struct queens_regions *puzzle, uint32_t *colours, size_t len);

// Puts a QUEENS_MARK_ value on a square. Marks that break the rules are accepted.
queens_status queens_regions_set_mark(struct queens_regions *puzzle, uint32_t row, uint32_t col, uint32_t mark);

// Stores the QUEENS_MARK_ value of each of the n * n squares.
queens_status queens_regions_marks(const struct queens_regions *puzzle, uint32_t *marks, size_t len);

// Gives the puzzle what a generated one has: the n * stars squares of a solution, which is checked, and
// a QUEENS_GRADE_, which is not. Its JSON then carries them, and its pages need no solving.
queens_status queens_regions_set_solution(struct queens_regions *puzzle,
                                          const struct queens_square *stars,
                                          size_t len,
                                          uint32_t grade);

// What sentences call a region, in place of its letter. A word such as "pink" gives "the pink region".
queens_status queens_regions_set_name(struct queens_regions *puzzle, uint32_t region, const char *name);

// What sentences and JSON count rows and columns from: 0, the default, or 1. A queens_square always
// counts from 0.
queens_status queens_regions_set_origin(struct queens_regions *puzzle, uint32_t origin);

// As queens_problem_set_time_limit.
queens_status queens_regions_set_time_limit(struct queens_regions *puzzle, double seconds);

// As queens_problem_set_progress. The fraction is always unknown.
queens_status queens_regions_set_progress(struct queens_regions *puzzle, queens_progress progress, void *context);

// As queens_problem_set_cancel.
queens_status queens_regions_set_cancel(struct queens_regions *puzzle, const struct queens_cancel *cancel);

// ==== Region puzzles as text ====

#define QUEENS_FORMAT_PUZZ_LINK 16  // The puzz.link address of a region puzzle.

// Is given a puzzle, which it must free. Otherwise as queens_problem_visitor.
typedef int32_t (*queens_regions_visitor)(void *context, struct queens_regions *puzzle);

// Reads one puzzle, with any game: a grid of ids, JSON, one line of ids, or a puzz.link address. It
// has one star in each row unless the text says otherwise.
queens_status queens_regions_parse(const char *text, size_t len, struct queens_regions **puzzle);

// The stars in each row of the puzzles that a reader reads, whatever the text says; 0 leaves it to
// the text.
queens_status queens_reader_set_stars(struct queens_reader *reader, uint32_t stars);

// Reads one puzzle, as queens_regions_parse does, under a reader's options and with its note.
queens_status queens_reader_regions(struct queens_reader *reader,
                                    const char *text,
                                    size_t len,
                                    struct queens_regions **puzzle);

// Reads any number of puzzles, as queens_reader_each_problem does boards.
queens_status queens_reader_each_regions(struct queens_reader *reader,
                                         const char *text,
                                         size_t len,
                                         queens_regions_visitor visit,
                                         void *context,
                                         uint64_t *visits);

// Writes a puzzle with its game, then a NUL. The format is QUEENS_FORMAT_GRID (letters), _JSON,
// _PUZZ_LINK, _SVG or _HTML. The size goes to `*needed`, unless that is NULL, whether or not it fits.
// An address holds no game, and cannot hold a region in pieces or a square in no region.
queens_status queens_regions_write(const struct queens_regions *puzzle,
                                   uint32_t format,
                                   char *text,
                                   size_t len,
                                   size_t *needed);

// Likewise writes several: one after another, or up to 10000 as one sheet in SVG or as pages in HTML.
queens_status queens_regions_write_all(const struct queens_regions *const *puzzles,
                                       size_t count,
                                       uint32_t format,
                                       char *text,
                                       size_t len,
                                       size_t *needed);

// Writes those pages with a title and a style, as queens_problem_write_pages does.
queens_status queens_regions_write_pages(const struct queens_regions *const *puzzles,
                                         size_t count,
                                         const char *title,
                                         uint32_t pencil,
                                         char *text,
                                         size_t len,
                                         size_t *needed);

// Likewise draws steps that were made from this puzzle and game, with their sentences. QUEENS_FORMAT_SVG
// is a picture of each, on one sheet. In QUEENS_FORMAT_GRID each has a grid: ! gets a star, x is ruled
// out, o is to be looked at, and - is any other square of the rows, columns and regions that it names.
queens_status queens_regions_write_steps(const struct queens_regions *puzzle,
                                         const struct queens_steps *steps,
                                         uint32_t format,
                                         char *text,
                                         size_t len,
                                         size_t *needed);

// ==== Solving region puzzles ====

// Stores the n * stars squares of a solution that agrees with the game, in reading order.
// QUEENS_NO_SOLUTION is a proof that there is none.
queens_status queens_regions_solve(const struct queens_regions *puzzle, struct queens_square *stars, size_t len);

// Likewise stores that solution in `first`, and another in `second` if there is one. `*found` is 1,
// which proves that there is no other, or 2. Each buffer holds `len` squares.
queens_status queens_regions_solve_two(const struct queens_regions *puzzle,
                                       struct queens_square *first,
                                       struct queens_square *second,
                                       size_t len,
                                       uint32_t *found);

// Counts the solutions that agree with the game, no further than `limit`; UINT64_MAX is no limit.
// Each is found, so a loose puzzle needs one.
queens_status queens_regions_count(const struct queens_regions *puzzle, uint64_t limit, uint64_t *count);

// ==== Steps: faults, hints and grades ====

// Any grade, for a generator; and that of a puzzle with several solutions, which has none.
#define QUEENS_GRADE_NONE 0
#define QUEENS_GRADE_EASY 1    // One row, column or region at a time is enough.
#define QUEENS_GRADE_MEDIUM 2  // It needs several at once.
#define QUEENS_GRADE_HARD 3    // It needs counting, or a short supposition.
#define QUEENS_GRADE_EXPERT 4  // It needs a longer supposition.

#define QUEENS_UNIT_ROW 0     // A row of the board.
#define QUEENS_UNIT_COLUMN 1  // A column.
#define QUEENS_UNIT_REGION 2  // A region, numbered as by queens_regions_ids.

// A row, a column or a region.
typedef struct queens_unit {
  // A QUEENS_UNIT_ value.
  uint32_t kind;
  // Its number, from 0.
  uint32_t index;
} queens_unit;

// One step or fault. What it points to is valid until its queens_steps is freed.
typedef struct queens_step {
  // The name of its rule, such as "last-squares" or "touching". docs/regions.md has them all.
  const char *rule;
  // The step in words, as UTF-8.
  const char *sentence;
  // The squares to look at.
  const struct queens_square *focus;
  size_t focus_len;
  // The squares that get a star.
  const struct queens_square *stars;
  size_t stars_len;
  // The squares that are ruled out, with those that its stars rule out.
  const struct queens_square *crosses;
  size_t crosses_len;
} queens_step;

// Gives each rule that the game breaks; none if it breaks none, finished or not.
queens_status queens_regions_check(const struct queens_regions *puzzle, struct queens_steps **steps);

// Gives the steps from the game to the solution, each by the easiest rule that finds anything. If the
// game has a mistake, the one step names it: a mark, or the marks that fail only together. If there
// are several solutions, the last step shows where two differ.
queens_status queens_regions_explain(const struct queens_regions *puzzle, struct queens_steps **steps);

// Gives just the first of those steps, or none if the game is won.
queens_status queens_regions_hint(const struct queens_regions *puzzle, struct queens_steps **steps);

// Stores the QUEENS_GRADE_ of the puzzle without its game. `*rule`, unless `rule` is NULL, gets the
// name of the hardest rule that it needs, or "several-solutions"; that string is never freed.
queens_status queens_regions_grade(const struct queens_regions *puzzle, uint32_t *grade, const char **rule);

// The number of steps, or 0 for NULL.
size_t queens_steps_count(const struct queens_steps *steps);

// Stores the step at an index, from 0.
queens_status queens_steps_get(const struct queens_steps *steps, size_t index, struct queens_step *step);

// Stores the rows, columns and regions that the sentence of a step names, in its order, so that a game
// can show them or use its own words. Their number goes to `*needed`, unless that is NULL, whether or
// not they fit.
queens_status queens_steps_units(const struct queens_steps *steps,
                                 size_t index,
                                 struct queens_unit *units,
                                 size_t len,
                                 size_t *needed);

// Frees some steps.
void queens_steps_free(struct queens_steps *steps);

// ==== New region puzzles ====

// Makes region puzzles. One thread may use it at a time.
typedef struct queens_regions_generator queens_regions_generator;

// Makes a generator of n x n puzzles, n >= 4 * stars, with a QUEENS_GRADE_. Each has one solution and
// connected regions, and none is a rotation or reflection of an earlier one. A region is a single
// square only if `single_squares` is not 0. A seed gives the same puzzles on every machine.
queens_status queens_regions_generator_new(uint32_t n,
                                           uint32_t stars,
                                           uint32_t grade,
                                           uint32_t single_squares,
                                           uint64_t seed,
                                           struct queens_regions_generator **generator);

// Makes the next puzzle, which keeps its solution and its grade for its JSON and its pages. The status
// is QUEENS_STOPPED also if it gives up, as there may be none left of the kind; the generator is then as
// it was.
queens_status queens_regions_generator_next(struct queens_regions_generator *generator, struct queens_regions **puzzle);

// As queens_problem_set_time_limit, for each puzzle.
queens_status queens_regions_generator_set_time_limit(struct queens_regions_generator *generator, double seconds);

// As queens_problem_set_progress. The fraction is always unknown.
queens_status queens_regions_generator_set_progress(struct queens_regions_generator *generator,
                                                    queens_progress progress,
                                                    void *context);

// As queens_problem_set_cancel.
queens_status queens_regions_generator_set_cancel(struct queens_regions_generator *generator,
                                                  const struct queens_cancel *cancel);

// Frees a generator. Its puzzles stay valid.
void queens_regions_generator_free(struct queens_regions_generator *generator);

#ifdef __cplusplus
}
#endif

#endif
