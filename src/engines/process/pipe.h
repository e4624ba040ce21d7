#pragma once

#include <utility>

namespace parlour::engines {

/// Owns one file descriptor, or none.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, none)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// Negative once closed, which poll() passes over.
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ != none; }
    void close();
    void stop_blocking() const;

private:
    static constexpr int none = -1;
    int number_ = none;
};

struct Pipe {
    /// Throws Error.
    Pipe();

    Descriptor reading;
    Descriptor writing;
};

}  // namespace parlour::engines
