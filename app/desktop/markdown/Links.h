#pragma once

#include <QUrl>

#include <optional>

namespace wheelhouse {

/// The address, if it is one that a click may open: a web page or a mail recipient.
std::optional<QUrl> openableLink(const QString &address);

/// Who is at the far end of an openable link, spelt so that it cannot pass for someone else.
QString linkDestination(const QUrl &url);

} // namespace wheelhouse
