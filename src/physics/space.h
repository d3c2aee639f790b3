#pragma once

#include "physics/jolt.h"

#include <Jolt/Core/JobSystem.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>
#include <span>
#include <vector>

#include "physics/body.h"

namespace carmine::sim {

/// Jolt's object layers, one bit each so that a set of them is a mask. A body without its collider is a ghost.
enum Layer : JPH::ObjectLayer {
    kStatic = 1U << 0U,
    kDynamic = 1U << 1U,
    kKinematic = 1U << 2U,
    kCharacter = 1U << 3U,
    kTrigger = 1U << 4U,
    kGhost = 1U << 5U,
    kScenery = kStatic | kKinematic,
    kMovers = kDynamic | kKinematic | kCharacter,
    kSolids = kStatic | kMovers,
};

Layer layer_of(const Body& body);

/// Sets up Jolt's allocator and table of shapes, which belong to the process, on the first call.
void start_jolt();

/// Limits a query to some layers. It serves as both of Jolt's layer filters.
class InLayers final : public JPH::BroadPhaseLayerFilter, public JPH::ObjectLayerFilter {
public:
    explicit InLayers(unsigned mask) : mask_(mask) {}

    bool ShouldCollide(JPH::BroadPhaseLayer tree) const override;
    bool ShouldCollide(JPH::ObjectLayer layer) const override { return (mask_ & layer) != 0; }

private:
    unsigned mask_;
};

/// Limits a query to the other bodies that one may touch.
class MetBy final : public JPH::BodyFilter {
public:
    explicit MetBy(const Body& body) : body_(body) {}

    bool ShouldCollideLocked(const JPH::Body& other) const override {
        return &other != body_.jolt && body_.meets(Body::of(other));
    }

private:
    const Body& body_;
};

/// Jolt's physics system with the memory and threads that it needs. Only one thread may call it.
class Space {
public:
    static constexpr unsigned kMostContacts = 250'000;

    explicit Space(double gravity);
    ~Space();

    JPH::PhysicsSystem& system() { return *system_; }
    JPH::BodyInterface& bodies() { return system_->GetBodyInterfaceNoLock(); }
    const JPH::NarrowPhaseQuery& query() const { return system_->GetNarrowPhaseQueryNoLock(); }
    JPH::TempAllocator& scratch() { return *scratch_; }
    /// Null once the body is gone.
    Body* find(JPH::BodyID id) const;
    /// Valid until a body wakes or sleeps.
    std::span<const JPH::BodyID> awake() const;

    /// Makes Jolt's body, which takes no part in anything until admit().
    void create(Body& body, const JPH::Shape& shape, const BodySettings& settings);
    /// Lets in the bodies that were created. Jolt builds better search trees from many at once.
    void admit();
    void destroy(Body& body);
    /// Gives a dynamic body the inertia of its shape at its mass, and the top spin of its size.
    void weigh(Body& body);
    /// Wakes the dynamic bodies in and next to a solid one.
    void wake_around(const Body& body);
    /// Wakes those next to where bodies were destroyed. At each destruction, a pile would cost the square of its size.
    void wake_vacated();

    /// False when there were more contacts than Jolt has room for.
    bool step(float dt);
    /// The length of the step that is running.
    float step_seconds() const { return step_seconds_; }

private:
    struct Rules;

    JPH::JobSystem& jobs();
    void wake_around(JPH::AABox box);

    std::vector<JPH::AABox> vacated_;
    std::unique_ptr<Rules> rules_;
    std::unique_ptr<JPH::TempAllocator> scratch_;
    std::unique_ptr<JPH::JobSystem> own_thread_;
    std::unique_ptr<JPH::JobSystem> thread_pool_;
    std::unique_ptr<JPH::PhysicsSystem> system_;
    std::vector<JPH::BodyID> waiting_;
    int admissions_since_step_ = 0;
    float step_seconds_ = 0;
};

} // namespace carmine::sim
