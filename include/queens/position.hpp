// Queens and obstacles on a board, for C++: a change or a question costs O(log pieces). Include <queens.hpp>.

#ifndef QUEENS_POSITION_HPP
#define QUEENS_POSITION_HPP

#include <algorithm>

#include "base.hpp"

namespace queens {

class attacker_list;
class reader;

namespace detail {
template <class Function, class... Arguments>
attacker_list find_attackers(Function function, Arguments... arguments);
}

/// Up to eight queens, in the order NW, N, NE, W, E, SW, S, SE. It holds them without allocating.
class attacker_list {
public:
    using value_type = square;
    using iterator = const square *;
    using const_iterator = iterator;

    const square *data() const noexcept { return squares_; }
    std::size_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    iterator begin() const noexcept { return squares_; }
    iterator end() const noexcept { return squares_ + size_; }
    const square &operator[](std::size_t index) const noexcept { return squares_[index]; }

private:
    friend class position;
    template <class Function, class... Arguments>
    friend attacker_list detail::find_attackers(Function function, Arguments... arguments);

    square squares_[8] = {};
    std::size_t size_ = 0;
};

template <class Function, class... Arguments>
attacker_list detail::find_attackers(Function function, Arguments... arguments) {
    attacker_list found;
    require(function(arguments..., found.squares_, &found.size_));
    return found;
}

enum class piece : std::uint32_t {
    none = QUEENS_PIECE_NONE,
    queen = QUEENS_PIECE_QUEEN,
    obstacle = QUEENS_PIECE_OBSTACLE,  ///< stops rays, and attacks nothing
};

/// Which king of a FEN is meant.
enum class side : std::uint32_t {
    detect = QUEENS_SIDE_DETECT,  ///< the black one, unless White is to move and no white queen attacks him
    white = QUEENS_SIDE_WHITE,
    black = QUEENS_SIDE_BLACK,
};

/// The empty squares that a queen could move to along each ray, in the order NW, N, NE, W, E, SW, S, SE.
using ray_lengths = std::array<std::uint32_t, 8>;

/// Any number of threads may ask at once, as long as none of them changes it. A question about a square ignores
/// whatever stands on it.
class position {
public:
    /// An empty n x n board.
    explicit position(std::uint32_t n) : handle_(detail::output<queens_position *>(queens_position_new, n)) {}

    /// Reads a position and its king's square, in any form that queens_position_parse takes. An `n` of 0 is what the
    /// text shows, or else 8. `king_side` says which king of a FEN is meant.
    static std::pair<position, square> parse(std::string_view text, std::uint32_t n = 0, side king_side = side::detect) {
        auto flags = static_cast<std::uint32_t>(king_side);
        queens_position *parsed = nullptr;
        auto king = detail::output<square>(queens_position_parse, text.data(), text.size(), n, flags, &parsed);
        return {position(owner(parsed)), king};
    }

    position(const position &other) : position(other.size()) {
        for (piece kind : {piece::queen, piece::obstacle}) add_batch(kind, other.squares(kind));
    }
    position(position &&) noexcept = default;
    position &operator=(const position &other) { return *this = position(other); }
    position &operator=(position &&) noexcept = default;

    std::uint32_t size() const noexcept { return queens_position_size(get()); }

    /// Puts a piece on a square, in place of any that is there.
    position &add_queen(square at) { return change(queens_position_add_queen, at.row, at.col); }
    position &add_obstacle(square at) { return change(queens_position_add_obstacle, at.row, at.col); }
    position &add_batch(piece kind, view<square> each) {
        return change(queens_position_add_batch, static_cast<std::uint32_t>(kind), each.data(), each.size());
    }
    /// Empties a square. It may be empty already.
    position &remove(square at) { return change(queens_position_remove, at.row, at.col); }

    piece get_square(square at) const {
        return piece{detail::output<std::uint32_t>(queens_position_get_square, get(), at.row, at.col)};
    }

    /// Where the queens or the obstacles are, row by row.
    std::vector<square> squares(piece kind) const {
        return detail::sized<std::vector<square>>(queens_position_squares, get(), static_cast<std::uint32_t>(kind));
    }

    attacker_list attackers(square at) const {
        return detail::find_attackers(queens_position_attackers, get(), at.row, at.col);
    }

    ray_lengths reach(square at) const {
        ray_lengths lengths{};
        detail::require(queens_position_reach(get(), at.row, at.col, lengths.data()));
        return lengths;
    }

    /// attackers() of each square.
    std::vector<attacker_list> attackers_batch(view<square> each) const {
        std::vector<square> all(8 * each.size());
        std::vector<std::size_t> counts(each.size());
        detail::require(queens_position_attackers_batch(get(), each.data(), each.size(), all.data(), all.size(),
                                                        counts.data()));
        std::vector<attacker_list> found(each.size());
        for (std::size_t i = 0; i < found.size(); i++) {
            std::copy_n(&all[8 * i], 8, found[i].squares_);
            found[i].size_ = counts[i];
        }
        return found;
    }

    /// reach() of each square, likewise.
    std::vector<ray_lengths> reach_batch(view<square> each) const {
        std::vector<std::uint32_t> all(8 * each.size());
        detail::require(queens_position_reach_batch(get(), each.data(), each.size(), all.data(), all.size()));
        std::vector<ray_lengths> found(each.size());
        for (std::size_t i = 0; i < found.size(); i++) std::copy_n(&all[8 * i], 8, found[i].data());
        return found;
    }

    /// A picture, with a line to the king from each queen that attacks it.
    std::string render_svg(square king) const {
        return detail::text(queens_position_render_svg, get(), king.row, king.col);
    }

    /// For the C API.
    const queens_position *get() const noexcept { return handle_.get(); }

private:
    friend reader;
    using owner = detail::handle<queens_position, queens_position_free>;

    explicit position(owner owned) noexcept : handle_(std::move(owned)) {}

    template <class Function, class... Arguments>
    position &change(Function function, Arguments... arguments) {
        detail::require(function(handle_.get(), arguments...));
        return *this;
    }

    owner handle_;
};

}  // namespace queens

#endif
