// The scene of games/stacks on Jolt alone, with the engine's settings. Prints the milliseconds that a step takes.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "physics/tuning.h"

namespace {

constexpr int kSide = 10;
constexpr int kSteps = 60;
constexpr float kStep = 1.0F / 60;
constexpr JPH::ObjectLayer kStatic = 0;
constexpr JPH::ObjectLayer kDynamic = 1;

void add_boxes(JPH::BodyInterface& bodies) {
    JPH::BodyCreationSettings floor(new JPH::BoxShape({50, 0.5F, 50}), {0, -0.5F, 0}, JPH::Quat::sIdentity(),
                                    JPH::EMotionType::Static, kStatic);
    floor.mFriction = 0.5F;
    bodies.CreateAndAddBody(floor, JPH::EActivation::DontActivate);

    JPH::BodyCreationSettings box(new JPH::BoxShape(JPH::Vec3::sReplicate(0.5F)), JPH::RVec3::sZero(),
                                  JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, kDynamic);
    box.mFriction = 0.5F;
    box.mLinearDamping = 0;
    box.mMotionQuality = JPH::EMotionQuality::LinearCast;
    box.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    box.mMassPropertiesOverride.mMass = 1;
    for (int x = 0; x < kSide; ++x) {
        for (int z = 0; z < kSide; ++z) {
            for (int y = 0; y < kSide; ++y) {
                box.mPosition = JPH::RVec3(x * 1.5, 0.5 + (y * 1.1), z * 1.5);
                bodies.CreateAndAddBody(box, JPH::EActivation::Activate);
            }
        }
    }
}

int usable_cores() {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
}

} // namespace

int main() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();

    JPH::BroadPhaseLayerInterfaceTable trees(2, 2);
    trees.MapObjectToBroadPhaseLayer(kDynamic, JPH::BroadPhaseLayer(1));
    const JPH::ObjectVsBroadPhaseLayerFilter every_tree;
    const JPH::ObjectLayerPairFilter every_pair;
    JPH::PhysicsSystem system;
    system.Init(2048, 0, 8192, 8192, trees, every_tree, every_pair);
    system.SetPhysicsSettings(carmine::sim::solver_settings());
    add_boxes(system.GetBodyInterfaceNoLock());
    system.OptimizeBroadPhase();

    JPH::TempAllocatorImpl scratch(32 * 1024 * 1024);
    JPH::JobSystemThreadPool jobs(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers,
                                  std::min(usable_cores(), carmine::sim::kMostThreads) - 1);
    system.Update(kStep, 1, &scratch, &jobs);
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < kSteps; ++step) {
        system.Update(kStep, 1, &scratch, &jobs);
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    std::printf("{\"ms\": %f, \"awake\": %u}\n", took.count() / kSteps,
                system.GetNumActiveBodies(JPH::EBodyType::RigidBody));
}
