"""Counts, lists the solutions of a constrained board, finds a king's attackers, and handles an error."""

import queens

print(f"8 queens: {queens.count(8)} solutions")

for placement in queens.solutions(6, queens=[(0, 1)]):
    print("with a queen at (0, 1):", *placement)

try:
    queens.Board(6, queens=[(6, 0)])
except ValueError as error:
    print("refused:", error)

for row, col in queens.attackers([(0, 1), (1, 0), (4, 0)], king=(0, 0)):
    print("attacker:", row, col)
