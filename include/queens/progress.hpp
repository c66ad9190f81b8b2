// Stopping long work from C++: cancel tokens, and progress callbacks whose exceptions never enter the library.
// Include <queens.hpp>.

#ifndef QUEENS_PROGRESS_HPP
#define QUEENS_PROGRESS_HPP

#include <chrono>
#include <exception>
#include <functional>
#include <limits>

#include "base.hpp"

namespace queens {

/// Stops work from another thread or a signal handler. Threads may share one.
class cancel_token {
public:
    cancel_token() : handle_(detail::output<queens_cancel *>(queens_cancel_new)) {}

    /// Makes every call that watches the token throw QUEENS_STOPPED, now and until it is reset.
    void request() const noexcept { queens_cancel_request(get()); }
    void reset() const noexcept { queens_cancel_reset(get()); }

    /// For the C API.
    const queens_cancel *get() const noexcept { return handle_.get(); }

private:
    detail::handle<queens_cancel, queens_cancel_free> handle_;
};

namespace detail {

using callback = std::shared_ptr<const std::function<void(double)>>;

template <class Listener>
callback make_callback(Listener listener) {
    static_assert(std::is_void_v<std::invoke_result_t<Listener &, double>>,
                  "a progress callback returns nothing: to stop the work, throw or use a cancel_token");
    return std::make_shared<const std::function<void(double)>>(std::move(listener));
}
inline callback make_callback(std::nullopt_t) noexcept { return nullptr; }

/// A time limit as C takes it.
inline double time_limit(std::optional<std::chrono::duration<double>> limit) noexcept {
    return limit ? limit->count() : std::numeric_limits<double>::infinity();
}

/// Stands between the library and a callback. What the callback throws stops the work, and is kept until the
/// library has returned. The library holds its address, and one thread uses it at a time.
class relay {
public:
    template <class Setter, class Handle>
    relay(Setter set_progress, Handle *worker, callback listener) : listener_(std::move(listener)) {
        require(set_progress(worker, report, this));
    }
    relay(queens_problem *problem, callback listener)
        : relay(queens_problem_set_progress, problem, std::move(listener)) {}
    relay(const relay &) = delete;
    relay &operator=(const relay &) = delete;

    void rethrow() {
        if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
    }

private:
    static std::int32_t report(void *context, double fraction) noexcept {
        auto *self = static_cast<relay *>(context);
        try {
            if (!self->thrown_) (*self->listener_)(fraction);
        } catch (...) {
            self->thrown_ = std::current_exception();
        }
        return self->thrown_ ? 1 : 0;
    }

    callback listener_;
    std::exception_ptr thrown_;
};

}  // namespace detail
}  // namespace queens

#endif
