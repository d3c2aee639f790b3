#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Collision/ContactListener.h>

#include <array>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

#include "physics/body.h"
#include "world/contact_event.h"

namespace carmine::sim {

class Space;

/// Two bodies that have entered each other and not yet left.
struct Touch {
    /// The older first.
    std::array<Body*, 2> bodies{};
    /// Where it is in each body's list.
    std::array<std::size_t, 2> places{};
    /// How many contacts Jolt has between the two. With none the touch is loose: they sleep, or Jolt does not
    /// follow such a pair, or they have parted.
    int manifolds = 0;
    std::uint64_t checked_at = 0;
    Vec3 point{0};
    Vec3 normal{0};
};

/// How two bodies met, in the terms of ContactEvent.
struct Meeting {
    Body* a;
    Body* b;
    JPH::Vec3 point;
    JPH::Vec3 normal;
    JPH::Vec3 relative_velocity;
};

Meeting meeting_at(Body& a, Body& b, JPH::Vec3Arg point, JPH::Vec3Arg normal);
/// What a trigger notices of a body.
const JPH::Shape& outline_of(const Body& body);
/// Where a shape's centre of mass is when the body has that shape.
JPH::RMat44 centre_of(const JPH::Shape& shape, const Body& body);

/// Turns contacts into one event on entering and one on leaving. Jolt's word is enough to enter, but not to leave:
/// a loose touch ends once one of its bodies has moved and a gap has opened between their shapes.
class Contacts final : public JPH::ContactListener {
public:
    explicit Contacts(Space& space) : space_(space) {}

    /// Notes a contact that Jolt's step does not see.
    void meet(const Meeting& meeting) { meetings_.push_back(meeting); }
    /// Makes the events of step number `step`. `moved` is every body that moved or changed in or before it.
    void settle(std::span<Body* const> moved, std::uint64_t step);
    /// Ends all of a body's touches.
    void part(Body& body);
    std::vector<ContactEvent> take_events();

    // Jolt calls these during its step, on any thread and in any order.
    JPH::ValidateResult OnContactValidate(const JPH::Body& first, const JPH::Body& second, JPH::RVec3Arg offset,
                                          const JPH::CollideShapeResult& result) override;
    void OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override;
    void OnContactRemoved(const JPH::SubShapeIDPair& pair) override;

private:
    struct Manifold {
        JPH::SubShapeIDPair parts;
        Meeting meeting;
    };

    static std::uint64_t key_of(JPH::BodyID first, JPH::BodyID second);

    /// Notes the bodies and triggers that passed through each other in this step.
    void sweep(std::span<Body* const> moved);
    void sweep(Body& body, unsigned layers, JPH::Vec3Arg margin);
    void find_overlaps(Body& body, unsigned layers);
    Touch& enter(Meeting meeting);
    void count_manifolds(Touch& touch, int change);
    void check(Touch& touch);
    void leave(std::vector<Touch*>& touches);

    Space& space_;
    std::uint64_t step_ = 0;
    std::unordered_map<std::uint64_t, Touch> touches_;
    std::vector<Meeting> meetings_;
    /// The pairs that the last sweep found. They may have parted already, and then never move again.
    std::vector<std::uint64_t> passing_;
    std::vector<ContactEvent> entered_;
    std::vector<Touch*> parted_;
    std::vector<ContactEvent> events_;

    std::mutex reports_mutex_;
    std::vector<Manifold> added_;
    std::vector<std::uint64_t> removed_;
};

} // namespace carmine::sim
