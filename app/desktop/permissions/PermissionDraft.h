#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// Unsaved changes to the permissions, with the runtime's `permissions.preview` of them.
class PermissionDraft : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// An empty object until the first answer.
    Q_PROPERTY(QVariant preview READ preview NOTIFY previewChanged)
    /// Why there is no current preview.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY stateChanged)
    /// The config was changed elsewhere after the first of these changes. Saving would be refused.
    Q_PROPERTY(bool stale READ isStale NOTIFY stateChanged)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY stateChanged)

public:
    using QObject::QObject;

    QVariant preview() const { return m_preview; }
    bool isStale() const;

    /// Adds a change if the runtime takes it. `answered` follows.
    Q_INVOKABLE void propose(const QJsonObject &change);
    Q_INVOKABLE void reload();
    Q_INVOKABLE void discard();
    /// Accepts the config as it is now as the base of the changes.
    Q_INVOKABLE void rebase();
    Q_INVOKABLE void save();

    void classBegin() override {}
    void componentComplete() override;

signals:
    void previewChanged();
    void stateChanged();
    /// `refusal` is empty if the change was taken.
    void answered(const QJsonObject &change, const QString &refusal);

private:
    /// Each step builds on the outcome of the last, so they run one at a time.
    void enqueue(std::function<void()> step);
    void runNextStep();
    void load(const QJsonObject &proposal);

    QList<std::function<void()>> m_steps;
    bool m_busy = false;
    QJsonArray m_changes;
    QString m_baseHash;
    QJsonObject m_preview;
    QString m_problem;
};

} // namespace wheelhouse
