// Calls an installed libqueens through koffi: npm install && node tour.mjs
import koffi from "koffi";

const lib = koffi.load({ win32: "queens.dll", darwin: "libqueens.0.dylib" }[process.platform] ?? "libqueens.so.0");
koffi.opaque("queens_problem");
koffi.opaque("queens_iter");
const lastError = lib.func("const char *queens_last_error()");

// Declares a function that returns a status, and throws when it fails.
function checked(declaration) {
  const call = lib.func(`int32_t ${declaration}`);
  return (...parameters) => {
    if (call(...parameters) !== 0) throw new Error(lastError());
  };
}

const count = checked("queens_count(uint32_t, _Out_ uint64_t *)");
const problemNew = checked("queens_problem_new(uint32_t, _Out_ queens_problem **)");
const problemPlace = checked("queens_problem_place(queens_problem *, uint32_t, uint32_t)");
const problemIter = checked("queens_problem_iter(queens_problem *, _Out_ queens_iter **)");
const iterNext = checked("queens_iter_next(queens_iter *, _Out_ uint32_t *, size_t, _Out_ size_t *)");
const problemFree = lib.func("void queens_problem_free(queens_problem *)");
const iterFree = lib.func("void queens_iter_free(queens_iter *)");
// A queens_square is two uint32_t, so a Uint32Array holds an array of them.
const findAttackers = checked(
  "queens_attackers(uint32_t, const uint32_t *, size_t, uint32_t, uint32_t, _Out_ uint32_t *, _Out_ size_t *)",
);

const found = [0];
count(8, found);
console.log(`8 queens: ${found[0]} solutions`);

const n = 6;
const [problem, iter] = [[null], [null]];
try {
  problemNew(n, problem);
  problemPlace(problem[0], 0, 1);
  problemIter(problem[0], iter);
  const columns = new Uint32Array(1000 * n);
  do {
    iterNext(iter[0], columns, columns.length, found);
    for (let i = 0; i < found[0]; i++) {
      console.log(`with a queen at (0, 1): ${columns.subarray(i * n, (i + 1) * n).join(" ")}`);
    }
  } while (found[0] > 0);
  problemPlace(problem[0], 6, 0);
} catch (error) {
  console.log(`refused: ${error.message}`);
} finally {
  iterFree(iter[0]);
  problemFree(problem[0]);
}

const queens = Uint32Array.of(0, 1, 1, 0, 4, 0);
const attackers = new Uint32Array(2 * 8);
findAttackers(8, queens, queens.length / 2, 0, 0, attackers, found);
for (let i = 0; i < found[0]; i++) console.log(`attacker: ${attackers[2 * i]} ${attackers[2 * i + 1]}`);
