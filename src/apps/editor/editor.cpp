#include "apps/editor/editor.h"

namespace carmine {

Editor::Editor(Workspace& workspace) : watcher_(workspace), window_(workspace) {}

} // namespace carmine
