#pragma once

#include <QString>

#include <optional>

namespace wheelhouse {

/// A file's text as an editor takes it: without a byte order mark, and with plain line feeds.
/// Empty if the bytes are neither UTF-8 nor marked as another Unicode form.
std::optional<QString> editableText(const QByteArray &bytes);

/// The edited text with the encoding, byte order mark and line ends of the bytes that it came from.
QByteArray encodedLike(const QByteArray &original, const QString &edited);

} // namespace wheelhouse
