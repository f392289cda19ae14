#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

class ApprovalTest : public QObject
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

    void aHarmlessCommandDoesNotAsk()
    {
        m_rig->waitForEnd(m_rig->askToRun(u"ls 2>&1"_s));
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"AGENTS.md");
        QVERIFY(m_rig->events(u"exec.approval.requested"_s).isEmpty());
    }

    void allowRunsItAndRecordsWho()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        QCOMPARE(approval[u"request"][u"command"], u"touch made"_s);
        QCOMPARE(m_rig->must(u"sessions.list"_s)[u"sessions"][0][u"status"], u"waiting"_s);
        QVERIFY(!m_rig->files.has(u"work/made"_s));

        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s));
        m_rig->waitForEnd(run);
        QVERIFY(m_rig->files.has(u"work/made"_s));
        QCOMPARE(m_rig->latestCall()[u"answer"][u"resolvedBy"], u"window"_s);
        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s));
        QCOMPARE(m_rig->resolve(approval, u"deny"_s).error().details.value(u"reason"),
                 u"APPROVAL_ALREADY_RESOLVED"_s);
    }

    void denyTellsTheModelWhy()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        VERIFY_OK(
            m_rig->resolve(m_rig->waitForApproval(), u"deny"_s, json(R"({"reason": "Use write_file."})")));
        m_rig->waitForEnd(run);
        QVERIFY(!m_rig->files.has(u"work/made"_s));
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"Use write_file.");
    }

    void alwaysHoldsAcrossARestartUntilRemoved()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), u"allow-always"_s));
        m_rig->waitForEnd(run);

        m_rig->connectLink();
        m_rig->waitForEnd(m_rig->askToRun(u"touch made"_s));
        QCOMPARE(m_rig->latestCall()[u"decision"], u"allow"_s);

        m_rig->must(u"grants.remove"_s, {{u"id"_s, m_rig->must(u"grants.list"_s)[u"grants"][0][u"id"]}});
        m_rig->askToRun(u"touch made"_s);
        QCOMPARE(m_rig->waitForApproval()[u"request"][u"command"], u"touch made"_s);
    }

    void aFileOutsideAsksWithItsDiffAndAgainIfThatChanges()
    {
        m_rig->files.write(u"outside.txt"_s, "old\n");
        m_rig->model.callTool(u"write_file"_s, uR"({"path": "../outside.txt", "content": "new\n"})"_s);
        m_rig->model.reply(u"done"_s);
        const QString run = m_rig->send(u"go"_s);
        const QJsonValue first = m_rig->waitForApproval();
        VERIFY_CONTAINS(first[u"request"][u"diff"].toString(), u"-old\n+new");

        m_rig->files.write(u"outside.txt"_s, "the user's later work\n");
        VERIFY_OK(m_rig->resolve(first, u"allow-once"_s));
        const QJsonValue second = m_rig->waitForApproval();
        VERIFY_CONTAINS(second[u"request"][u"diff"].toString(), u"-the user's later work");
        VERIFY_OK(m_rig->resolve(second, u"allow-once"_s));
        m_rig->waitForEnd(run);
        QCOMPARE(m_rig->files.read(u"outside.txt"_s), "new\n");
    }

    void aRuleThatArrivesMeanwhileBeatsTheAnswer()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        m_rig->must(u"config.set"_s, json(R"({"path": "tools.exec.security", "value": "deny"})"));
        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s));
        m_rig->waitForEnd(run);
        QVERIFY(!m_rig->files.has(u"work/made"_s));
        QCOMPARE(m_rig->latestCall()[u"state"], u"denied"_s);
    }

    void aDeniedToolIsNeitherOfferedNorRun()
    {
        m_rig->configure("tools: {deny: ['exec']},");
        m_rig->connectLink();
        m_rig->waitForEnd(m_rig->askToRun(u"ls"_s));
        QVERIFY(!toJsonText(m_rig->model.requests()[0][u"tools"]).contains(R"("name":"exec")"));
        QCOMPARE(m_rig->latestCall()[u"state"], u"denied"_s);
    }

    void stopWithdrawsTheQuestion()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        m_rig->must(u"chat.abort"_s, json(R"({"sessionKey": "main"})"));
        QCOMPARE(m_rig->waitForEnd(run)[u"status"], u"aborted"_s);
        QVERIFY(!m_rig->resolve(approval, u"allow-once"_s));
        QVERIFY(!m_rig->files.has(u"work/made"_s));
    }

    void pauseHoldsEvenAnAllowedCallAndOutlivesARestart()
    {
        const QString run = m_rig->askToRun(u"touch made"_s);
        m_rig->waitForApproval();
        m_rig->must(u"agents.pause"_s, json(R"({"paused": true})"));
        m_rig->connectLink();
        QVERIFY(m_rig->must(u"status"_s)[u"paused"].toBool());
        VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), u"allow-once"_s));
        QCOMPARE(m_rig->latestCall()[u"state"], u"waiting"_s);

        m_rig->must(u"agents.pause"_s, json(R"({"paused": false})"));
        m_rig->waitForEnd(run);
        QVERIFY(m_rig->files.has(u"work/made"_s));
    }
};

const Registered<ApprovalTest> approvalTest;

} // namespace wheelhouse::testing

#include "ApprovalTest.moc"
