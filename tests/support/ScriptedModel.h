#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QObject>
#include <QVariantList>

#include <memory>

class QTcpServer;
class QTcpSocket;

namespace wheelhouse::testing {

/// An OpenAI-compatible server on loopback, with the one model `scripted`. Each chat request
/// takes the next step of a script that the test writes beforehand; past its end, the answer is a 500.
class ScriptedModel : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        QByteArray path;
        QHash<QByteArray, QByteArray> headers; ///< Names are in lower case.
        QByteArray body;
    };

    explicit ScriptedModel(QObject *parent = nullptr);
    ~ScriptedModel() override;

    /// Such as `http://127.0.0.1:4321/v1`.
    Q_INVOKABLE QString baseUrl() const;

    // Each of these adds one step to the script.
    Q_INVOKABLE void reply(const QString &text);
    Q_INVOKABLE void think(const QString &reasoning, const QString &text);
    Q_INVOKABLE void callTool(const QString &name, const QString &argumentsJson);
    /// Several calls in one reply, each a list of a name and its arguments as JSON text.
    Q_INVOKABLE void callTools(const QVariantList &calls);
    Q_INVOKABLE void fail(int status, const QString &body);
    /// A stream that stays open for the test to pace.
    Q_INVOKABLE void hold();
    /// Any answer at all. Each of the `headers` is a whole line, such as "Retry-After: 3".
    void respond(int status, const QByteArrayList &headers, const QByteArray &body);

    // These act on the oldest held stream that has not ended, even before its request arrives.
    Q_INVOKABLE void feed(const QString &text);
    void feedBytes(const QByteArray &bytes);
    /// Ends the reply properly.
    Q_INVOKABLE void release();
    /// Drops the connection in mid-reply.
    Q_INVOKABLE void cut();

    /// From now on, answers 401 to any request that lacks this key.
    Q_INVOKABLE void requireKey(const QString &key);
    /// Replaces the answer to a GET of `path`, which by default lists `scripted` for `/v1/models`.
    void serve(const QByteArray &path, const QByteArray &body);

    /// The JSON bodies of the chat requests so far.
    Q_INVOKABLE QJsonArray requests() const;
    /// Every request so far, of any kind.
    QList<Request> received() const { return m_received; }
    /// How many held streams have a client waiting on them.
    Q_INVOKABLE int openStreams() const;

private:
    struct Step;

    void accept();
    void answer(QTcpSocket *socket, const Request &request);
    void addStream(const QByteArray &events);
    Step &heldStep();

    QTcpServer *m_server;
    QList<std::shared_ptr<Step>> m_script;
    QList<std::shared_ptr<Step>> m_held;
    QList<Request> m_received;
    QHash<QByteArray, QByteArray> m_pages;
    QByteArray m_key;
    int m_callCount = 0;
};

} // namespace wheelhouse::testing
