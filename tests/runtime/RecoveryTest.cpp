#include "core/base/Files.h"
#include "core/store/Sqlite.h"
#include "tests/runtime/Rig.h"

#include <QTcpServer>

#include <sys/resource.h>

namespace wheelhouse::testing {

class RecoveryTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    void killAndRestart()
    {
        m_rig->closeLink();
        m_rig->gateway->kill();
        QVERIFY(finishes(*m_rig->gateway));
        m_rig->startGateway();
    }

    void setDiskFull(bool full)
    {
        const rlimit limit{full ? 0 : RLIM_INFINITY, RLIM_INFINITY};
        QCOMPARE(prlimit(m_rig->gateway->processId(), RLIMIT_FSIZE, &limit, nullptr), 0);
    }

    Error startFailure() const
    {
        RuntimeLink link({m_rig->locations, u"window"_s});
        const Promise<Error> reason;
        connect(&link, &ApiClient::disconnected, this, [reason](const Error &why) { reason.settle(why); });
        return waitUntil([&] { return reason.future().isFinished(); }) ? reason.future().result() : Error();
    }

private slots:
    void init() { m_rig.emplace(); }
    void cleanup() { m_rig.reset(); }

    void aWaitingRequestOutlivesAKillAndRunsOnce()
    {
        m_rig->startGateway();
        m_rig->model.callTool(u"exec"_s, execArguments(u"echo ran >> count; touch done"_s));
        m_rig->model.reply(u"finished"_s);
        m_rig->model.reply(u"and the next"_s);
        const QString run = m_rig->send(u"go"_s);
        const QJsonValue before = m_rig->waitForApproval();
        const QString queued = m_rig->send(u"next"_s);

        killAndRestart();
        QCOMPARE(m_rig->waitForApproval(), before);
        VERIFY_OK(m_rig->resolve(before, u"allow-once"_s));
        QCOMPARE(m_rig->waitForEnd(run)[u"text"], u"finished"_s);
        QCOMPARE(m_rig->waitForEnd(queued)[u"text"], u"and the next"_s);
        QCOMPARE(m_rig->files.read(u"work/count"_s), "ran\n");
    }

    void aWaitingRequestOutlivesAStartOnABrokenConfig()
    {
        m_rig->connectLink();
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch made"_s));
        m_rig->model.reply(u"finished"_s);
        const QString run = m_rig->send(u"go"_s);
        const QJsonValue before = m_rig->waitForApproval();
        m_rig->closeLink();
        m_rig->files.write(u"config.json"_s, "{ oops");
        m_rig->connectLink();
        QCOMPARE(m_rig->must(u"exec.approval.list"_s)[0], before);

        m_rig->configure();
        m_rig->must(u"config.get"_s);
        VERIFY_OK(m_rig->resolve(before, u"allow-once"_s));
        QCOMPARE(m_rig->waitForEnd(run)[u"text"], u"finished"_s);
        QVERIFY(m_rig->files.has(u"work/made"_s));
    }

    void aKillKeepsTheTextOfAStreamThatHadStalled()
    {
        m_rig->startGateway();
        m_rig->model.hold();
        m_rig->model.feed(u"All there was so far"_s);
        const QString run = m_rig->send(u"go"_s);
        QVERIFY(waitUntil(
            [&] { return m_rig->files.read(u"state/wheelhouse.db-wal"_s).contains("All there was"); }));
        m_rig->must(u"health"_s); // The commit has returned by now.
        killAndRestart();
        QCOMPARE(m_rig->waitForEnd(run)[u"text"], u"All there was so far"_s);
    }

    void aRunningCommandIsReportedAndNeverRerun()
    {
        m_rig->configure(trustAll);
        m_rig->startGateway();
        m_rig->model.callTool(u"exec"_s, execArguments(u"echo $$ >> pids; exec sleep 100"_s));
        const QString run = m_rig->send(u"go"_s);
        QVERIFY(waitUntil([&] { return m_rig->files.read(u"work/pids"_s).endsWith('\n'); }));

        killAndRestart();
        QCOMPARE(m_rig->waitForEnd(run)[u"error"][u"code"], u"INTERRUPTED"_s);
        QCOMPARE(m_rig->latestCall()[u"state"], u"interrupted"_s);
        m_rig->model.reply(u"noted"_s);
        m_rig->waitForEnd(
            m_rig->must(u"chat.retry"_s, json(R"({"sessionKey": "main"})"))[u"runId"].toString());
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"stopped while this ran");
        QCOMPARE(m_rig->files.read(u"work/pids"_s).count('\n'), 1);
    }

    void quittingKeepsTheTextThatWasShown()
    {
        m_rig->connectLink();
        m_rig->model.hold();
        m_rig->model.feed(u"So far"_s);
        const QString run = m_rig->send(u"go"_s);
        QVERIFY(waitUntil([&] { return m_rig->streamed() == u"So far"; }));
        m_rig->connectLink();
        const QJsonValue end = m_rig->waitForEnd(run);
        QCOMPARE(end[u"text"], u"So far"_s);
        QCOMPARE(end[u"error"][u"code"], u"INTERRUPTED"_s);
    }

    void aWindowTakesOverWhenItsHostStops()
    {
        m_rig->startGateway();
        QCOMPARE(m_rig->must(u"status"_s)[u"pid"].toInteger(), m_rig->gateway->processId());
        m_rig->gateway->terminate();
        QVERIFY(finishes(*m_rig->gateway));
        QCOMPARE(m_rig->gateway->exitCode(), 0);
        QVERIFY(waitUntil([&] {
            const Reply status = m_rig->call(u"status"_s);
            return status && (*status)[u"pid"].toInteger() == QCoreApplication::applicationPid();
        }));
    }

    void aFullDiskRefusesInputAndLosesNothing()
    {
        m_rig->startGateway();
        m_rig->model.hold();
        const QString run = m_rig->send(u"first"_s);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        setDiskFull(true);
        const Reply refused = m_rig->call(
            u"chat.send"_s, json(R"({"sessionKey": "main", "message": "second", "idempotencyKey": "k"})"));
        QCOMPARE(refused.error().code, ErrorCode::Storage);
        VERIFY_CONTAINS(refused.error().message, u"space");

        m_rig->model.feed(u"shown"_s);
        m_rig->model.release();
        QCOMPARE(m_rig->waitForEnd(run)[u"error"][u"code"], u"STORAGE"_s);

        setDiskFull(false);
        m_rig->model.reply(u"again"_s);
        QCOMPARE(m_rig->turn(u"third"_s)[u"text"], u"again"_s);
        killAndRestart();
        const QJsonArray history = m_rig->history();
        QCOMPARE(history[1][u"content"][0][u"text"], u"shown"_s);
        QCOMPARE(history[3][u"content"], u"third"_s);
    }

    void aYesThatCannotBeRecordedRunsNothing()
    {
        m_rig->startGateway();
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch made"_s));
        m_rig->model.reply(u"done"_s);
        const QString run = m_rig->send(u"go"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        setDiskFull(true);
        QCOMPARE(m_rig->resolve(approval, u"allow-once"_s).error().code, ErrorCode::Storage);
        QVERIFY(!m_rig->files.has(u"work/made"_s));
        setDiskFull(false);
        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s));
        QCOMPARE(m_rig->waitForEnd(run)[u"status"], u"ok"_s);
    }

    void aBrokenConfigNamesItsLineAndRunsNothing()
    {
        m_rig->files.write(u"config.json"_s, "{\n  tools: {\n  oops\n}");
        m_rig->connectLink();
        const Reply refused = m_rig->call(u"tools.invoke"_s, json(R"({"name": "list_dir"})"));
        QCOMPARE(refused.error().code, ErrorCode::Config);
        VERIFY_CONTAINS(refused.error().message, u"config.json:");

        m_rig->configure();
        QVERIFY(waitUntil([&] { return m_rig->must(u"status"_s)[u"gateway"][u"port"] == m_rig->port; }));
        m_rig->model.reply(u"mended"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"text"], u"mended"_s);
    }

    void aTakenPortLeavesTheRestWorking()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost, m_rig->port));
        m_rig->connectLink();
        VERIFY_CONTAINS(m_rig->must(u"status"_s)[u"gateway"][u"problem"].toString(), u"gateway.port");
        m_rig->model.reply(u"fine"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"text"], u"fine"_s);
    }

    void aStoreOfTheFirstFormatOpensWhole()
    {
        QByteArray dump = *readFile(u"" WHEELHOUSE_SOURCE_DIR "/tests/runtime/store-format-1.sql"_s, 1 << 20);
        dump.replace("@WORKSPACE@", m_rig->files.path(u"work"_s).toUtf8());
        VERIFY_OK(
            (*Sqlite::open(m_rig->files.write(u"state/wheelhouse.db"_s, {})))->runScript(dump.constData()));
        m_rig->connectLink();

        QCOMPARE(m_rig->must(u"sessions.list"_s)[u"sessions"][0][u"title"], u"Grüße"_s);
        const QJsonValue history =
            m_rig->must(u"chat.history"_s, json(R"({"sessionKey": "main", "calls": true})"));
        QCOMPARE(history[u"messages"].toArray().size(), 6);
        QCOMPARE(history[u"calls"][0][u"answer"][u"decision"], u"allow-always"_s);
        QCOMPARE(history[u"queued"][0][u"message"], u"queued"_s);
        QCOMPARE(m_rig->must(u"policy.check"_s, json(R"({"command": "touch first"})"))[u"decision"],
                 u"allow"_s);

        m_rig->model.reply(u"went on"_s);
        VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), u"deny"_s));
        QCOMPARE(m_rig->waitForEnd(u"run-2"_s)[u"text"], u"went on"_s);
        QCOMPARE(m_rig->model.requests()[0][u"messages"].toArray().size(), 8);
    }

    void aDatabaseThatCannotBeReadIsLeftAlone()
    {
        const QByteArray garbage = "not a database "_ba.repeated(100);
        const QString path = m_rig->files.write(u"state/wheelhouse.db"_s, garbage);
        VERIFY_CONTAINS(startFailure().message, path);
        QCOMPARE(m_rig->files.read(u"state/wheelhouse.db"_s), garbage);

        m_rig->files.write(u"state/wheelhouse.db"_s, {});
        VERIFY_OK((*Sqlite::open(path))->runScript("PRAGMA user_version = 999"));
        VERIFY_CONTAINS(startFailure().message, u"newer Wheelhouse");
    }
};

const Registered<RecoveryTest> recoveryTest;

} // namespace wheelhouse::testing

#include "RecoveryTest.moc"
