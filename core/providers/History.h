#pragma once

#include "core/providers/Message.h"

namespace wheelhouse {

/// A transcript in the form that the strictest provider accepts:
/// - It starts with the user and does not end with the assistant, and no two user messages are adjacent.
/// - Every call has a unique id, a plain name and a JSON object for arguments, and its result follows it.
/// - No message is blank, and what one model must get back goes to no other.
/// A longer transcript gives the same start, so that providers can cache it.
QList<Message> sendableHistory(const QList<Message> &history, const QString &provider, const QString &model);

/// Replaces unpaired surrogates, for which providers refuse the whole request.
QString wellFormed(const QString &text);

} // namespace wheelhouse
