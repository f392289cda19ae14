#include "core/gateway/Frames.h"
#include "tests/runtime/Rig.h"

#include <QWebSocket>

namespace wheelhouse::testing {

class ProtocolClient
{
public:
    explicit ProtocolClient(quint16 port, const QString &origin = {})
        : socket(origin)
    {
        QObject::connect(&socket, &QWebSocket::textMessageReceived,
                         [this](const QString &text) { frames.append(json(text.toUtf8())); });
        socket.open(QUrl(u"ws://127.0.0.1:%1"_s.arg(port)));
        std::ignore = waitUntil([this] { return !frames.isEmpty() || isClosed(); });
    }

    Reply request(const QString &method, const QJsonObject &params = {})
    {
        const QString id = QString::number(++m_lastId);
        socket.sendTextMessage(QString::fromUtf8(requestFrame(id, method, params)));
        const auto response = [&] {
            return std::ranges::find(frames, id,
                                     [](const QJsonObject &frame) { return frame[u"id"].toString(); });
        };
        std::ignore = waitUntil([&] { return response() != frames.end() || isClosed(); });
        return response() == frames.end() ? failure(ErrorCode::Unavailable, u"closed"_s)
                                          : replyOfResponse(*response());
    }

    Reply greet(const QJsonObject &changes = {})
    {
        QJsonObject params =
            json(R"({"minProtocol": 4, "maxProtocol": 4, "client": {"id": "cli"}, "role": "operator",
                                      "scopes": ["operator.admin"], "caps": ["tool-events"]})");
        params[u"auth"] = QJsonObject{{u"token"_s, QString::fromUtf8(rigToken)}};
        return request(u"connect"_s, merged(params, changes));
    }

    QList<QJsonValue> events(const QString &name) const
    {
        QList<QJsonValue> payloads;
        for (const QJsonObject &frame : frames) {
            if (frame[u"event"] == name)
                payloads.append(frame[u"payload"]);
        }
        return payloads;
    }

    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    int closeCode() const
    {
        return waitUntil([this] { return isClosed(); }) ? socket.closeCode() : 0;
    }

    QList<QJsonObject> frames;
    QWebSocket socket;

private:
    int m_lastId = 0;
};

class GatewayTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->connectLink();
    }

    void cleanup() { m_rig.reset(); }

    void aClientChatsAndApproves()
    {
        ProtocolClient client(m_rig->port);
        QCOMPARE(client.frames.value(0).value(u"event"), u"connect.challenge"_s);
        VERIFY_OK(client.greet());
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch made"_s));
        m_rig->model.reply(u"done"_s);
        VERIFY_OK(client.request(u"chat.send"_s,
                                 json(R"({"sessionKey": "a", "message": "go", "idempotencyKey": "k"})")));
        QVERIFY(waitUntil([&] { return !client.events(u"exec.approval.requested"_s).isEmpty(); }));
        VERIFY_OK(client.request(u"exec.approval.resolve"_s,
                                 {{u"id"_s, client.events(u"exec.approval.requested"_s).at(0)[u"id"]},
                                  {u"decision"_s, u"allow-once"_s}}));
        VERIFY_OK(client.request(u"agent.wait"_s, json(R"({"runId": "k"})")));

        const QList<QJsonValue> chat = client.events(u"chat"_s);
        QCOMPARE(chat.last()[u"state"], u"final"_s);
        QCOMPARE(chat.at(chat.size() - 2)[u"message"][u"content"][0][u"text"], u"done"_s);
        QCOMPARE(client.events(u"agent"_s).constLast()[u"data"][u"result"][u"details"][u"exitCode"], 0);
        QCOMPARE(m_rig->latestCall()[u"answer"][u"resolvedBy"], u"gateway: cli"_s);
        QVERIFY(client.events(u"session.message"_s).isEmpty());
    }

    void aBadGreetingIsRefused_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("closeCode");
        QTest::newRow("wrong token") << R"({"auth": {"token": "x"}})"_ba << u"AUTH_TOKEN_MISMATCH"_s << 1008;
        QTest::newRow("no token") << R"({"auth": {}})"_ba << u"AUTH_TOKEN_MISMATCH"_s << 1008;
        QTest::newRow("old") << R"({"minProtocol": 3, "maxProtocol": 3})"_ba << u"PROTOCOL_MISMATCH"_s
                             << 1002;
    }

    void aBadGreetingIsRefused()
    {
        QFETCH(QByteArray, changes);
        QFETCH(QString, code);
        QFETCH(int, closeCode);
        ProtocolClient client(m_rig->port);
        QCOMPARE(client.greet(json(changes)).error().details.value(u"code"), code);
        QCOMPARE(client.closeCode(), closeCode);
    }

    void nothingComesBeforeTheGreeting()
    {
        ProtocolClient silent(m_rig->port);
        m_rig->model.reply(u"private"_s);
        m_rig->turn(u"hi"_s);
        QVERIFY(!silent.request(u"health"_s));
        QCOMPARE(silent.closeCode(), 1008);
        QCOMPARE(silent.frames.size(), 2);

        ProtocolClient wordy(m_rig->port);
        QVERIFY(!wordy.greet({{u"padding"_s, QString(70'000, u'x')}}));
        QVERIFY(ProtocolClient(m_rig->port, u"https://example.com"_s).frames.isEmpty());
    }

    void everyMethodNeedsAScope()
    {
        ProtocolClient client(m_rig->port);
        const QJsonValue hello = *client.greet(json(R"({"scopes": []})"));
        const QStringList methods = toStringList(hello[u"features"][u"methods"]);
        QVERIFY(methods.contains(u"chat.send"_s));
        for (const QString &method : methods)
            QCOMPARE(client.request(method).error().code, ErrorCode::Forbidden);
    }

    void withoutATokenInTheConfigOneIsMade()
    {
        ProtocolClient earlier(m_rig->port);
        VERIFY_OK(earlier.greet());
        m_rig->must(u"config.unset"_s, json(R"({"path": "gateway.auth.token"})"));
        QVERIFY(earlier.closeCode() != 0);
        QCOMPARE(earlier.events(u"shutdown"_s).size(), 1);

        const QString token = QString::fromUtf8(m_rig->files.read(u"state/gateway.token"_s)).trimmed();
        QVERIFY(!(QFile::permissions(m_rig->files.path(u"state/gateway.token"_s)) & QFile::ReadOther));
        QVERIFY(!ProtocolClient(m_rig->port).greet(json(R"({"auth": {"token": ""}})")));
        VERIFY_OK(ProtocolClient(m_rig->port).greet({{u"auth"_s, QJsonObject{{u"token"_s, token}}}}));
    }
};

const Registered<GatewayTest> gatewayTest;

} // namespace wheelhouse::testing

#include "GatewayTest.moc"
