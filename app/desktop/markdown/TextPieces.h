#pragma once

#include <QStringList>

namespace wheelhouse {

/// The start of plain text, as much as lays out within a frame. It ends with a line where it can.
QStringView firstPiece(QStringView text);

/// All of the text in such pieces, of which there is at least one.
QStringList textPieces(QStringView text);

} // namespace wheelhouse
