#pragma once

#include "core/client/ApiClient.h"

#include <QQmlEngine>
#include <QQmlParserStatus>
#include <QTimer>

namespace wheelhouse {

/// One of the config's files as text: follows it while it is untouched, and checks it as it is typed.
class RawConfig : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString file READ file NOTIFY changed)
    Q_PROPERTY(QStringList files READ files NOTIFY changed)
    /// The `Report` on the text as it is typed.
    Q_PROPERTY(QVariant report READ report NOTIFY changed)
    Q_PROPERTY(bool dirty READ dirty NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    /// The file changed under unsaved text.
    Q_PROPERTY(bool conflicted READ conflicted NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit RawConfig(QObject *parent = nullptr);

    QString file() const;
    QStringList files() const;
    QVariant report() const { return m_report; }
    bool dirty() const { return m_typed.has_value(); }
    bool conflicted() const;

    /// Drops unsaved text.
    Q_INVOKABLE void open(const QString &file);
    Q_INVOKABLE void edit(const QString &text);
    Q_INVOKABLE void discard();
    /// Lets the typed text replace the newer file.
    Q_INVOKABLE void keepMine();
    Q_INVOKABLE void save();

    void classBegin() override {}
    void componentComplete() override;

signals:
    void changed();
    /// The editor must now show this.
    void loaded(const QString &text);

private:
    void call(const QString &method, QJsonObject params, ApiClient::ReplyHandler handler);
    void load();
    void adopt(const QJsonObject &latest);
    void validate();
    QString text() const { return m_typed.value_or(m_baseText); }
    QString latestText() const;

    QString m_wantedFile;
    QJsonObject m_latest; ///< What `config.raw.get` last gave.
    QString m_baseText;   ///< What the typed text started from.
    std::optional<QString> m_typed;
    QJsonObject m_report;
    QString m_problem;
    QTimer m_typingPause;
    bool m_busy = false;
    bool m_savesAfterLoad = false;
};

} // namespace wheelhouse
