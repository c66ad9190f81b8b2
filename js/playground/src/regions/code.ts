// The programs that make, solve and explain the puzzle on screen.

import { type Programs, literal } from "../shared/code.js";
import type { regions } from "../shared/library.js";
import { type Game, letter, rowsOf } from "./game.js";

/** What a puzzle was generated from. */
export interface Order {
  n: number;
  stars: number;
  grade: regions.Grade;
  seed: number;
}

/** Each question's lines, which follow those that set up `puzzle`. */
export const QUESTIONS = {
  solve: ({ n, stars }: Game): Programs => ({
    c: [
      `queens_square stars[${n * stars}];`,
      `if (queens_regions_solve(puzzle, stars, ${n * stars}) != QUEENS_OK) return 1;`,
      `for (int i = 0; i < ${n * stars}; i++) printf("%u %u\\n", stars[i].row, stars[i].col);`,
    ],
    python: ["print(puzzle.solve())"],
    javascript: ["console.log(queens.regions.solve(puzzle));"],
  }),

  hint: (): Programs => ({
    c: [
      "queens_steps *steps;",
      "queens_step step;",
      "if (queens_regions_hint(puzzle, &steps) != QUEENS_OK) return 1;",
      "if (queens_steps_get(steps, 0, &step) == QUEENS_OK) puts(step.sentence);",
      "queens_steps_free(steps);",
    ],
    python: ["print(puzzle.hint().sentence)"],
    javascript: ["console.log(queens.regions.hint(puzzle).sentence);"],
  }),
};

function generating({ n, stars, grade, seed }: Order): Programs {
  return {
    c: [
      "queens_regions_generator *generator;",
      `queens_regions_generator_new(${n}, ${stars}, QUEENS_GRADE_${grade.toUpperCase()}, 0, ${seed}, &generator);`,
      "if (queens_regions_generator_next(generator, &puzzle) != QUEENS_OK) return 1;",
      "queens_regions_generator_free(generator);",
    ],
    python: [`puzzle = next(queens.Regions.generate(${n}, stars=${stars}, difficulty="${grade}", seed=${seed}))`],
    javascript: [
      `const puzzle = queens.regions.generate(${n}, { stars: ${stars}, grade: "${grade}", seed: ${seed} });`,
    ],
  };
}

function describing(game: Game): Programs {
  const { n, stars, queens, crosses } = game;
  const rows = rowsOf(game).map((row) => `"${row}"`);
  const idInC = (region: number | null) => (region === null ? "QUEENS_NO_REGION" : `'${letter(region)}'`);
  const marks = Object.entries({ queens, crosses }).filter(([, squares]) => squares.length > 0);
  const keywords = marks.map(([name, squares]) => `${name}=${literal.python(squares)}`).join(", ");
  const played = keywords && `.play(${keywords})`;
  const fields = marks.map(([name, squares]) => `, ${name}: ${literal.javascript(squares)}`).join("");
  return {
    c: [
      "const uint32_t ids[] = {",
      ...game.regions.map((row) => `    ${row.map(idInC).join(", ")},`),
      "};",
      `if (queens_regions_new(${n}, ${stars}, ids, &puzzle) != QUEENS_OK) return 1;`,
      ...queens.map((square) => `queens_regions_set_mark(puzzle, ${square.join(", ")}, QUEENS_MARK_STAR);`),
      ...crosses.map((square) => `queens_regions_set_mark(puzzle, ${square.join(", ")}, QUEENS_MARK_CROSS);`),
    ],
    python: [`rows = [${rows.join(", ")}]`, `puzzle = queens.Regions(rows, stars=${stars})${played}`],
    javascript: [`const regions = [${rows.join(", ")}];`, `const puzzle = { regions, stars: ${stars}${fields} };`],
  };
}

/** `order` is given if the game is just as it was generated. */
export function programs(game: Game, order: Order | undefined, question: Programs): Programs {
  const setup = order ? generating(order) : describing(game);
  return {
    c: ["queens_regions *puzzle;", ...setup.c, ...question.c, "queens_regions_free(puzzle);"],
    python: [...setup.python, ...question.python],
    javascript: [...setup.javascript, ...question.javascript],
  };
}
