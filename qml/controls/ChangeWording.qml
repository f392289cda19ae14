pragma Singleton

import QtQuick

// How a list of file changes reads.
QtObject {
    // "14 deleted, 3 added, 1 changed"
    function summary(changes: var): string {
        const counts = changes?.counts ?? {};
        const phrases = {
            deleted: qsTr("%n deleted", "Files", counts.deleted ?? 0),
            added: qsTr("%n added", "Files", counts.added ?? 0),
            changed: qsTr("%n changed", "Files", counts.changed ?? 0),
            renamed: qsTr("%n renamed", "Files", counts.renamed ?? 0)
        };
        const parts = Object.keys(phrases).filter(kind => counts[kind] > 0).map(kind => phrases[kind]);
        return parts.join(", ") || qsTr("No files changed");
    }

    // What a file's diff does not tell.
    function note(file: var): string {
        const former = { file: qsTr("was a file"), folder: qsTr("was a folder"), symlink: qsTr("was a link") };
        const omitted = { binary: qsTr("binary"), large: qsTr("too large to show"), secret: qsTr("may hold secrets") };
        const notes = Array.of(file.type === "symlink" ? qsTr("link") : "", former[file.oldType],
                               file.mode ? qsTr("mode %1 → %2").arg(file.oldMode).arg(file.mode) : "", omitted[file.omitted]);
        return notes.filter(Boolean).join(", ");
    }
}
