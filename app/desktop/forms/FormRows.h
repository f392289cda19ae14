#pragma once

#include "app/desktop/forms/FormOutline.h"

#include <QAbstractListModel>
#include <QPointer>
#include <QQmlParserStatus>

namespace wheelhouse {

/// A part of a form as a flat list. Rows stay while their values change, and so does the focus.
class FormRows : public QAbstractListModel, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(wheelhouse::Form *form READ form WRITE setForm NOTIFY scopeChanged)
    // See FormScope.
    Q_PROPERTY(QStringList path MEMBER m_path NOTIFY scopeChanged)
    Q_PROPERTY(QStringList fields MEMBER m_fields NOTIFY scopeChanged)
    Q_PROPERTY(QVariantList inherits MEMBER m_inherits NOTIFY scopeChanged)
    Q_PROPERTY(QVariantMap suggestions MEMBER m_suggestions NOTIFY scopeChanged)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY scopeChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    Form *form() const { return m_form; }
    void setForm(Form *form);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    Q_INVOKABLE void setOpen(const QString &name, bool open);
    /// Unfolds the groups around a path, and gives its row or else the nearest above it; or -1.
    Q_INVOKABLE int unfold(const QString &name);
    /// The first row in which the value at `path` can be edited, or -1.
    Q_INVOKABLE int firstInputIn(const QStringList &path) const;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void scopeChanged();

private:
    struct Row
    {
        FormPlace place;
        mutable QVariantMap roles; ///< Empty until a view asks.
    };

    FormScope scope() const;
    void followForm();
    void update();
    void redescribe();

    QPointer<Form> m_form;
    QStringList m_path;
    QStringList m_fields;
    QVariantList m_inherits;
    QVariantMap m_suggestions;
    QString m_query;
    QHash<QString, bool> m_open;
    QList<Row> m_rows;
    QList<QJsonObject> m_outlined; ///< The schema and the draft that the rows are of.
    bool m_complete = false;
};

} // namespace wheelhouse
