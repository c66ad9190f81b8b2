// Counts, lists the solutions of a constrained board, finds a king's attackers, and handles an error.
#include <iostream>
#include <queens.hpp>

int main() {
    std::cout << "8 queens: " << queens::count(8) << " solutions\n";

    queens::problem problem(6);
    problem.place({0, 1});
    for (auto columns : problem.stream()) {
        std::cout << "with a queen at (0, 1):";
        for (auto col : columns) std::cout << ' ' << col;
        std::cout << '\n';
    }

    try {
        problem.place({6, 0});
    } catch (const queens::error &error) {
        std::cout << "refused: " << error.what() << '\n';
    }

    for (auto [row, col] : queens::attackers(8, {{0, 1}, {1, 0}, {4, 0}}, {0, 0})) {
        std::cout << "attacker: " << row << ' ' << col << '\n';
    }
}
