#pragma once

#include <functional>

#include "level/level_document.h"

class QMenu;

namespace carmine {

class Workspace;

/// Offers every kind of object that can be added under `parent`, at the local position that `place` then gives.
void fill_add_menu(QMenu& menu, Workspace& workspace, const ObjectKey& parent, const std::function<Vec3()>& place);

} // namespace carmine
