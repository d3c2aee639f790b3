#include "script/jit/transaction.h"

#include <cmath>
#include <cstring>
#include <utility>

#include "arcade/arcade.h"
#include "draw/canvas/sprites.h"
#include "jit/machine_code.h"
#include "scene/scene.h"
#include "script/flonum.h"
#include "script/protect.h"
#include "script/vector_objects.h"
#include "world/node_access.h"

namespace carmine {

using ruby::raw;

namespace {

static_assert(jit::kFalse == Qfalse && jit::kTrue == Qtrue && jit::kFloatZero == flonum::kZero);
static_assert(jit::kClassOffset == offsetof(RBasic, klass) && jit::kDoubleOffset == sizeof(RBasic));

constexpr std::size_t kLogEntries = 32'768;
/// A helper logs up to four words for one instruction.
constexpr std::size_t kLogSlack = 4UL * jit::Frame::kLogSlack;
/// Turns of loops between two visits to Ruby: a millisecond or two.
constexpr std::int64_t kFuel = 200'000;
constexpr std::size_t kPoolSize = 512;
/// Past this many new vectors in one call, looking among them would cost more than Ruby does.
constexpr std::size_t kMostBoxed = 64;

void fill(std::vector<Value>& pool, Value (*make)()) {
    pool.reserve(kPoolSize);
    ruby::protect([&] {
        while (pool.size() < kPoolSize) pool.push_back(make());
        return Qnil;
    });
}

} // namespace

Transaction::Transaction(Services& game)
    : game_(&game), log_(std::make_unique_for_overwrite<jit::Undo[]>(kLogEntries + kLogSlack)),
      negative_zero_(ruby::pin(ruby::protect([] { return DBL2NUM(-0.0); }))) {
    vector_objects::klass();
    frame.log = log_.get();
    frame.log_limit = log_.get() + kLogEntries;
    frame.box_float = [](jit::Frame* own, double number) {
        return static_cast<Transaction*>(reinterpret_cast<TransactionFrame*>(own))->box(number);
    };
}

void Transaction::prepare() {
    frame.fuel = kFuel;
    nodes = NodeAccess::nodes(game_->world);
    node_count = NodeAccess::count(game_->world);
    position_notes = game_->arcade.positions().notes();
}

void Transaction::finish() {
    World& world = game_->world;
    for (const Change& change : changes_) {
        // A position or a scale is in place already, and is set again only for its consequences.
        const Pose& pose = world.local(change.object);
        const auto& [first, second, third] = change.numbers;
        switch (change.kind) {
        case Change::Kind::Position: world.set_local_position(change.object, pose.position); break;
        case Change::Kind::Rotation: world.set_local_rotation(change.object, change.rotation); break;
        case Change::Kind::Scale: world.set_scale(change.object, pose.scale); break;
        case Change::Kind::Velocity: game_->arcade.set_velocity(change.object, {first, second}); break;
        case Change::Kind::SpriteScale: game_->scene.sprites.of(change.object).scale = {first, second}; break;
        case Change::Kind::SpriteRotation:
            game_->scene.sprites.of(change.object).angle = first;
            game_->scene.sprites.of(change.object).center = {second, third};
        }
    }
    changes_.clear();
    boxed_.clear();
    untidy_ = false;
}

void Transaction::roll_back() {
    while (frame.log != log_.get()) {
        --frame.log;
        std::memcpy(frame.log->address, &frame.log->bits, sizeof(std::uint64_t));
    }
    changes_.clear();
    finish();
}

void Transaction::defer(const Change& change) {
    changes_.push_back(change);
    untidy_ = true;
}

void Transaction::refill() {
    if (std::exchange(vectors_.wanted, false)) fill(vectors_.objects, vector_objects::allocate);
    if (std::exchange(floats_.wanted, false)) fill(floats_.objects, [] { return Value{rb_float_new_in_heap(0)}; });
}

void Transaction::mark() const {
    for (const Pool* pool : {&vectors_, &floats_}) {
        for (const Value object : pool->objects) rb_gc_mark(raw(object));
    }
}

std::uint64_t Transaction::Pool::take() {
    if (objects.empty()) {
        wanted = true;
        return 0;
    }
    const Value object = objects.back();
    objects.pop_back();
    return raw(object);
}

std::uint64_t Transaction::box(double number) {
    if (const std::optional<Value> packed = flonum::pack(number)) {
        return raw(*packed);
    }
    if (number == 0) {
        return raw(negative_zero_);
    }
    const std::uint64_t object = std::isnan(number) ? 0 : floats_.take();
    if (object != 0) {
        *reinterpret_cast<double*>(object + jit::kDoubleOffset) = number;
    }
    return object;
}

std::uint64_t Transaction::box(std::uint64_t identity, const Vec3& axes) {
    if (identity % 2 == 0) {
        return identity;
    }
    for (const auto& [tag, object] : boxed_) {
        if (tag == identity) return object;
    }
    const std::uint64_t object = boxed_.size() < kMostBoxed ? vectors_.take() : 0;
    for (int axis = 0; axis < 3 && object != 0; ++axis) {
        const std::uint64_t number = box(axes[axis]);
        if (number == 0) return 0;
        RB_OBJ_WRITE(object, &ROBJECT_FIELDS(object)[axis], number);
    }
    boxed_.push_back({identity, object});
    untidy_ = true;
    return object;
}

} // namespace carmine
