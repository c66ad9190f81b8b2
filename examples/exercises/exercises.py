"""The two exercises as they are usually set."""

import queens as library


def solve_n_queens(n: int) -> list[list[str]]:
    """Every solution, as rows of Q and dots."""
    return library.boards(n)


def queens_attack_the_king(queens: list[list[int]], king: list[int]) -> list[list[int]]:
    """The queens that attack the king on an 8x8 board, as [row, column] pairs."""
    return [list(square) for square in library.attackers(queens, king, n=8)]


if __name__ == "__main__":
    for board in solve_n_queens(4):
        print(*board)
    for row, col in queens_attack_the_king([[0, 1], [1, 0], [4, 0], [0, 4], [3, 3], [2, 4]], [0, 0]):
        print(row, col)
