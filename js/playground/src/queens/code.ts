// The programs that ask the question on screen.

import { type Programs, literal } from "../shared/code.js";
import type { Board } from "./board.js";

/** Each question's lines, which follow those that set up `board`. */
export const QUESTIONS = {
  count: (n: number): Programs => ({
    c: [
      "queens_total total;",
      `uint64_t by_square[${n} * ${n}];`,
      "if (queens_problem_count(board, &total) != QUEENS_OK) return 1;",
      `if (queens_problem_count_by_square(board, by_square, ${n} * ${n}) != QUEENS_OK) return 1;`,
      'printf("%llu\\n", (unsigned long long)total.low);',
    ],
    python: ["print(queens.count(board))", "print(queens.count_by_square(board))"],
    javascript: ["console.log(queens.count(board));", "console.log(queens.countBySquare(board));"],
  }),

  nth: (n: number, index: number): Programs => ({
    c: placementInC(n, [`if (queens_problem_nth(board, ${index}, columns, ${n}) != QUEENS_OK) return 1;`]),
    python: [`print(queens.nth(board, ${index}))`],
    javascript: [`console.log(queens.nth(board, ${index}));`],
  }),

  random: (n: number, seed: number): Programs => ({
    c: placementInC(n, [
      `queens_problem_set_seed(board, ${seed});`,
      `if (queens_problem_solve(board, columns, ${n}) != QUEENS_OK) return 1;`,
    ]),
    python: [`print(queens.solve(board, seed=${seed}))`],
    javascript: [`console.log(queens.solve(board, { seed: ${seed} }));`],
  }),

  explain: (): Programs => ({
    c: [
      "queens_explanation *why;",
      "static char words[1 << 16];",
      "if (queens_problem_explain(board, &why) != QUEENS_OK) return 1;",
      "if (queens_explanation_words(why, 0, words, sizeof words, NULL) == QUEENS_OK) puts(words);",
      "queens_explanation_free(why);",
    ],
    python: ["print(queens.explain(board))"],
    javascript: ["console.log(queens.explain(board).sentences);"],
  }),

  trace: (n: number): Programs => ({
    cFunctions: [
      "static int32_t show(void *context, const queens_trace_step *step) {",
      '    fprintf(context, "%u at %u %u\\n", step->action, step->square.row, step->square.col);',
      "    return 0;",
      "}",
    ],
    c: [`uint32_t columns[${n}];`, `queens_problem_trace(board, show, stdout, columns, ${n});`],
    python: ["queens.trace(board, print)"],
    javascript: ["console.log(queens.trace(board).steps);"],
  }),
};

function placementInC(n: number, finding: string[]): string[] {
  return [`uint32_t columns[${n}];`, ...finding, `for (int row = 0; row < ${n}; row++) printf("%u\\n", columns[row]);`];
}

export function programs({ n, queens, blocked }: Board, question: Programs): Programs {
  const lists = Object.entries({ queens, blocked }).filter(([, squares]) => squares.length > 0);
  const keywords = lists.map(([name, squares]) => `, ${name}=${literal.python(squares)}`).join("");
  const fields = lists.map(([name, squares]) => `, ${name}: ${literal.javascript(squares)}`).join("");
  return {
    cFunctions: question.cFunctions,
    c: [
      "queens_problem *board;",
      `queens_problem_new(${n}, &board);`,
      ...queens.map((square) => `queens_problem_place(board, ${square.join(", ")});`),
      ...blocked.map((square) => `queens_problem_block(board, ${square.join(", ")});`),
      ...question.c,
      "queens_problem_free(board);",
    ],
    python: [`board = queens.Board(${n}${keywords})`, ...question.python],
    javascript: [`const board = { n: ${n}${fields} };`, ...question.javascript],
  };
}
