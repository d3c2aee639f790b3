#pragma once

#include <QString>

#include <string_view>

namespace carmine {

inline QString qt(std::string_view text) { return QString::fromUtf8(text); }

/// A tooltip takes whatever looks like markup as markup. This shows the text as it is.
inline QString plain_tip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For a menu, tab or button, where & would mark a shortcut.
inline QString plain_caption(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

} // namespace carmine
