// Two stages of one job on two cores.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace tributary {

/// Calls `produce(item)` until it returns false, and `consume(item)` on this thread for each item that it filled, in
/// order. Items are reused. With a depth above 1 the producer runs that far ahead on a thread of its own.
/// An exception from either stage ends both and is thrown here.
template <typename Item, typename Produce, typename Consume>
void runPipeline(std::size_t depth, const Produce& produce, const Consume& consume) {
    std::vector<Item> ring(depth);
    if (depth == 1) {
        while (produce(ring.front())) {
            consume(ring.front());
        }
        return;
    }
    std::mutex mutex;
    std::condition_variable_any changed;
    std::size_t produced = 0;
    std::size_t consumed = 0;
    bool ended = false;
    std::exception_ptr failure;
    const auto announce = [&](const auto& change) {
        {
            const std::scoped_lock lock(mutex);
            change();
        }
        changed.notify_all();
    };
    const std::jthread producer([&](const std::stop_token& stop) {
        const auto waitForRoom = [&] {
            std::unique_lock lock(mutex);
            return changed.wait(lock, stop, [&] { return produced - consumed < depth; }) && !stop.stop_requested();
        };
        try {
            while (waitForRoom() && produce(ring[produced % depth])) {
                announce([&] { ++produced; });
            }
        } catch (...) {
            failure = std::current_exception();
        }
        announce([&] { ended = true; });
    });
    const auto waitForItem = [&] {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return consumed < produced || ended; });
        return consumed < produced;
    };
    while (waitForItem()) {
        consume(ring[consumed % depth]);
        announce([&] { ++consumed; });
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace tributary
