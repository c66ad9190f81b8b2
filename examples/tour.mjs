// Counts, lists the solutions of a constrained board, finds a king's attackers, and handles an error.
import * as queens from "libqueens";

console.log(`8 queens: ${await queens.background.count(8)} solutions`);

for (const placement of queens.solutions({ n: 6, queens: [[0, 1]] })) {
  console.log(`with a queen at (0, 1): ${placement.join(" ")}`);
}

try {
  queens.solve({ n: 6, queens: [[6, 0]] });
} catch (error) {
  console.log(`refused: ${error.message}`);
}

const pieces = [[0, 1], [1, 0], [4, 0]]; // prettier-ignore
for (const [row, col] of queens.attackers(pieces, [0, 0])) console.log(`attacker: ${row} ${col}`);
