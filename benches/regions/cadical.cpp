// Solves region puzzles with the SAT solver CaDiCaL, and proves each solution the only one.
//
// Reads, for each puzzle: n, the stars in each unit, and the region of every square (-1 for none).
// Prints for each a line with the solutions found, at most two, and the seconds that it took.
//
// The encoding is the usual one: a variable for each square, a clause for each pair that touches,
// and for each row, column and region either pairwise clauses (one star) or a sequential counter.
#include <cadical.hpp>

#include <chrono>
#include <initializer_list>
#include <iostream>
#include <vector>

namespace {

constexpr int satisfiable = 10;

class formula {
  public:
    formula(int n, int stars, const std::vector<int> &regions) : squares_(n * n), last_(n * n) {
        solver_.set("quiet", 1);
        truth_ = ++last_;
        clause({truth_});
        std::vector<std::vector<int>> units(3 * n);
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                const int region = regions[row * n + col];
                const int star = row * n + col + 1;
                if (region < 0) {
                    clause({-star});
                    continue;
                }
                for (int unit : {row, n + col, 2 * n + region}) units[unit].push_back(star);
                if (col + 1 < n) clause({-star, -(star + 1)});
                for (int step = -1; step <= 1 && row + 1 < n; step++) {
                    if (col + step >= 0 && col + step < n) clause({-star, -(star + n + step)});
                }
            }
        }
        for (const auto &unit : units) stars == 1 ? exactly_one(unit) : exactly(stars, unit);
    }

    int count_to_two() {
        if (solver_.solve() != satisfiable) return 0;
        std::vector<int> stars;
        for (int star = 1; star <= squares_; star++) {
            if (solver_.val(star) > 0) stars.push_back(star);
        }
        for (int star : stars) solver_.add(-star);
        solver_.add(0);
        return solver_.solve() == satisfiable ? 2 : 1;
    }

  private:
    void clause(std::initializer_list<int> literals) {
        for (int literal : literals) solver_.add(literal);
        solver_.add(0);
    }

    void exactly_one(const std::vector<int> &unit) {
        for (int star : unit) solver_.add(star);
        solver_.add(0);
        for (int first : unit) {
            for (int second : unit) {
                if (first < second) clause({-first, -second});
            }
        }
    }

    // at_least[j] says that the squares so far hold j stars or more.
    void exactly(int stars, const std::vector<int> &unit) {
        std::vector<int> at_least(stars + 1, -truth_);
        at_least[0] = truth_;
        for (int star : unit) {
            clause({-star, -at_least[stars]});
            for (int j = stars; j > 0; j--) {
                const int now = ++last_;
                clause({-at_least[j], now});
                clause({-at_least[j - 1], -star, now});
                clause({-now, at_least[j], star});
                clause({-now, at_least[j], at_least[j - 1]});
                at_least[j] = now;
            }
        }
        clause({at_least[stars]});
    }

    CaDiCaL::Solver solver_;
    int squares_;
    int last_;
    int truth_ = 0;
};

} // namespace

int main() {
    using clock = std::chrono::steady_clock;
    for (int n, stars; std::cin >> n >> stars;) {
        std::vector<int> regions(n * n);
        for (int &region : regions) std::cin >> region;
        const auto start = clock::now();
        const int solutions = formula(n, stars, regions).count_to_two();
        const std::chrono::duration<double> taken = clock::now() - start;
        std::cout << solutions << ' ' << taken.count() << '\n';
    }
}
