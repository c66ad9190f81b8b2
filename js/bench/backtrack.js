// The yardstick: benches/backtrack.c in JavaScript. It is textbook bitmask backtracking, row by row.

/**
 * The number of solutions, using the left-right mirror.
 * @param {number} n
 */
export function count(n) {
  const allColumns = (1 << n) - 1;

  /** @type {(columns: number, left: number, right: number) => number} */
  function below(columns, left, right) {
    if (columns === allColumns) return 1;
    let total = 0;
    for (let open = allColumns & ~(columns | left | right); open !== 0; open &= open - 1) {
      const queen = open & -open;
      total += below(columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
  }

  let total = 0;
  for (let column = 0; 2 * column < n; column++) {
    const queen = 1 << column;
    total += (2 * column + 1 === n ? 1 : 2) * below(queen, queen << 1, queen >> 1);
  }
  return total;
}

/**
 * Shows every solution in lexicographic order, in one array that it reuses.
 * @param {number} n
 * @param {(placement: Uint8Array) => void} visit
 */
export function list(n, visit) {
  const allColumns = (1 << n) - 1;
  const placement = new Uint8Array(n);

  /** @type {(row: number, columns: number, left: number, right: number) => void} */
  function below(row, columns, left, right) {
    if (row === n) return visit(placement);
    for (let open = allColumns & ~(columns | left | right); open !== 0; open &= open - 1) {
      const queen = open & -open;
      placement[row] = 31 - Math.clz32(queen);
      below(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
  }

  below(0, 0, 0, 0);
}
