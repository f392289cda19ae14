#pragma once

#include "core/config/Json5Writer.h"

#include <QSet>

#include <map>

namespace wheelhouse {

/// Collects changes to one JSON5 text, and makes them without touching any other byte.
/// Offsets are those of the text as it was given.
class Json5Editor
{
public:
    /// `tree` is the parsed `text`, and must outlive the editor.
    Json5Editor(QByteArray text, const Json5Node &tree);

    /// Replaces the value that starts at the offset.
    void replace(qsizetype start, const Json5Node &value);
    /// Removes the member or item whose entry starts at the offset.
    void remove(qsizetype entry);
    /// Adds a member or item to the end of the object or list that starts at the offset.
    void append(qsizetype start, Json5Node value);
    void insertBefore(qsizetype entry, const Json5Node &value);

    QByteArray result() const;

private:
    struct Splice
    {
        qsizetype from;
        qsizetype to;
        QByteArray text;
    };
    struct Changes
    {
        QSet<qsizetype> removed;
        std::vector<Json5Node> appended;
    };

    /// The innermost object or list that has the offset between its brackets.
    const Json5Node &holderOf(qsizetype offset) const;
    qsizetype skipSpacesBack(qsizetype offset) const;
    qsizetype skipSpaces(qsizetype offset) const;
    bool startsLine(qsizetype offset) const;
    /// A writer for the entries of `holder`.
    Json5Writer writerIn(const Json5Node &holder) const;
    QByteArray indentAt(qsizetype offset) const;

    QList<Splice> splicesOf(const Json5Node &holder, const Changes &changes) const;
    QList<Splice> removalOf(const Json5Node &node) const;
    Splice additionOf(const Json5Node &holder, const std::vector<Json5Node> &values) const;

    QByteArray m_text;
    const Json5Node &m_tree;
    QList<Splice> m_splices;
    std::map<const Json5Node *, Changes> m_changes;
};

} // namespace wheelhouse
