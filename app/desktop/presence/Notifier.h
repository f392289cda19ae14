#pragma once

#include <QDBusServiceWatcher>
#include <QQmlEngine>

namespace wheelhouse {

/// Notifications through org.freedesktop.Notifications. Where nobody serves that, it does nothing.
class Notifier : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Notifier(QObject *parent = nullptr);
    /// Withdraws what is still shown, since a click on it would reach nobody.
    ~Notifier() override;

    /// Takes the place of an earlier one with that key. Both texts are shown as they are.
    Q_INVOKABLE void show(const QString &key, const QString &title, const QString &body);
    Q_INVOKABLE void withdraw(const QString &key);

signals:
    void clicked(const QString &key);

private slots:
    void takeAction(uint id);
    void forget(uint id);

private:
    struct Notice
    {
        int ticket = 0; ///< Tells it from a later one with the same key.
        uint id = 0;    ///< The server's, once it has answered.
    };

    void send(const QString &key, int ticket, const QString &title, const QString &body);
    QString keyOf(uint id) const;

    QHash<QString, Notice> m_notices;
    int m_lastTicket = 0;
    QDBusServiceWatcher m_server;
};

} // namespace wheelhouse
