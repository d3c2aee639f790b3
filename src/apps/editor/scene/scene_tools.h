#pragma once

class QMenu;
class QToolBar;

namespace carmine {

class SceneView;

/// Puts the Scene view's tools and switches in a toolbar and a menu. Their keys work while the view has the keyboard.
void add_scene_tools(SceneView& view, QToolBar& toolbar, QMenu& menu);

} // namespace carmine
