#pragma once

#include "app/desktop/forms/Form.h"

namespace wheelhouse {

/// A settings form for each plugin that has been looked at, so unsaved edits outlast its page.
class PluginForms : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Whether any of them has unsaved edits.
    Q_PROPERTY(bool dirty READ dirty NOTIFY changed)

public:
    using QObject::QObject;

    bool dirty() const;

    /// Gives a `Form` that saves itself. Its schema and values are the caller's to set.
    Q_INVOKABLE QObject *formOf(const QString &pluginId);
    Q_INVOKABLE void discard();

signals:
    void changed();

private:
    void store(const QString &pluginId, const QVariant &edits);

    QHash<QString, Form *> m_forms;
};

} // namespace wheelhouse
