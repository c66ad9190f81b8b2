// Answers that are too plain to be wrong, and a seeded source of boards.

/** Every solution, in lexicographic order. */
export function naiveSolutions({ n, queens = [], blocked = [], blockedRising = [], blockedFalling = [] }) {
  const allows = (row, col) =>
    queens.every(([r, c]) => r !== row || c === col) &&
    blocked.every(([r, c]) => r !== row || c !== col) &&
    !blockedRising.includes(row + col) &&
    !blockedFalling.includes(row - col + n - 1);
  let partial = [[]];
  for (let row = 0; row < n; row++) {
    partial = partial.flatMap((above) =>
      range(n)
        .filter((col) => allows(row, col) && above.every((c, r) => c !== col && Math.abs(c - col) !== row - r))
        .map((col) => [...above, col]),
    );
  }
  return partial;
}

/** Every solution of a region puzzle with one star in each row. */
export function naiveStars({ regions, crosses = [] }) {
  const allows = (row, col) => regions[row][col] !== null && crosses.every(([r, c]) => r !== row || c !== col);
  const clash = ([r, c], row, col) =>
    c === col || regions[r][c] === regions[row][col] || (r === row - 1 && Math.abs(c - col) === 1);
  let partial = [[]];
  for (const row of regions.keys()) {
    partial = partial.flatMap((above) =>
      range(regions.length)
        .filter((col) => allows(row, col) && !above.some((star) => clash(star, row, col)))
        .map((col) => [...above, [row, col]]),
    );
  }
  return partial;
}

/** Walks each ray, a square at a time. */
export function naiveAttackers(queens, [kingRow, kingCol], { n, obstacles }) {
  const holds = (squares, row, col) => squares.some(([r, c]) => r === row && c === col);
  const found = [];
  for (const down of [-1, 0, 1]) {
    for (const right of down === 0 ? [-1, 1] : [-1, 0, 1]) {
      for (let distance = 1; distance < n; distance++) {
        const [row, col] = [kingRow + distance * down, kingCol + distance * right];
        if (holds(queens, row, col)) found.push([row, col]);
        if (holds(queens, row, col) || holds(obstacles, row, col)) break;
      }
    }
  }
  return found;
}

export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** Returns a function that draws a whole number below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export function randomBoard(draw) {
  const n = 4 + draw(6);
  const squares = (most) => range(draw(most + 1)).map(() => [draw(n), draw(n)]);
  const diagonals = () => range(draw(2)).map(() => draw(2 * n - 1));
  return { n, queens: squares(1), blocked: squares(n), blockedRising: diagonals(), blockedFalling: diagonals() };
}
