#pragma once

#include "core/config/Settings.h"

#include <QJsonObject>

namespace wheelhouse {

/// A standing permission that a person gave on an approval card.
struct Grant
{
    enum class Kind { Command, ReadPath, WritePath, Tool };

    Kind kind = Kind::Command;
    QString pattern;     ///< A command rule, a path or a plugin's tool, exactly as the person saw it.
    QString workspace;   ///< It holds only in the workspace where it was given.
    QString fingerprint; ///< Of the script or plugin that it runs, if any. Changed code asks again.

    bool operator==(const Grant &) const = default;
};

constexpr auto enumNames(Grant::Kind /*tag*/)
{
    return std::array{"command"_L1, "read"_L1, "write"_L1, "tool"_L1};
}

/// The verdict on one simple command of a line, or on one path.
struct VerdictPart
{
    QString text;
    Decision decision = Decision::Ask;
    QString reason;    ///< Such as: allowed by rule "git status".
    QStringList risks; ///< In plain words, such as: deletes files.
    QString rule;      ///< The pattern of the rule or grant that decided, if one did.
    QString source;    ///< The config key that decided, or `grantSource`. Empty for a default.
};

constexpr auto grantSource = "grants"_L1;

/// Another thing that "always allow" could save, which covers more than this request.
struct WiderChoice
{
    enum class Width { Subcommand, Program, Folder };

    Width width = Width::Subcommand;
    QList<Grant> grants; ///< All that the request needs: a part with no such width keeps a narrower one.
};

constexpr auto enumNames(WiderChoice::Width /*tag*/)
{
    return std::array{"subcommand"_L1, "program"_L1, "folder"_L1};
}

struct Verdict
{
    Decision decision = Decision::Ask;
    QStringList reasons; ///< Never empty; the deciding ones only.
    QList<VerdictPart> parts;
    /// What "always allow" would save. Empty unless the same request would then be allowed.
    QList<Grant> always;
    QList<WiderChoice> wider; ///< Each of these, too, would allow the same request.
    bool onlyReads = false;   ///< A line that is allowed for no reason but that its commands only read.
};

QJsonObject toJson(const Grant &grant);
QJsonObject toJson(const VerdictPart &part);
QJsonObject toJson(const WiderChoice &choice);
/// `{decision, parts, reasons}`.
QJsonObject toJson(const Verdict &verdict);
Grant grantFromJson(const QJsonObject &json);

} // namespace wheelhouse
