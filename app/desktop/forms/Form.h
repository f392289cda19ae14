#pragma once

#include "app/desktop/forms/FormDraft.h"
#include "app/desktop/kit/ScriptCopy.h"

#include <QJsonArray>
#include <QQmlEngine>

namespace wheelhouse {

/// A schema, the saved values and the unsaved edits. Any number of views can show parts of one form.
/// Whoever handles `saveRequested` stores the edits, calls `markSaved` and then sets `values`.
class Form : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// A `Field`, as `config.schema` gives one.
    Q_PROPERTY(QVariant schema READ schema WRITE setSchema NOTIFY changed)
    Q_PROPERTY(QVariant values READ values WRITE setValues NOTIFY changed)
    Q_PROPERTY(QVariant draft READ draft NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(bool dirty READ dirty NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    Q_PROPERTY(int editCount READ editCount NOTIFY changed)
    /// The paths that were changed both here and where the values are saved.
    Q_PROPERTY(QStringList conflicts READ conflicts NOTIFY changed)
    /// Why the edits cannot be saved.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// What to show beside a field, by its path.
    Q_PROPERTY(QVariantMap fieldProblems MEMBER m_fieldProblems NOTIFY changed)

public:
    using QObject::QObject;

    QVariant schema() const { return m_schemaCopy.of(m_schema, this); }
    void setSchema(const QVariant &schema);
    QVariant values() const { return m_valuesCopy.of(m_draft.base(), this); }
    void setValues(const QVariant &values);
    QVariant draft() const { return m_draftCopy.of(m_draft.current(), this); }
    bool ready() const { return !m_schema.isEmpty(); }
    bool dirty() const { return m_draft.base() != m_draft.current(); }
    int editCount() const { return static_cast<int>(m_draft.edits().size()); }
    QStringList conflicts() const;

    const FormDraft &state() const { return m_draft; }
    QJsonObject fieldAt(const QStringList &path) const;
    QString problemAt(const QString &path) const { return m_fieldProblems.value(path).toString(); }

    /// A path as text, such as `permissions.commands["git push"]`.
    Q_INVOKABLE static QString nameOf(const QStringList &path);
    Q_INVOKABLE void set(const QStringList &path, const QJsonValue &value);
    Q_INVOKABLE void unset(const QStringList &path);
    /// Goes back to the saved value.
    Q_INVOKABLE void revert(const QStringList &path);
    /// Adds a blank item to a list, or under `key` to a map.
    Q_INVOKABLE void add(const QStringList &path, const QString &key = {});
    Q_INVOKABLE void discard();
    Q_INVOKABLE void keepMine();
    Q_INVOKABLE void takeTheirs();
    Q_INVOKABLE void save();
    /// The edits of the last `saveRequested` are stored. Those made since stay unsaved.
    Q_INVOKABLE void markSaved();

signals:
    void changed();
    /// The person changed the draft.
    void edited();
    void added(const QStringList &path);
    /// Each edit is `{path, value?}`; one without a value removes.
    void saveRequested(const QVariant &edits);
    void saved();

protected:
    QJsonArray editList() const;

    QJsonObject m_schema;
    FormDraft m_draft;
    bool m_busy = false;
    QString m_problem;
    QVariantMap m_fieldProblems;

private:
    bool isPointless(const QStringList &holder) const;
    void announceEdit();

    QJsonObject m_sent;
    mutable ScriptCopy m_schemaCopy;
    mutable ScriptCopy m_valuesCopy;
    mutable ScriptCopy m_draftCopy;
};

} // namespace wheelhouse
