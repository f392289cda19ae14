#pragma once

#include "core/client/ApiClient.h"

#include <QQmlEngine>

namespace wheelhouse {

/// The window's way to the runtime: the client that view models call, and the runtime's `status`.
class Runtime : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether the first status has arrived.
    Q_PROPERTY(bool ready READ ready NOTIFY statusChanged)
    Q_PROPERTY(bool needsSetup READ needsSetup NOTIFY statusChanged)
    Q_PROPERTY(bool paused READ paused NOTIFY statusChanged)
    /// Whether the runtime lives in this process, and so ends with it.
    Q_PROPERTY(bool hosted READ hosted NOTIFY statusChanged)
    Q_PROPERTY(QString theme READ theme NOTIFY statusChanged)
    Q_PROPERTY(QString configPath READ configPath NOTIFY statusChanged)
    Q_PROPERTY(QString configProblem READ configProblem NOTIFY statusChanged)
    Q_PROPERTY(QString gatewayProblem READ gatewayProblem NOTIFY statusChanged)
    /// Why the runtime is out of reach; empty while it answers.
    Q_PROPERTY(QString linkProblem MEMBER m_linkProblem NOTIFY statusChanged)

public:
    /// Becomes the singleton of `engine`, which `client` must outlive.
    Runtime(ApiClient &client, QQmlEngine &engine);

    static Runtime *create(QQmlEngine *engine, QJSEngine *scriptEngine = nullptr);
    /// For an object that QML made, from `classBegin` on.
    static Runtime &of(const QObject *object);

    ApiClient &client() const { return m_client; }

    /// Calls `load` now and after each reconnection, when events may have been missed.
    void keepLoaded(QObject *owner, const std::function<void()> &load);
    /// Calls a method whose result arrives as an event. A refusal is reported through `failed`.
    void send(const QString &method, const QJsonObject &params);

    bool ready() const { return !m_status.isEmpty(); }
    bool needsSetup() const;
    bool paused() const;
    bool hosted() const;
    QString theme() const;
    QString configPath() const;
    QString configProblem() const;
    QString gatewayProblem() const;

    Q_INVOKABLE void chooseTheme(const QString &theme);
    Q_INVOKABLE void pauseAgents(bool paused);

signals:
    void statusChanged();
    /// Something that the user asked for did not happen. The window shows the message.
    void failed(const QString &message);
    void reconnected();

private:
    void loadStatus();

    ApiClient &m_client;
    QJsonObject m_status;
    QString m_linkProblem;
    bool m_missedEvents = false;
};

} // namespace wheelhouse
