#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"
#include "jit/program.h"
#include "script/services.h"
#include "script/value.h"

namespace carmine {

/// What machine code reads at fixed offsets, beyond the Frame. The addresses hold while no Ruby runs.
struct TransactionFrame {
    jit::Frame frame;
    double delta = 0;
    /// The elements of the Array that holds a block's `self` and variables, and that Array.
    void* variables = nullptr;
    Value environment{};
    /// An item that comes soon and is laid out like the present one.
    Value ahead{};
    const void* nodes = nullptr;
    std::uint64_t node_count = 0;
    const void* position_notes = nullptr;
    /// Where a helper leaves a vector.
    Vec3 vector{0};
};

/// One call of a native hook, which either happens whole or leaves no trace.
///
/// Stores go straight to memory and into an undo log. What cannot be undone waits for commit(). Objects come from
/// pools that are filled between calls, so that Ruby's collector never runs within one.
class Transaction : public TransactionFrame {
public:
    /// A change to the world whose consequences are put off.
    struct Change {
        enum class Kind : std::uint8_t { Position, Rotation, Scale, Velocity, SpriteScale, SpriteRotation };

        Kind kind;
        ObjectId object;
        std::array<double, 3> numbers{};
        Quat rotation = kNoRotation;
    };

    explicit Transaction(Services& game);

    Services& game() const { return *game_; }

    /// Call before the first of a run of calls, and again whenever Ruby may have run.
    void prepare();
    void commit() {
        frame.log = log_.get();
        if (untidy_) finish();
    }
    void roll_back();
    /// Tops up the pools that have run dry. Ruby's collector may run. Throws RubyJump.
    void refill();
    /// Shows the collector what the pools hold.
    void mark() const;

    /// Writes to memory so that roll_back() restores it.
    template <class Type>
    void write(const Type& place, const Type& value) {
        auto* words = reinterpret_cast<std::uint64_t*>(const_cast<Type*>(&place));
        for (std::size_t word = 0; word < sizeof(Type) / sizeof(std::uint64_t); ++word) {
            *frame.log++ = {words + word, words[word]};
        }
        const_cast<Type&>(place) = value;
    }
    void defer(const Change& change);

    /// These give zero for NaN, whose bits Ruby might set otherwise, and when their pool is empty.
    std::uint64_t box(double number);
    /// `identity` is the vector's object if it has one, or else its tag, which is odd. One tag gives one object.
    std::uint64_t box(std::uint64_t identity, const Vec3& axes);

private:
    struct Pool {
        std::vector<Value> objects;
        bool wanted = false;

        std::uint64_t take();
    };

    void finish();

    Services* game_;
    std::unique_ptr<jit::Undo[]> log_;
    std::vector<Change> changes_;
    std::vector<std::array<std::uint64_t, 2>> boxed_;
    bool untidy_ = false;
    Pool vectors_;
    Pool floats_;
    Value negative_zero_;
};

} // namespace carmine
