#pragma once

#include <string>

#include "input/button.h"

namespace carmine {

/// The usual one of the names that button_named reads. Empty for a key that has none.
std::string name_of(Button button);

} // namespace carmine
