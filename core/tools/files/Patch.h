#pragma once

#include "core/base/Result.h"

#include <QByteArrayList>

#include <optional>

namespace wheelhouse {

struct HunkLine
{
    char sign = ' '; ///< ' ', '-' or '+'.
    QByteArray text; ///< Without its ending.
    bool endsInCrLf = false;
};

struct Hunk
{
    QList<HunkLine> lines;
    std::optional<qsizetype> position; ///< How many lines come before it, if the patch says so.
    QByteArrayList anchors;            ///< Lines that come before it, in order.
    bool atEnd = false;
    std::optional<bool> finalNewline; ///< Set if the patch says how the file is to end.
};

struct FilePatch
{
    enum class Action { Update, Add, Delete };

    Action action = Action::Update;
    QString path; ///< Empty for bare hunks.
    QString movedTo;
    QList<Hunk> hunks;
};

/// Reads a unified diff, or the `*** Begin Patch` format of Codex and OpenClaw. Models miscount, so a hunk's
/// line counts only settle what would otherwise be ambiguous.
Result<QList<FilePatch>> parsePatch(const QByteArray &text);

} // namespace wheelhouse
