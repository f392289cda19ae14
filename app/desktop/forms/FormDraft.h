#pragma once

#include "app/desktop/forms/ItemOrigins.h"

#include <QJsonObject>

namespace wheelhouse {

/// What stands at `path`, where a list's items go by their numbers.
QJsonValue jsonAt(QJsonValue value, const QStringList &path);

/// Saved values and a person's changes to them, which outlast a change of the saved values.
class FormDraft
{
public:
    struct Edit
    {
        QStringList path;
        QJsonValue value; ///< Undefined removes.
    };

    const QJsonObject &base() const { return m_base; }
    const QJsonObject &current() const { return m_current; }
    /// The smallest edits that turn `base` into `current`. A list changes as a whole.
    QList<Edit> edits() const;
    /// The same as steps to save in order. Items that may hold secrets or comments change where they stand.
    QList<Edit> steps() const;
    /// What is saved for a path of the draft.
    QJsonValue savedAt(const QStringList &path) const { return jsonAt(m_base, m_origins.savedPath(path)); }
    /// The paths that changed both here and in the saved values.
    const QList<QStringList> &conflicts() const { return m_conflicts; }

    void set(const QStringList &path, const QJsonValue &value);
    void discard();
    /// Carries the edits over to newer saved values.
    void rebase(const QJsonObject &base);
    /// `sent` has been saved: only what was changed since is still an edit.
    void markSaved(const QJsonObject &sent);
    void keepMine() { m_conflicts.clear(); }
    void takeTheirs();

private:
    void addSteps(QList<Edit> &steps, const Edit &edit) const;
    void dropSettledConflicts();

    QJsonObject m_base;
    QJsonObject m_current;
    QList<QStringList> m_conflicts;
    ItemOrigins m_origins;
};

} // namespace wheelhouse
