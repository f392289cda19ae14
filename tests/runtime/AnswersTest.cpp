#include "core/base/Json.h"
#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

/// The answers beyond a plain yes or no.
class AnswersTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    void answer(const QString &command, const QString &decision, const QByteArray &extra = "{}")
    {
        const QString run = m_rig->askToRun(command);
        VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), decision, json(extra)));
        m_rig->waitForEnd(run);
    }

    QString decisionOn(const QString &command)
    {
        return m_rig->must(u"policy.check"_s, {{u"command"_s, command}})[u"decision"].toString();
    }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->configure("permissions: {commands: {'mkfifo *': 'deny'}},");
        m_rig->connectLink();
    }

    void cleanup() { m_rig.reset(); }

    void forASessionHoldsThereAloneAndEndsWithIt()
    {
        answer(u"touch made"_s, u"allow-session"_s);
        m_rig->waitForEnd(m_rig->askToRun(u"touch made"_s));
        QCOMPARE(m_rig->latestCall()[u"decision"], u"allow"_s);
        m_rig->askToRun(u"touch made"_s, u"other"_s);
        QCOMPARE(m_rig->waitForApproval()[u"request"][u"ledBy"][u"message"], u"Tidy up"_s);

        m_rig->must(u"sessions.delete"_s, json(R"({"key": "main"})"));
        QCOMPARE(m_rig->must(u"grants.list"_s)[u"grants"], QJsonArray());
    }

    void forATimeRunsOut()
    {
        answer(u"touch long"_s, u"allow-timed"_s);
        answer(u"touch short"_s, u"allow-timed"_s, R"({"seconds": 1})");
        QVERIFY(waitUntil([&] { return decisionOn(u"touch short"_s) == u"ask"; }));
        QCOMPARE(decisionOn(u"touch long"_s), u"allow"_s);
    }

    void aWiderRuleCoversMoreButOnlyIfOffered()
    {
        answer(u"mkdir one"_s, u"allow-always"_s, R"({"width": "program"})");
        QCOMPARE(decisionOn(u"mkdir two"_s), u"allow"_s);

        m_rig->askToRun(u"python3 -c pass"_s);
        const Reply refused =
            m_rig->resolve(m_rig->waitForApproval(), u"allow-always"_s, json(R"({"width": "program"})"));
        QCOMPARE(refused.error().details.value(u"reason"), u"APPROVAL_ALLOW_ALWAYS_UNAVAILABLE"_s);
    }

    void anEditRunsInsteadAndTheModelIsTold()
    {
        const QString run = m_rig->askToRun(u"touch wrong"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        QCOMPARE(m_rig->resolve(approval, u"allow-once"_s, json(R"({"command": "mkfifo a"})")).error().code,
                 ErrorCode::Forbidden);
        QVERIFY(!m_rig->resolve(approval, u"allow-once"_s, json(R"({"command": ""})")));
        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s, json(R"({"command": "touch right"})")));
        m_rig->waitForEnd(run);
        QVERIFY(m_rig->files.has(u"work/right"_s) && !m_rig->files.has(u"work/wrong"_s));
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"ran in its place: touch right");
        QCOMPARE(m_rig->latestCall()[u"summary"], u"touch right"_s);
    }

    void aSecretRunsAsWrittenAndShowsNowhere_data()
    {
        QTest::addColumn<int>("padding");
        for (const int padding : {0, 55, 100, 135, 175, 280}) // Some put it where a summary or reason is cut.
            QTest::addRow("%d", padding) << padding;
    }

    void aSecretRunsAsWrittenAndShowsNowhere()
    {
        QFETCH(int, padding);
        const QString key = QString::fromLatin1(rigKey);
        const QString line = u"touch ./%1%2"_s.arg(u"./"_s.repeated(padding / 2), key);
        const QString run = m_rig->askToRun(line);
        m_rig->waitForApproval();
        m_rig->connectLink();
        const QJsonValue approval = m_rig->waitForApproval();
        const QString edit = approval[u"request"][u"command"].toString() + u" more"_s;
        QVERIFY(!m_rig->resolve(approval, u"allow-once"_s, {{u"command"_s, edit}}));
        VERIFY_OK(m_rig->resolve(approval, u"allow-always"_s));
        m_rig->waitForEnd(run);
        QVERIFY(m_rig->files.has(u"work/"_s + key));
        QCOMPARE(decisionOn(line), u"allow"_s);

        QJsonArray shown{approval, m_rig->latestCall(), m_rig->must(u"grants.list"_s),
                         m_rig->must(u"exec.approval.get"_s, {{u"id"_s, approval[u"id"]}})};
        for (const QString &name :
             {u"tool.call"_s, u"exec.approval.requested"_s, u"exec.approval.resolved"_s}) {
            for (const QJsonObject &event : m_rig->events(name))
                shown += event;
        }
        VERIFY_CONTAINS(m_rig->latestCall()[u"arguments"].toString(), u"[secret removed]");
        QVERIFY2(!toJsonText(shown).contains(key.first(8).toUtf8()), toJsonText(shown).constData());
    }

    void theCheckAndTheTesterDenyWhatTheSandboxRefuses()
    {
        m_rig->configure("sandbox: {mode: 'all', backend: 'docker'},");
        m_rig->connectLink();
        m_rig->waitForEnd(m_rig->askToRun(u"ls"_s));
        QCOMPARE(m_rig->latestCall()[u"decision"], u"deny"_s);
        for (const QString &method : {u"policy.check"_s, u"permissions.test"_s}) {
            const QJsonValue verdict = m_rig->must(method, {{u"command"_s, u"ls"_s}});
            QCOMPARE(verdict[u"decision"], u"deny"_s);
            QCOMPARE(verdict[u"reasons"], m_rig->latestCall()[u"reasons"]);
        }
    }

    void denyAndStopAsksTheModelNothingMore()
    {
        answer(u"touch made"_s, u"deny"_s, R"({"stopTurn": true})");
        QCOMPARE(m_rig->latestCall()[u"state"], u"denied"_s);
        QCOMPARE(m_rig->history().last()[u"stopReason"].toString(), u"aborted"_s);
        QCOMPARE(m_rig->model.requests().size(), 1);
    }

    void noAnswerMeansNo()
    {
        m_rig->must(u"config.set"_s, json(R"({"path": "approvals.timeoutSeconds", "value": 1})"));
        m_rig->waitForEnd(m_rig->askToRun(u"touch made"_s));
        QCOMPARE(m_rig->latestCall()[u"answer"][u"decision"], u"expired"_s);
        QVERIFY(!m_rig->files.has(u"work/made"_s));
    }

    void aRateLimitHoldsAcrossARestart()
    {
        m_rig->configure("tools: {ls: {rateLimit: {requests: 2, perMinutes: 60}}},");
        for (const bool refused : {false, false, true}) {
            m_rig->connectLink();
            QCOMPARE(m_rig->must(u"tools.invoke"_s, json(R"({"name": "list_dir"})"))[u"isError"], refused);
        }
        VERIFY_CONTAINS(m_rig->latestCall()[u"output"].toString(), u"allows 2 calls in 3600 s");
    }
};

const Registered<AnswersTest> answersTest;

} // namespace wheelhouse::testing

#include "AnswersTest.moc"
