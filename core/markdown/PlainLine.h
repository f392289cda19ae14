#pragma once

#include <QString>

namespace wheelhouse {

/// The start of a Markdown text on one line and without its marks, for a notification.
QString plainLineOf(const QString &markdown);

} // namespace wheelhouse
