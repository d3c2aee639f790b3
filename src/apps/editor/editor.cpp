#include "apps/editor/editor.h"

namespace carmine {

Editor::Editor(Workspace& workspace) : watcher_(workspace), window_(workspace), scene_(workspace, window_) {}

} // namespace carmine
