#include "core/providers/Endpoint.h"
#include "tests/providers/Conversation.h"
#include "tests/providers/Streams.h"
#include "tests/support/ScriptedModel.h"

#include <QTcpSocket>

namespace wheelhouse::testing {

class ModelsTest : public QObject
{
    Q_OBJECT

    static QString refusalOf(const ProviderSettings &provider)
    {
        const Result<Endpoint> endpoint = resolveEndpoint(provider);
        return endpoint ? QString() : endpoint.error().message;
    }

private slots:
    void textArrivesWhileTheReplyStreams()
    {
        ScriptedModel server;
        server.hold();
        Conversation chat(server.baseUrl());
        Task<Message> reply = chat.start();
        server.feed(u"One"_s);
        QVERIFY(waitUntil([&chat] { return chat.streamed.text == "One"_L1; }));
        server.feed(u" two"_s);
        server.release();
        QCOMPARE(await(std::move(reply)).text, u"One two"_s);
    }

    void stopClosesTheConnectionAndKeepsTheText()
    {
        ScriptedModel server;
        server.hold();
        server.feed(u"So far"_s);
        server.feedBytes(callDelta("'id':'x'", "exec", "{}"));
        Conversation chat(server.baseUrl());
        Task<Message> running = chat.start();
        QVERIFY(waitUntil([&chat] { return !chat.streamed.text.isEmpty(); }));
        chat.stop.request_stop();

        const Message reply = await(std::move(running));
        QCOMPARE(reply.stopReason, StopReason::Aborted);
        QCOMPARE(reply.text, u"So far"_s);
        QVERIFY(reply.toolCalls.isEmpty() && !reply.error);
        QVERIFY(waitUntil([&server] { return server.openStreams() == 0; }));

        QCOMPARE(chat.next().stopReason, StopReason::Aborted);
        QCOMPARE(server.requests().size(), 1);
    }

    void aReplyEndsEvenIfTheServerKeepsTheStreamOpen()
    {
        ScriptedModel server;
        server.hold();
        server.feedBytes(content("Done") + sse("[DONE]"));
        Conversation chat(server.baseUrl());
        QCOMPARE(chat.say(u"Hi"_s).stopReason, StopReason::Stop);
        QVERIFY(waitUntil([&server] { return server.openStreams() == 0; }));
    }

    void manyRepliesStreamAtOnce()
    {
        constexpr int count = 40;
        ScriptedModel server;
        Conversation chat(server.baseUrl());
        std::vector<Task<Message>> replies;
        for (int index = 0; index < count; ++index) {
            server.hold();
            replies.push_back(chat.start());
        }
        QVERIFY(waitUntil([&server] { return server.openStreams() == count; }));
        for (int index = 0; index < count; ++index) {
            server.feed(QString::number(index));
            server.release();
        }
        QSet<QString> texts;
        for (Task<Message> &reply : replies)
            texts.insert(await(std::move(reply)).text);
        QCOMPARE(texts.size(), count);
    }

    void aTimeoutOfAYearIsTaken()
    {
        ScriptedModel server;
        server.reply(u"Hello"_s);
        Conversation chat(server.baseUrl());
        chat.provider.idleTimeout = std::chrono::years(1);
        QTest::failOnWarning(QRegularExpression(u"."_s));
        QCOMPARE(chat.say(u"Hi"_s).text, u"Hello"_s);
    }

    void aLongRequestIsSentWithoutDelay()
    {
        ScriptedModel server;
        server.reply(u"Hello"_s);
        QTcpSocket toServer;
        toServer.connectToHost(QHostAddress::LocalHost, QUrl(server.baseUrl()).port());
        QVERIFY(toServer.waitForConnected());
        QCOMPARE(toServer.socketOption(QAbstractSocket::LowDelayOption), 0);
        // Qt's own socket is out of reach, but one to the same port is treated alike.
        QCOMPARE(Conversation(server.baseUrl()).say(QString(100'000, u'a')).text, u"Hello"_s);
        QCOMPARE(toServer.socketOption(QAbstractSocket::LowDelayOption), 1);
    }

    void addressesAreReadAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("api");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        const auto add = [](QLatin1StringView api, const char *typed, const char *expected) {
            QTest::newRow(typed) << QString(api) << QString::fromUtf8(typed) << QString::fromUtf8(expected);
        };
        add(openAiApi, " http://box:1/v1/ ", "http://box:1/v1/models");
        add(openAiApi, "localhost:8080", "http://localhost:8080/v1/models");
        add(openAiApi, "192.168.1.2:8080/", "http://192.168.1.2:8080/v1/models");
        add(openAiApi, "[::1]:8080", "http://[::1]:8080/v1/models");
        add(openAiApi, "ai.example/api/v4", "https://ai.example/api/v4/models");
        add(openAiApi, "HTTPS://ai.example/v1/chat/completions", "https://ai.example/v1/models");
        add(openAiApi, "https://ai.example/a%20b?version=2", "https://ai.example/a%20b/models?version=2");
        add("ollama"_L1, "http://box:11434", "http://box:11434/v1/models");
        add(anthropicApi, "https://ai.example/anthropic", "https://ai.example/anthropic/v1/models");
        add(anthropicApi, "https://ai.example/v1/messages", "https://ai.example/v1/models");
    }

    void addressesAreReadAsPeopleTypeThem()
    {
        QFETCH(QString, api);
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const Result<Endpoint> endpoint = resolveEndpoint({.id = u"own"_s, .api = api, .baseUrl = typed});
        VERIFY_OK(endpoint);
        QCOMPARE(endpoint->url(u"models"_s).toString(QUrl::FullyEncoded), expected);
    }

    void faultySettingsAreRefusedBeforeAnyRequest()
    {
        const QString id = u"ollama"_s;
        VERIFY_CONTAINS(refusalOf({.id = u"openai"_s}), "or set OPENAI_API_KEY"_L1);
        VERIFY_CONTAINS(refusalOf({.id = u"own"_s}), "models.providers.own.baseUrl"_L1);
        VERIFY_CONTAINS(refusalOf({.id = id, .api = u"soap"_s}), "models.providers.ollama.api"_L1);
        VERIFY_CONTAINS(refusalOf({.id = id, .baseUrl = u"file:///tmp"_s}), "not a web address"_L1);
        VERIFY_CONTAINS(refusalOf({.id = id, .apiKey = u"one\r\ntwo"_s}), "line break"_L1);
        VERIFY_CONTAINS(refusalOf({.id = id, .headers = {{u"A"_s, u"b\nC: d"_s}}}), "The header"_L1);

        Models models;
        for (const QString &model : {QString(), u"gpt"_s}) {
            const Message reply = await(models.complete({std::make_shared<Settings>(), model}, {}, {}));
            VERIFY_CONTAINS(errorOf(reply), "NO_MODEL"_L1);
        }
    }

    void aKeyInTheEnvironmentServesOnlyItsVendor()
    {
        qputenv("OPENAI_API_KEY", "from-environment");
        const auto restore = qScopeGuard([] { qunsetenv("OPENAI_API_KEY"); });
        QCOMPARE(resolveEndpoint({.id = u"OpenAI"_s}).value().key, u"from-environment"_s);
        QCOMPARE(resolveEndpoint({.id = u"openai"_s, .apiKey = u"saved"_s}).value().key, u"saved"_s);
        QCOMPARE(resolveEndpoint({.id = u"own"_s, .baseUrl = u"box"_s}).value().key, QString());
        QCOMPARE(Models::environmentKeys(), QStringList{u"from-environment"_s});
    }

    void theListHoldsOnlyChatModels()
    {
        ScriptedModel server;
        Conversation chat(server.baseUrl());
        const auto listed = [&](const QByteArray &page) {
            server.serve("/v1/models", unquoted(page));
            const auto models = await(chat.models.list(chat.provider, {}));
            QStringList names;
            for (const ModelInfo &model : models.value_or(QList<ModelInfo>()))
                names.append(model.id + u'=' + model.name);
            return models ? names.join(u' ') : models.error().message;
        };
        QCOMPARE(listed("{'data':[{'id':'a'},{'id':'b','display_name':'B'},{'id':'text-embedding-3'},{}]}"),
                 u"a=a b=B"_s);
        QCOMPARE(listed("[{'id':'a','name':'A'}]"), u"a=A"_s);
        QCOMPARE(listed("{'object':'list','data':null}"), QString());
        VERIFY_CONTAINS(listed("<html></html>"), "other than a model server"_L1);
        VERIFY_CONTAINS(listed("{'status':'ok'}"), "other than a model server"_L1);
    }
};

const Registered<ModelsTest> modelsTest;

} // namespace wheelhouse::testing

#include "ModelsTest.moc"
