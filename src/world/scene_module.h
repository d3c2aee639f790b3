#pragma once

#include <vector>

#include "world/contact_event.h"

namespace carmine {

/// A part of the engine that keeps something for a world's objects. The Scene tells it when they come and go.
/// It must not make or destroy objects while it is being told.
class SceneModule {
public:
    SceneModule() = default;
    virtual ~SceneModule() = default;
    SceneModule(const SceneModule&) = delete;
    SceneModule& operator=(const SceneModule&) = delete;

    /// An active object came into the level, with its whole family in place. Throwing undoes the spawn.
    virtual void added(ObjectId /*id*/) {}
    /// An object is about to be destroyed, and should end its contacts while scripts can still ask who it is.
    virtual void leaving(ObjectId /*id*/) {}
    /// The world destroys the object next. It may be one for which neither call above was made.
    virtual void removed(ObjectId /*id*/) {}
    /// The world was emptied of all but its loose objects, with no calls of `removed`.
    virtual void clear() {}

    /// Appends the contacts that began or ended since the last call, in an order that is the same on every run.
    virtual void take_contacts(std::vector<ContactEvent>& /*contacts*/) {}
};

} // namespace carmine
