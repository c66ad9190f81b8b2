// Ranges of solutions for C++: all of them in memory, or a stream that fetches them in batches. Neither copies a
// placement to visit it. Include <queens.hpp>.

#ifndef QUEENS_LIST_HPP
#define QUEENS_LIST_HPP

#include <algorithm>

#include "progress.hpp"

namespace queens {

class problem;

/// Placements held in memory. It outlives its problem, and threads may share it.
class solutions {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;
        using value_type = placement_view;
        using reference = placement_view;
        using pointer = void;
        using difference_type = std::ptrdiff_t;

        iterator() noexcept = default;
        placement_view operator*() const noexcept { return {data_ + index_ * n_, n_}; }
        iterator &operator++() noexcept {
            index_++;
            return *this;
        }
        iterator operator++(int) noexcept { return {data_, n_, index_++}; }
        friend bool operator==(iterator a, iterator b) noexcept { return a.index_ == b.index_; }
        friend bool operator!=(iterator a, iterator b) noexcept { return !(a == b); }

    private:
        friend solutions;
        iterator(const std::uint32_t *data, std::size_t n, std::size_t index) noexcept
            : data_(data), n_(n), index_(index) {}

        const std::uint32_t *data_ = nullptr;
        std::size_t n_ = 0, index_ = 0;
    };

    /// How many placements there are.
    std::size_t size() const noexcept { return queens_solutions_count(handle_.get()); }
    bool empty() const noexcept { return size() == 0; }
    placement_view operator[](std::size_t index) const noexcept { return *from(index); }
    iterator begin() const noexcept { return from(0); }
    iterator end() const noexcept { return from(size()); }

    /// Every placement, one after another.
    view<std::uint32_t> columns() const noexcept { return {queens_solutions_data(handle_.get()), size() * n_}; }

private:
    friend problem;
    solutions(queens_solutions *owned, std::size_t n) noexcept : handle_(owned), n_(n) {}
    iterator from(std::size_t index) const noexcept { return {queens_solutions_data(handle_.get()), n_, index}; }

    detail::handle<queens_solutions, queens_solutions_free> handle_;
    std::size_t n_;
};

/// A range that finds solutions as they are asked for, in under 64 MB. It outlives its problem. One thread may use it
/// at a time.
///
/// It is read once: a placement is valid until the next is taken, and each loop goes on after the last placement that
/// was taken. That holds after an exception too, so nothing is lost to a time limit.
class solution_stream {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = placement_view;
        using reference = placement_view;
        using pointer = void;
        using difference_type = std::ptrdiff_t;

        iterator() noexcept = default;
        placement_view operator*() const noexcept { return current_; }
        iterator &operator++() {
            auto next = stream_->next();
            current_ = next.value_or(placement_view());
            if (!next) stream_ = nullptr;
            return *this;
        }
        void operator++(int) { ++*this; }
        friend bool operator==(iterator a, iterator b) noexcept { return a.stream_ == b.stream_; }
        friend bool operator!=(iterator a, iterator b) noexcept { return !(a == b); }

    private:
        friend solution_stream;
        solution_stream *stream_ = nullptr;
        placement_view current_;
    };

    iterator begin() {
        iterator first;
        first.stream_ = this;
        return ++first;
    }
    iterator end() const noexcept { return {}; }

    /// The next placement, or nothing at the end.
    std::optional<placement_view> next() {
        if (taken_ == held_ || !handle_) {
            // Batches start small, so that the first placement comes at once.
            batch_.resize((std::max)(n_, (std::min)(2 * batch_.size(), max_batch)));
            held_ = fetch(queens_iter_next, batch_.data(), batch_.size());
            taken_ = 0;
            if (held_ == 0) return std::nullopt;
        }
        return placement_view(batch_.data() + n_ * taken_++, n_);
    }

    /// Fills `len` columns with whole placements and returns how many. 0 is the end; a short batch is not.
    std::size_t read(std::uint32_t *columns, std::size_t len) { return fill(queens_iter_next, columns, len); }
    /// The same with a byte for each column, which is faster, for n <= 256.
    std::size_t read(std::uint8_t *columns, std::size_t len) { return fill(queens_iter_next_u8, columns, len); }

private:
    friend problem;
    static constexpr std::size_t max_batch = 1 << 14;

    solution_stream(queens_iter *owned, std::size_t n, std::unique_ptr<detail::relay> relay) noexcept
        : relay_(std::move(relay)), handle_(owned), n_(n) {}

    template <class Function, class Column>
    std::size_t fetch(Function function, Column *columns, std::size_t len) {
        std::size_t found = 0;
        queens_status status = function(handle_.get(), columns, len, &found);
        if (relay_) relay_->rethrow();
        detail::require(status);
        return found;
    }

    /// Placements that `next` has fetched go first. A call that the library would refuse is left for it to refuse.
    template <class Function, class Column>
    std::size_t fill(Function function, Column *columns, std::size_t len) {
        bool is_refused = !handle_ || !columns || len < n_ || (sizeof(Column) == 1 && n_ > 256);
        if (taken_ == held_ || is_refused) return fetch(function, columns, len);
        std::size_t count = (std::min)(held_ - taken_, n_ == 0 ? 1 : len / n_);
        for (std::size_t i = 0; i < count * n_; i++) columns[i] = static_cast<Column>(batch_[taken_ * n_ + i]);
        taken_ += count;
        return count;
    }

    std::unique_ptr<detail::relay> relay_;
    detail::handle<queens_iter, queens_iter_free> handle_;
    placement batch_;
    std::size_t n_, held_ = 0, taken_ = 0;
};

}  // namespace queens

#endif
