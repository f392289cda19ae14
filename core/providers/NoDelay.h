#pragma once

#include <QtGlobal>

namespace wheelhouse {

/// Qt writes a request of up to this size in one piece, which is never held back.
inline constexpr qsizetype largestUndelayedBody = 15'000;

/// Turns off Nagle's algorithm on this process's connections to `peerPort`, and sends what it holds.
///
/// QNetworkAccessManager leaves it on and writes a longer request in pieces, so the last piece
/// waits 40 ms for the server's delayed acknowledgement. Qt gives no access to its sockets,
/// which leaves looking for them among the open descriptors.
void sendWithoutDelay(quint16 peerPort);

} // namespace wheelhouse
