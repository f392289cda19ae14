#pragma once

#include "core/config/ConfigIssue.h"
#include "core/config/ConfigNode.h"
#include "core/config/FileTexts.h"

namespace wheelhouse {

struct ConfigFile
{
    QString path;
    bool exists = false;
    QByteArray text;
    Json5Node tree; ///< This file alone.

    /// Whether it holds nothing but white space and comments.
    bool isBlank() const;
};

/// A config file with all that it includes.
struct ConfigDocument
{
    std::vector<ConfigFile> files; ///< The main file first. A `Place` counts in this list.
    Json5Node tree;                ///< With each `$include` merged in.
    QList<ConfigIssue> faults;     ///< Why files could not be read or parsed.
    /// The main file had text and now has none. An editor does that on its way to saving, so it
    /// must not lift every rule.
    bool vanished = false;

    /// Reads from the disk, but takes the files in `drafts` from there.
    static ConfigDocument read(const QString &path, const FileTexts &drafts = {});

    ConfigNode root() const { return {&configSchema(), &tree, {}}; }
    /// Changes when any of the files does.
    QString hash() const;
    FileTexts texts() const;
    /// Sorts the issues by their place and fills in file, line and column.
    void locate(QList<ConfigIssue> &issues) const;
};

} // namespace wheelhouse
