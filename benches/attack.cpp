// Times queens_attackers, through the shared library, beside what a C++ programmer would write instead.
// Prints one comparison a line: its name, the baseline's seconds and ours, separated by tabs.
#include <queens.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <unordered_set>
#include <vector>

namespace {

struct Position {
    const queens_square *queens;
    size_t len;
    queens_square king;
};

// Folds attackers, in order, into a number that two methods can compare.
uint64_t mix(uint64_t digest, uint32_t row, uint32_t col) { return 67 * digest + 8 * row + col + 1; }

template <class IsQueen> size_t walk_rays(queens_square king, IsQueen is_queen, queens_square *attackers) {
    size_t count = 0;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            if (down == 0 && right == 0) continue;
            uint32_t row = king.row + down, col = king.col + right;
            for (; row < 8 && col < 8; row += down, col += right) {
                if (is_queen(8 * row + col)) {
                    attackers[count++] = {row, col};
                    break;
                }
            }
        }
    }
    return count;
}

size_t by_hash_set(const Position &position, queens_square *attackers) {
    std::unordered_set<uint32_t> queens;
    queens.reserve(position.len);
    for (size_t i = 0; i < position.len; i++) queens.insert(8 * position.queens[i].row + position.queens[i].col);
    return walk_rays(position.king, [&](uint32_t square) { return queens.count(square) != 0; }, attackers);
}

size_t by_array(const Position &position, queens_square *attackers) {
    bool queens[64] = {};
    for (size_t i = 0; i < position.len; i++) queens[8 * position.queens[i].row + position.queens[i].col] = true;
    return walk_rays(position.king, [&](uint32_t square) { return queens[square]; }, attackers);
}

void require(bool holds, const char *complaint) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", complaint);
    std::exit(1);
}

size_t by_library(uint32_t n, const Position &position, queens_square *attackers) {
    size_t count;
    auto [queens, len, king] = position;
    if (queens_attackers(n, queens, len, king.row, king.col, attackers, &count)) require(false, queens_last_error());
    return count;
}

// The seconds of one run. Its result must be the same every time.
template <class Work> double seconds(Work work, uint64_t expected) {
    auto start = std::chrono::steady_clock::now();
    require(work() == expected, "the answers differ");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The best of several runs of each, taken in turns so that both meet the same noise.
template <class Baseline, class Ours> void compare(const char *name, size_t calls, Baseline baseline, Ours ours) {
    uint64_t baseline_result = baseline(), our_result = ours();
    double best_baseline = 1e9, best_ours = 1e9;
    for (int run = 0; run < 15; run++) {
        best_baseline = std::min(best_baseline, seconds(baseline, baseline_result));
        best_ours = std::min(best_ours, seconds(ours, our_result));
    }
    std::printf("%s\t%g\t%g\n", name, best_baseline / calls, best_ours / calls);
}

void small_boards(std::mt19937 &random) {
    const size_t count = 20000;
    std::vector<queens_square> pool;
    pool.reserve(63 * count);
    std::vector<Position> positions;
    uint32_t squares[64];
    std::iota(squares, squares + 64, 0);
    for (size_t i = 0; i < count; i++) {
        std::shuffle(squares, squares + 64, random);
        size_t len = 1 + random() % 63;
        positions.push_back({pool.data() + pool.size(), len, {squares[63] / 8, squares[63] % 8}});
        for (size_t j = 0; j < len; j++) pool.push_back({squares[j] / 8, squares[j] % 8});
    }

    auto by_library_8 = [](const Position &position, queens_square *out) { return by_library(8, position, out); };
    auto digest = [&](auto method) {
        uint64_t all = 0;
        for (const Position &position : positions) {
            queens_square attackers[8];
            size_t found = method(position, attackers);
            for (size_t i = 0; i < found; i++) all = mix(all, attackers[i].row, attackers[i].col);
        }
        return all;
    };
    require(digest(by_library_8) == digest(by_hash_set) && digest(by_array) == digest(by_hash_set), "wrong answers");

    auto on_all = [&](auto method) {
        return [&positions, method] {
            uint64_t total = 0;
            queens_square attackers[8] = {};
            for (const Position &position : positions) {
                total += method(position, attackers);
                asm volatile("" : : "r"(attackers) : "memory"); // The attackers count as used.
            }
            return total;
        };
    };
    compare("8x8, 1 to 63 queens: hash set and ray walk", count, on_all(by_hash_set), on_all(by_library_8));
    compare("8x8, 1 to 63 queens: array of 64 and ray walk", count, on_all(by_array), on_all(by_library_8));
}

// The king is in the middle of the last row, and the queens are anywhere above it.
void ten_million(const char *name, uint32_t n, std::mt19937 &random) {
    std::vector<queens_square> queens(10000000);
    for (queens_square &queen : queens) queen = {uint32_t(random() % (n - 1)), uint32_t(random() % n)};
    auto sum = [&] {
        uint32_t total = 0;
        asm volatile("" : : "r"(queens.data()) : "memory"); // The sum cannot be kept from the last run.
        for (queens_square queen : queens) total += queen.row + queen.col;
        return uint64_t(total);
    };
    queens_square attackers[8];
    compare(name, 1, sum, [&] { return by_library(n, {queens.data(), queens.size(), {n - 1, n / 2}}, attackers); });
}

} // namespace

int main() {
    std::mt19937 random(1);
    small_boards(random);
    ten_million("10^7 queens, n = 2^32 - 1: summing the array", UINT32_MAX, random);
    ten_million("10^7 queens, n = 8: summing the array", 8, random);
}
