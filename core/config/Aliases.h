#pragma once

#include "core/config/Settings.h"

#include <QVarLengthArray>

#include <span>

namespace wheelhouse {

/// How an alias differs from our spelling.
enum class AliasKind {
    Tool,      ///< A tool's name, in permission lists and as a key under `tools`.
    Key,       ///< Only the key's name.
    KeyedList, ///< A list of objects with an `id`, for our map from ids to objects.
    Wrapper,   ///< The key inside an object that stands for our plain value.
};

struct Alias
{
    AliasKind kind;
    QLatin1StringView ours;
    QLatin1StringView theirs;
};

/// Every spelling of another product that the config reads as one of ours.
std::span<const Alias> aliases();

/// Their spelling of that kind for our name, or an empty string.
QLatin1StringView aliasOf(QLatin1StringView ours, AliasKind kind);

/// All the names that a key goes by, ours first. None for an empty key.
QVarLengthArray<QLatin1StringView, 2> spellingsOf(QLatin1StringView key);

/// OpenClaw's `tools.exec.mode`, which stands for `security` and `ask` together.
struct ExecMode
{
    QLatin1StringView name;
    ExecSecurity security;
    ExecAsk ask;
};

std::span<const ExecMode> execModes();
const ExecMode *findExecMode(QStringView name);

} // namespace wheelhouse
