#include "core/providers/HttpClient.h"
#include "tests/providers/Conversation.h"
#include "tests/providers/Streams.h"
#include "tests/support/ScriptedModel.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace wheelhouse::testing {

class FailureTest : public QObject
{
    Q_OBJECT

    static void addRefusal(const char *name, int status, const QByteArray &body, const char *pattern,
                           const QByteArray &header = "Content-Type: application/json")
    {
        QTest::newRow(name) << status << header << unquoted(body) << QString::fromUtf8(pattern);
    }

private slots:
    void aRefusalNamesCauseAndRemedy_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("pattern");
        const auto *const wrongKey = "^AUTH: test refused the API key. Enter a valid one";
        const auto *const noCredit = "^AUTH: .* out of credit";
        const auto *const noModel = "^NO_MODEL: test has no model named scripted. Choose another";
        const auto *const tooLong =
            "^PROVIDER: The conversation is too long for scripted. Start a new session";
        const auto *const notAnApi = "^PROVIDER: .* other than a model server's answer.*“Sign in”$";
        const QByteArray page = "<!DOCTYPE html><html><title>Sign in</title><body>…</body></html>";

        addRefusal("wrong key", 401, "{'error':{'message':'Bad key: sk-secret'}}",
                   "^AUTH: .*“Bad key: .secret removed.”$");
        addRefusal("a challenge", 401, "{}", wrongKey, "WWW-Authenticate: Bearer realm=\"api\"");
        addRefusal("a password prompt", 401, page, wrongKey, "WWW-Authenticate: Basic realm=\"api\"");
        addRefusal("wrong key as 400", 400, "[{'error':{'message':'API key not valid.'}}]", wrongKey);
        addRefusal("forbidden", 403, "{'detail':'Not here'}", "^AUTH: test denied access.*“Not here”");
        addRefusal("no credit", 402, "{}", noCredit);
        addRefusal("no credit as 429", 429, "{'error':{'code':'insufficient_quota'}}", noCredit);
        addRefusal("rate limit", 429, "{}", "^RATE_LIMIT: .*Try again in 7 s", "Retry-After: 7");
        addRefusal("rate limit with a date", 429, "{}", "^RATE_LIMIT: .*Try again in \\d+ s",
                   "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT");
        addRefusal("rate limit in a stream", 200, sse("{'error':{'code':429,'message':'Slow'}}"),
                   "^RATE_LIMIT: .*Wait");
        addRefusal("OpenAI's unknown model", 404, "{'error':{'code':'model_not_found'}}", noModel);
        addRefusal("Ollama's unknown model", 404, "{'error':{'message':'model `x` not found'}}", noModel);
        addRefusal("Anthropic's unknown model", 404,
                   "{'error':{'type':'not_found_error','message':'model: x'}}", noModel);
        addRefusal("OpenRouter's unknown model", 400, "{'error':{'message':'x is not a valid model ID'}}",
                   noModel);
        addRefusal("OpenAI's overflow", 400, "{'error':{'code':'context_length_exceeded'}}", tooLong);
        addRefusal("Anthropic's overflow", 400, "{'error':{'message':'prompt is too long: 9 > 8'}}", tooLong);
        addRefusal("llama.cpp's overflow", 400, "{'error':{'type':'exceed_context_size_error'}}", tooLong);
        addRefusal("too many bytes", 413, page, tooLong);
        addRefusal("no tools", 400, "{'error':{'message':'x does not support tools'}}",
                   "^PROVIDER: scripted cannot call tools");
        addRefusal("wrong path", 404, "404 page not found", "^PROVIDER: .*ends in /v1");
        addRefusal("malformed", 400, "{'error':'Bad field'}",
                   "^PROVIDER: test refused the request .HTTP 400.*“Bad field”");
        addRefusal("overloaded", 529, "{'error':{'message':'Overloaded'}}",
                   "^PROVIDER: .*HTTP 529.*Try again");
        addRefusal("a proxy's page", 502, page, "^PROVIDER: .*HTTP 502.*“Sign in”$",
                   "Content-Type: text/html");
        addRefusal("a page as success", 200, page, notAnApi, "Content-Type: text/html");
        addRefusal("an error as success", 200, "{'error':'Unexpected endpoint'}",
                   "^PROVIDER: .*“Unexpected endpoint”");
        addRefusal("an empty stream", 200, "", "^NETWORK: .*lost", "Content-Type: text/event-stream");
        addRefusal("the key at the cut", 500, QByteArray(294, 'x') + "sk-secret\x1b[2J",
                   "^PROVIDER: .*x.secr\\w?…”$");
    }

    void aRefusalNamesCauseAndRemedy()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, body);
        QFETCH(QString, pattern);
        ScriptedModel server;
        server.respond(status, {header}, body);
        Conversation chat(server.baseUrl() + "?key=sk-secret"_L1);
        chat.provider.apiKey = u"sk-secret"_s;

        const Message reply = chat.say(u"Hi"_s);
        QCOMPARE(reply.stopReason, StopReason::Error);
        VERIFY_CONTAINS(errorOf(reply), QRegularExpression(pattern));
        QVERIFY(!errorOf(reply).contains("sk-"_L1));
        QCOMPARE(reply.text, QString());
        QCOMPARE(server.received().size(), 1);

        server.reply(u"Back"_s);
        QCOMPARE(chat.next().text, u"Back"_s);
    }

    void echoedHeadersAndQueriesAreMasked()
    {
        ScriptedModel server;
        server.fail(400, u"No route for /v1?token=secret-in-query with secret-in-header"_s);
        Conversation chat(server.baseUrl() + "?token=secret-in-query"_L1);
        chat.provider.headers = {{u"Token"_s, u"secret-in-header"_s}};
        VERIFY_CONTAINS(errorOf(chat.say(u"Hi"_s)), "/v1?[secret removed] with [secret removed]"_L1);
    }

    void aDeadServerIsNamed()
    {
        const QString address = ScriptedModel().baseUrl();
        VERIFY_CONTAINS(errorOf(Conversation(address).say(u"Hi"_s)),
                        u"NETWORK: Nothing answers at %1. Start the server"_s.arg(address));
    }

    void httpsToAPlainServerIsExplained()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, this,
                [&server] { server.nextPendingConnection()->write("HTTP/1.1 400 Bad Request\r\n\r\n"); });
        VERIFY_CONTAINS(
            errorOf(Conversation(u"https://127.0.0.1:%1"_s.arg(server.serverPort())).say(u"Hi"_s)),
            "NETWORK: No secure connection"_L1);
    }

    void aCutStreamKeepsItsText()
    {
        ScriptedModel server;
        server.hold();
        server.feed(u"So far"_s);
        server.cut();
        const Message reply = Conversation(server.baseUrl()).say(u"Hi"_s);
        VERIFY_CONTAINS(errorOf(reply), "NETWORK: The connection to test was lost"_L1);
        QCOMPARE(reply.text, u"So far"_s);
        QCOMPARE(server.requests().size(), 1);
    }

    void silenceTimesOutAndKeepsTheText()
    {
        ScriptedModel server;
        server.hold();
        server.feed(u"So far"_s);
        Conversation chat(server.baseUrl());
        chat.provider.idleTimeout = std::chrono::seconds(1);
        const Message reply = chat.say(u"Hi"_s);
        VERIFY_CONTAINS(errorOf(reply), "NETWORK: test sent nothing for 1 s"_L1);
        QCOMPARE(reply.text, u"So far"_s);
        QVERIFY(waitUntil([&server] { return server.openStreams() == 0; }));
    }

    void commentsKeepAStreamAlive()
    {
        ScriptedModel server;
        server.hold();
        QTimer beat;
        int beats = 0;
        beat.callOnTimeout(
            [&] { ++beats < 15 ? server.feedBytes(": busy\n\n") : (beat.stop(), server.release()); });
        beat.start(100);
        Conversation chat(server.baseUrl());
        chat.provider.idleTimeout = std::chrono::seconds(1);
        QCOMPARE(errorOf(chat.say(u"Hi"_s)), QString());
    }

    void theKeyFollowsNoRedirect()
    {
        for (const int status : {301, 302, 307, 308}) {
            ScriptedModel server;
            const ScriptedModel elsewhere;
            server.respond(status, {"Location: " + elsewhere.baseUrl().toUtf8()}, {});
            Conversation chat(server.baseUrl());
            chat.provider.apiKey = u"sk-secret"_s;
            VERIFY_CONTAINS(errorOf(chat.say(u"Hi"_s)),
                            QRegularExpression("^CONFIG: .*redirects.*"_L1 + elsewhere.baseUrl()));
            QVERIFY(elsewhere.received().isEmpty());
        }
    }

    void anEndlessListIsRefused()
    {
        ScriptedModel server;
        server.serve("/v1/models", QByteArray(HttpClient::maxKeptBytes + 1, ' '));
        Conversation chat(server.baseUrl());
        const auto models = await(chat.models.list(chat.provider, {}));
        QVERIFY(!models);
        VERIFY_CONTAINS(models.error().message, "far more"_L1);
    }
};

const Registered<FailureTest> failureTest;

} // namespace wheelhouse::testing

#include "FailureTest.moc"
