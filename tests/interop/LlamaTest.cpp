#include "tests/providers/Conversation.h"
#include "tests/support/LlamaServer.h"

namespace wheelhouse::testing {

/// Both adapters against llama.cpp, which serves a real model through either API.
class LlamaTest : public QObject
{
    Q_OBJECT

    LlamaServer m_server;
    std::unique_ptr<Conversation> m_chat;

private slots:
    void initTestCase_data() { addApiRows(); }

    void initTestCase()
    {
        if (!LlamaServer::isAvailable())
            QSKIP(LlamaServer::skipMessage);
        VERIFY_OK(m_server.start({u"--api-key"_s, u"right-key"_s}));
    }

    void init()
    {
        QFETCH_GLOBAL(QString, api);
        m_chat = std::make_unique<Conversation>(m_server.baseUrl(), api);
        m_chat->provider.id = u"llamacpp"_s;
        m_chat->provider.apiKey = u"right-key"_s;
        m_chat->model = LlamaServer::model;
    }

    void answersAQuestion()
    {
        const Message reply = m_chat->say(u"What is the capital of France?"_s);
        QCOMPARE(errorOf(reply), QString());
        VERIFY_CONTAINS(reply.text, "Paris"_L1);
        QVERIFY(reply.usage.input > 0 && reply.usage.output > 0);
    }

    void callsAToolAndReadsItsResult()
    {
        m_chat->tools = {execSpec()};
        const Message reply = m_chat->say(u"Run this command: uname -s"_s);
        QVERIFY2(reply.toolCalls.size() == 1, qPrintable(reply.text + errorOf(reply)));
        QCOMPARE(json(reply.toolCalls[0].arguments.toUtf8()), json(R"({"command":"uname -s"})"));
        m_chat->history.append(resultOf(reply.toolCalls[0], u"plan nine"_s));
        VERIFY_CONTAINS(m_chat->next().text, "plan nine"_L1);
    }

    void takesAHistoryWithBrokenCalls()
    {
        const ToolCall broken{u"same"_s, u"exec"_s, uR"({"command":)"_s};
        const Message call{.role = Role::Assistant, .toolCalls = {broken}, .stopReason = StopReason::ToolUse};
        const Message refusal = resultOf(broken, u"Invalid JSON."_s, true);
        m_chat->tools = {execSpec()};
        m_chat->history = {userSays(u"Hello"_s),
                           call,
                           refusal,
                           call,
                           refusal,
                           {.role = Role::Assistant, .stopReason = StopReason::Aborted}};
        QCOMPARE(errorOf(m_chat->say(u"Run this command: ls"_s)), QString());
    }

    void stopsInMidReply()
    {
        m_chat->history = {userSays(u"Tell a long story about a lighthouse."_s)};
        Task<Message> running = m_chat->start();
        QVERIFY(waitUntil([this] { return !m_chat->streamed.text.isEmpty(); }));
        m_chat->stop.request_stop();
        QCOMPARE(await(std::move(running)).stopReason, StopReason::Aborted);
    }

    void reportsTheTokenLimit()
    {
        m_chat->provider.models = {{.id = m_chat->model, .maxTokens = 3}};
        QCOMPARE(m_chat->say(u"Tell a long story about a lighthouse."_s).stopReason, StopReason::Length);
    }

    void explainsAnOverflow()
    {
        VERIFY_CONTAINS(errorOf(m_chat->say(u"word "_s.repeated(5000))), "The conversation is too long"_L1);
    }

    void theConnectionTestFindsAWrongKey()
    {
        const auto models = await(m_chat->models.list(m_chat->provider, {}));
        VERIFY_OK(models);
        QCOMPARE(models->value(0).id, m_chat->model);

        m_chat->provider.apiKey = u"wrong-key"_s;
        const auto refused = await(m_chat->models.list(m_chat->provider, {}));
        QVERIFY(!refused);
        QCOMPARE("AUTH: "_L1 + refused.error().message, errorOf(m_chat->say(u"Hello"_s)));
    }
};

const Registered<LlamaTest> llamaTest;

} // namespace wheelhouse::testing

#include "LlamaTest.moc"
