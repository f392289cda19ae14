#pragma once

#include <QJsonObject>
#include <QStringList>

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
    /// The paths that changed both here and in the saved values.
    const QList<QStringList> &conflicts() const { return m_conflicts; }

    void set(const QStringList &path, const QJsonValue &value);
    void discard();
    /// Carries the edits over to newer saved values.
    void rebase(const QJsonObject &base);
    /// `sent` has been saved: only what was changed since is still an edit.
    void markSaved(const QJsonObject &sent) { m_base = sent; }
    void keepMine() { m_conflicts.clear(); }
    void takeTheirs();

private:
    void dropSettledConflicts();

    QJsonObject m_base;
    QJsonObject m_current;
    QList<QStringList> m_conflicts;
};

} // namespace wheelhouse
