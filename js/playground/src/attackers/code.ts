// The programs that find the attackers on screen.

import { type Programs, literal } from "../shared/code.js";
import type { Position } from "../shared/library.js";

function inC({ n, king, queens, obstacles }: Position): string[] {
  return [
    "queens_position *position;",
    `queens_position_new(${n}, &position);`,
    ...queens.map((square) => `queens_position_add_queen(position, ${square.join(", ")});`),
    ...obstacles.map((square) => `queens_position_add_obstacle(position, ${square.join(", ")});`),
    "queens_square found[8];",
    "size_t count;",
    `if (queens_position_attackers(position, ${king.join(", ")}, found, &count) != QUEENS_OK) return 1;`,
    'for (size_t i = 0; i < count; i++) printf("%u %u\\n", found[i].row, found[i].col);',
    "queens_position_free(position);",
  ];
}

function inPython({ n, king, queens, obstacles }: Position): string[] {
  const pieces = `pieces = ${literal.python(queens)}`;
  if (obstacles.length === 0) return [pieces, `print(queens.attackers(pieces, king=(${king.join(", ")}), n=${n}))`];
  return [
    pieces,
    `obstacles = ${literal.python(obstacles)}`,
    `position = queens.Position(${n}, queens=pieces, obstacles=obstacles)`,
    `print(position.attackers((${king.join(", ")})))`,
  ];
}

function inJavaScript({ n, king, queens, obstacles }: Position): string[] {
  const board = obstacles.length === 0 ? n : `{ n: ${n}, obstacles: ${literal.javascript(obstacles)} }`;
  return [
    `const pieces = ${literal.javascript(queens)};`,
    `const board = ${board};`,
    `console.log(queens.attackers(pieces, [${king.join(", ")}], board));`,
  ];
}

export function programs(position: Position): Programs {
  return { c: inC(position), python: inPython(position), javascript: inJavaScript(position) };
}
