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

@FRONT@

// ==== Index ====
//
// The sections that follow, after the conventions, each with its first function.
//
@INDEX@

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

#define QUEENS_VERSION_MAJOR @VERSION_MAJOR@
#define QUEENS_VERSION_MINOR @VERSION_MINOR@
#define QUEENS_VERSION_PATCH @VERSION_PATCH@
#define QUEENS_VERSION_STRING "@VERSION@"

@SECTIONS@

#ifdef __cplusplus
}
#endif

#endif
