// The total of a count that was split into shards, from their checkpoints, for C++. Each member is the queens_merge_
// function of the same name. Include <queens.hpp>.

#ifndef QUEENS_MERGE_HPP
#define QUEENS_MERGE_HPP

#include "problem.hpp"

namespace queens {

using merge_progress = queens_merge_progress;

/// What has become of the symmetry test of a merge's total.
enum class symmetry_test : std::uint32_t {
    not_run = QUEENS_SYMMETRY_NOT_RUN,  ///< no total has been given yet, or the test was stopped
    passed = QUEENS_SYMMETRY_PASSED,
    failed = QUEENS_SYMMETRY_FAILED,
    not_applicable = QUEENS_SYMMETRY_NOT_APPLICABLE,  ///< the constraints are not symmetric
    too_costly = QUEENS_SYMMETRY_TOO_COSTLY,
};

/// Threads may share one while none adds to it.
class merge {
public:
    merge() : handle_(detail::output<queens_merge *>(queens_merge_new)) {}

    /// Adds a checkpoint, or every checkpoint directly in a folder.
    merge &add(const std::string &path) {
        detail::require(queens_merge_add(handle_.get(), detail::c_string(path)));
        return *this;
    }

    /// Adds a checkpoint from memory. Errors call it `name`.
    merge &add_text(const std::string &name, std::string_view text) {
        detail::require(queens_merge_add_text(handle_.get(), detail::c_string(name), text.data(), text.size()));
        return *this;
    }

    merge_progress progress() const { return detail::output<merge_progress>(queens_merge_get_progress, get()); }

    /// The shards that are absent or unfinished, in the form "0,3-5,9".
    std::string missing() const { return detail::text(queens_merge_missing, get()); }

    /// Throws QUEENS_STOPPED unless every shard is finished. `options` lends its options, but not its board.
    queens::total total(const problem &options = problem(0)) const {
        auto add_up = [&](const queens_problem *lent, queens_total *sum) {
            return queens_merge_total(get(), lent, sum);
        };
        return queens::total(options.result<queens_total>(add_up));
    }

    queens::symmetry_test symmetry_test() const {
        return static_cast<queens::symmetry_test>(detail::output<std::uint32_t>(queens_merge_symmetry_test, get()));
    }

    /// Computes every finished shard again, and throws at the first whose checkpoint is wrong.
    void verify(const problem &options = problem(0)) const {
        detail::require(options.call([&](const queens_problem *lent) { return queens_merge_verify(get(), lent); }));
    }

    /// The same for so many finished shards, chosen at random. Returns how many it checked.
    std::uint32_t spot_check(std::uint32_t shards, const problem &options = problem(0)) const {
        return options.result<std::uint32_t>([&](const queens_problem *lent, std::uint32_t *checked) {
            return queens_merge_spot_check(get(), lent, shards, checked);
        });
    }

    /// Checks so many units, chosen at random, against a slow reference. Returns how many it checked.
    std::uint32_t check_units(std::uint32_t units, const problem &options = problem(0)) {
        return options.result<std::uint32_t>([&](const queens_problem *lent, std::uint32_t *checked) {
            return queens_merge_check_units(handle_.get(), lent, units, checked);
        });
    }

    /// The total, every partial sum, what computed them and the checks that they have passed, as JSON.
    std::string report(const problem &options = problem(0)) const {
        return detail::text([&](char *text, std::size_t len, std::size_t *needed) {
            return options.call(
                [&](const queens_problem *lent) { return queens_merge_report(get(), lent, text, len, needed); });
        });
    }

    /// For the C API.
    const queens_merge *get() const noexcept { return handle_.get(); }

private:
    detail::handle<queens_merge, queens_merge_free> handle_;
};

}  // namespace queens

#endif
