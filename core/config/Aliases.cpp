#include "core/config/Aliases.h"

#include "core/config/ToolNames.h"

#include <algorithm>

namespace wheelhouse {

std::span<const Alias> aliases()
{
    using enum AliasKind;
    static constexpr auto table = std::to_array<Alias>({
        {Key, "allowed"_L1, "allow"_L1},
        {Key, "denied"_L1, "deny"_L1},
        {Key, "alsoAllowed"_L1, "alsoAllow"_L1},
        {KeyedList, "entries"_L1, "list"_L1},
        {Wrapper, "model"_L1, "primary"_L1},
        {Wrapper, "elevated"_L1, "enabled"_L1},
        {Tool, "read_file"_L1, "read"_L1},
        {Tool, "write_file"_L1, "write"_L1},
        {Tool, "edit_file"_L1, "edit"_L1},
        {Tool, "list_dir"_L1, "ls"_L1},
        {Tool, "search_files"_L1, "grep"_L1},
        {Tool, "apply_patch"_L1, "apply-patch"_L1},
        {Tool, "exec"_L1, "bash"_L1},
        {Tool, "cron"_L1, "automations"_L1},
    });
    return table;
}

QLatin1StringView aliasOf(QLatin1StringView ours, AliasKind kind)
{
    for (const Alias &alias : aliases()) {
        if (alias.kind == kind && alias.ours == ours)
            return alias.theirs;
    }
    return {};
}

QVarLengthArray<QLatin1StringView, 2> spellingsOf(QLatin1StringView key)
{
    if (key.isEmpty())
        return {};
    QVarLengthArray<QLatin1StringView, 2> spellings{key};
    for (const Alias &alias : aliases()) {
        if (alias.kind != AliasKind::Wrapper && alias.ours == key)
            spellings.append(alias.theirs);
    }
    return spellings;
}

QString canonicalToolName(const QString &name)
{
    QString lowered = name.trimmed().toLower();
    for (const Alias &alias : aliases()) {
        if (alias.kind == AliasKind::Tool && alias.theirs == lowered)
            return alias.ours;
    }
    return lowered;
}

std::span<const ExecMode> execModes()
{
    static constexpr auto table = std::to_array<ExecMode>({
        {"deny"_L1, ExecSecurity::Deny, ExecAsk::Off},
        {"allowlist"_L1, ExecSecurity::Allowlist, ExecAsk::Off},
        {"ask"_L1, ExecSecurity::Allowlist, ExecAsk::OnMiss},
        {"auto"_L1, ExecSecurity::Allowlist, ExecAsk::OnMiss}, // The reviewer of a miss is the person.
        {"full"_L1, ExecSecurity::Full, ExecAsk::Off},
    });
    return table;
}

const ExecMode *findExecMode(QStringView name)
{
    const auto modes = execModes();
    const auto found = std::ranges::find_if(
        modes, [name](const ExecMode &mode) { return name.compare(mode.name, Qt::CaseInsensitive) == 0; });
    return found == modes.end() ? nullptr : &*found;
}

} // namespace wheelhouse
