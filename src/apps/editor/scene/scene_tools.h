#pragma once

class QMenu;
class QToolBar;
class QWidget;

namespace carmine {

class SceneView;

/// Puts the Scene view's tools and switches in a toolbar and a menu. Their keys work while the view or `other` has the
/// keyboard.
void add_scene_tools(SceneView& view, QWidget& other, QToolBar& toolbar, QMenu& menu);

} // namespace carmine
