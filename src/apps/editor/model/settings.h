#pragma once

#include <QFile>
#include <QSettings>

#include "apps/user/user_data.h"

namespace carmine {

/// The user's layout and preferences, which all games share.
inline QSettings editor_settings() {
    return {QFile::decodeName(editor_data("settings.ini").c_str()), QSettings::IniFormat};
}

} // namespace carmine
