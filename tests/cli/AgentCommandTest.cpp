#include "tests/cli/Console.h"

#include <csignal>

namespace wheelhouse::testing {

class AgentCommandTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;
    const QStringList m_go{u"agent"_s, u"-m"_s, u"go"_s};

    void scriptCommand(const QString &command = u"touch made"_s)
    {
        m_rig->model.callTool(u"exec"_s, execArguments(command));
        m_rig->model.reply(u"finished"_s);
    }

private slots:
    void init() { m_rig.emplace(); }
    void cleanup() { m_rig.reset(); }

    void printsTheReplyAloneAndHarmless()
    {
        m_rig->model.think(u"pondering"_s, u"Hällo \x1b[31mred"_s);
        const Ran ran = runCli(*m_rig, m_go);
        QCOMPARE(ran.errors, QString());
        QCOMPARE(ran.output, u"Hällo [31mred\n"_s);
        QCOMPARE(ran.status, 0);
    }

    void withNobodyToAskTheAnswerIsNo()
    {
        scriptCommand();
        const Ran ran = runCli(*m_rig, m_go, "y\n");
        QCOMPARE(ran.output, u"finished\n"_s);
        VERIFY_CONTAINS(ran.errors, u"touch made");
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"nobody is there to ask");
        QVERIFY(!m_rig->files.has(u"work/made"_s));
    }

    void asksAtTheTerminal_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<bool>("runs");
        QTest::newRow("yes") << "Y"_ba << true;
        QTest::newRow("always") << "a"_ba << true;
        QTest::newRow("no") << "n"_ba << false;
        QTest::newRow("only Enter") << ""_ba << false;
    }

    void asksAtTheTerminal()
    {
        QFETCH(QByteArray, typed);
        QFETCH(bool, runs);
        scriptCommand();
        Console console(*m_rig, m_go);
        QVERIFY(console.shows(u"Allow?"_s));
        VERIFY_CONTAINS(console.screen(), u"│ touch made");
        console.type(typed);
        QVERIFY(console.shows(u"finished"_s));
        QCOMPARE(console.status(), 0);
        QCOMPARE(m_rig->files.has(u"work/made"_s), runs);
    }

    void attachesToARunningWindow()
    {
        const std::unique_ptr<QProcess> window =
            m_rig->start({u"-platform"_s, u"offscreen"_s}, u"wheelhouse-desktop"_s);
        QVERIFY(waitUntil([&] { return m_rig->files.has(u"state/run/socket"_s); }));
        m_rig->connectLink();
        QCOMPARE(m_rig->must(u"status"_s)[u"pid"].toInteger(), window->processId());

        scriptCommand();
        const std::unique_ptr<QProcess> agent = m_rig->start(m_go);
        const QString id = m_rig->waitForApproval()[u"id"].toString();
        VERIFY_CONTAINS(runCli(*m_rig, {u"approvals"_s, u"list"_s}).output, id);
        QCOMPARE(runCli(*m_rig, {u"approvals"_s, u"allow"_s, id}).status, 0);
        QCOMPARE(collect(*agent).output, u"finished\n"_s);
        QVERIFY(m_rig->files.has(u"work/made"_s));
        VERIFY_CONTAINS(runCli(*m_rig, {u"gateway"_s}).errors, u"already running");

        m_rig->closeLink();
        window->terminate();
        QCOMPARE(collect(*window).status, 0);
    }

    void aTemporaryRuntimeGivesWayToAWindow()
    {
        m_rig->model.hold();
        const std::unique_ptr<QProcess> agent = m_rig->start(m_go);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        m_rig->connectLink();
        QVERIFY(m_rig->must(u"status"_s)[u"gateway"][u"port"].isUndefined());
        m_rig->model.feed(u"finished"_s);
        m_rig->model.release();
        QCOMPARE(collect(*agent).output, u"finished\n"_s);
        QVERIFY(waitUntil([&] {
            const Reply status = m_rig->call(u"status"_s);
            return status && (*status)[u"gateway"][u"port"] == m_rig->port;
        }));
    }

    void severalCommandsShareOneRuntime()
    {
        std::vector<std::unique_ptr<QProcess>> agents;
        for (int index = 0; index < 8; ++index) {
            m_rig->model.reply(u"hello"_s);
            agents.push_back(m_rig->start(m_go + QStringList{u"--session"_s, QString::number(index % 3)}));
        }
        for (const std::unique_ptr<QProcess> &agent : agents) {
            const Ran ran = collect(*agent);
            QVERIFY2(ran.output == u"hello\n", qPrintable(ran.errors));
        }
    }

    void interruptStopsTheTurn()
    {
        m_rig->model.hold();
        const std::unique_ptr<QProcess> agent = m_rig->start(m_go);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        kill(agent->processId(), SIGINT);
        QCOMPARE(collect(*agent).status, 1);
        m_rig->connectLink();
        QCOMPARE(m_rig->history().last()[u"stopReason"].toString(), u"aborted"_s);
    }

    void aSessionHeldUpFromEarlierSaysSo()
    {
        m_rig->connectLink();
        scriptCommand();
        m_rig->send(u"first"_s);
        const QString id = m_rig->waitForApproval()[u"id"].toString();
        m_rig->closeLink();
        VERIFY_CONTAINS(runCli(*m_rig, m_go).errors, u"approvals list");
        QCOMPARE(runCli(*m_rig, {u"approvals"_s, u"allow"_s, id}).status, 0);
        QVERIFY(m_rig->files.has(u"work/made"_s));
        QCOMPARE(m_rig->model.requests().size(), 2);
    }

    void anAgentsOwnCommandCanOnlyRead()
    {
        m_rig->configure(trustAll);
        const QString program = QString::fromUtf8(WHEELHOUSE_BIN_DIR) + u"/wheelhouse"_s;
        scriptCommand(u"WHEELHOUSE_STATE_DIR='%1' '%2' pause"_s.arg(m_rig->locations.stateDir, program));
        QCOMPARE(runCli(*m_rig, m_go).output, u"finished\n"_s);
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"can only read");
    }

    void aMessageLeftQueuedDoesNotHoldItUp()
    {
        m_rig->connectLink();
        m_rig->model.hold();
        m_rig->send(u"first"_s);
        m_rig->send(u"left queued"_s);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        m_rig->closeLink();
        scriptCommand();
        m_rig->model.reply(u"mine"_s);
        QCOMPARE(runCli(*m_rig, m_go).output, u"mine\n"_s);
    }

    void aReplyThatWasCutOffIsNoSuccess()
    {
        m_rig->model.respond(200, {"Content-Type: text/event-stream"},
                             "data: {\"choices\": [{\"delta\": {\"content\": \"Half\"}, \"finish_reason\": "
                             "\"length\"}]}\n\ndata: [DONE]\n\n");
        const Ran ran = runCli(*m_rig, m_go);
        QCOMPARE(ran.output, u"Half\n"_s);
        QCOMPARE(ran.status, 1);
    }

    void aWrongKeyFailsWithItsRemedy()
    {
        m_rig->model.requireKey(u"another"_s);
        const Ran ran = runCli(*m_rig, m_go);
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.output, QString());
        VERIFY_CONTAINS(ran.errors, u"key");
    }
};

const Registered<AgentCommandTest> agentCommandTest;

} // namespace wheelhouse::testing

#include "AgentCommandTest.moc"
