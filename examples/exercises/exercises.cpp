// The two exercises as they are usually set.
#include <iostream>
#include <queens.hpp>

// Every solution, as rows of Q and dots.
std::vector<std::vector<std::string>> solveNQueens(int n) { return queens::boards(static_cast<std::uint32_t>(n)); }

// The queens that attack the king on an 8x8 board, as {row, column} pairs.
std::vector<std::vector<int>> queensAttackTheKing(const std::vector<std::vector<int>> &pieces,
                                                  const std::vector<int> &king) {
    auto square = [](const std::vector<int> &pair) {
        return queens::square{static_cast<std::uint32_t>(pair.at(0)), static_cast<std::uint32_t>(pair.at(1))};
    };
    std::vector<queens::square> squares;
    for (const auto &pair : pieces) squares.push_back(square(pair));

    std::vector<std::vector<int>> pairs;
    for (auto [row, col] : queens::attackers(8, squares, square(king))) {
        pairs.push_back({static_cast<int>(row), static_cast<int>(col)});
    }
    return pairs;
}

int main() {
    for (const auto &board : solveNQueens(4)) {
        std::cout << board[0] << ' ' << board[1] << ' ' << board[2] << ' ' << board[3] << '\n';
    }
    for (const auto &pair : queensAttackTheKing({{0, 1}, {1, 0}, {4, 0}, {0, 4}, {3, 3}, {2, 4}}, {0, 0})) {
        std::cout << pair[0] << ' ' << pair[1] << '\n';
    }
}
