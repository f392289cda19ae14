#include "core/store/GrantStore.h"
#include "tests/cli/Console.h"

#include <sys/stat.h>
#include <unistd.h>

namespace wheelhouse::testing {

class SecurityCommandsTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    void configure(const QByteArray &members, const QString &workspace = u"work"_s) const
    {
        m_rig->files.write(u"config.json"_s, "{agents: {defaults: {workspace: '"
                                                 + m_rig->files.path(workspace).toUtf8() + "'}}, " + members
                                                 + '}');
    }

    void setMode(const QString &name, mode_t mode) const
    {
        QCOMPARE(::chmod(qPrintable(m_rig->files.path(name)), mode), 0);
    }

    QJsonArray findings(const QStringList &options = {}) const
    {
        const Ran ran = runCli(*m_rig, QStringList{u"security"_s, u"audit"_s, u"--json"_s} + options);
        return ran.parsed()[u"findings"].toArray({u"The audit failed."_s});
    }

    /// "severity check" for each finding.
    QString checks(const QStringList &options = {}) const
    {
        QStringList found;
        for (const QJsonValue finding : findings(options))
            found += finding[u"severity"].toString() + u' ' + finding[u"id"].toString().section(u':', 0, 0);
        return found.join(", "_L1);
    }

    void fixAll() const
    {
        for (const QJsonValue finding : findings()) {
            const Ran ran = runCli(*m_rig, {u"security"_s, u"fix"_s, finding[u"id"].toString()});
            QVERIFY2(ran.status == 0, qPrintable(ran.errors));
        }
    }

private slots:
    void init() { m_rig.emplace(); }
    void cleanup() { m_rig.reset(); }

    void soundSettingsGiveNoFinding()
    {
        configure("permissions: {commands: {'git log *': 'allow', 'python3 check.py *': 'allow', "
                  "'bash *': 'ask', 'timeout *': 'allow', 'node --version': 'allow'}},"
                  "models: {providers: {ollama: {apiKey: 'ollama'}}},");
        const Ran ran = runCli(*m_rig, {u"security"_s, u"audit"_s, u"--deep"_s});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.output.trimmed(), u"The audit found nothing."_s);
    }

    void findsAndFixesWhatRunsUnasked()
    {
        configure("tools: {exec: {mode: 'full', allowlist: ['python3 -c *', 'ls']}},"
                  "permissions: {commands: {'/bin/bash *': 'allow', '*': 'allow'}}, gateway: {auth: {token: "
                  "'abc'}},");
        QCOMPARE(checks(), u"critical exec-unasked, critical rule-any-code, critical rule-any-code, "
                           "critical rule-any-code, warning short-token"_s);
        VERIFY_CONTAINS(runCli(*m_rig, {u"security"_s, u"audit"_s}).output,
                        u"wheelhouse security fix 'exec-unasked:main'");
        fixAll();
        QCOMPARE(checks(), QString());
        const Ran check =
            runCli(*m_rig, {u"policy"_s, u"check"_s, u"--command"_s, u"python3 -c 1"_s, u"--json"_s});
        QCOMPARE(check.parsed()[u"decision"], u"ask"_s);
    }

    void findsAndFixesWhatOthersCanOpen()
    {
        configure("models: {providers: {openai: {apiKey: '" + QByteArray(rigKey) + "'}}},");
        setMode(u"config.json"_s, 0666);
        QCOMPARE(checks(), u"note plain-secret"_s);

        setMode({}, 0755);
        QCOMPARE(checks(), u"critical config-writable, critical plain-secret"_s);
        QVERIFY(!toJsonText(findings()).contains(rigKey));
        fixAll();
        QVERIFY(!m_rig->files.read(u"config.json"_s).contains(rigKey));
        QCOMPARE(checks(), QString());

        setMode(u"state"_s, 0755);
        setMode(u"state/secrets.json"_s, 0644);
        QCOMPARE(checks(), u"critical open-to-others, critical open-to-others"_s);
        setMode(u"state/secrets.json"_s, 0600);
        fixAll();
        QCOMPARE(checks(), QString());
    }

    void namesWhatOnlyThePersonCanFix()
    {
        configure("tools: {denied: ['exce']}, models: {providers: {far: {api: 'openai-completions', "
                  "baseUrl: 'http://models.invalid/v1', apiKey: 'short'}}},",
                  {});
        VERIFY_CONTAINS(checks(), u"critical plain-http");
        VERIFY_CONTAINS(checks(), u"warning doubt");
        VERIFY_CONTAINS(checks(), u" workspace-");
        const Ran refused = runCli(*m_rig, {u"security"_s, u"fix"_s, u"plain-http:far"_s});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, u"Audit again");
    }

    void aSandboxMakesUnaskedCommandsLessGrave()
    {
        m_rig->files.write(u"config.json"_s,
                           QByteArray("{agents: {defaults: {sandbox: {mode: 'all'}}},") + trustAll + '}');
        QCOMPARE(checks(), u"warning exec-unasked"_s);
    }

    void aWorkspaceAroundTheHomeFolderIsCritical()
    {
        m_rig->files.write(u"config.json"_s, "{agents: {defaults: {workspace: '~'}}}");
        QCOMPARE(checks(), u"critical workspace-home"_s);
    }

    void findsAndRemovesAGrantThatAllowsAnyCode()
    {
        configure({});
        QCOMPARE(checks(), QString());
        {
            const auto database = Database::open(m_rig->locations.inState(u"wheelhouse.db"_s));
            VERIFY_OK(database);
            GrantStore grants(**database);
            for (const QString &pattern : {u"python3 *"_s, u"make *"_s})
                grants.add({.id = pattern, .agentId = u"main"_s, .grant = {.pattern = pattern}});
            VERIFY_OK((*database)->commit());
        }
        QCOMPARE(checks(), u"critical grant-any-code"_s);
        fixAll();
        QCOMPARE(checks(), QString());
        m_rig->connectLink();
        QCOMPARE(m_rig->must(u"grants.list"_s)[u"grants"][0][u"pattern"], u"make *"_s);
    }

    void aDeepAuditSaysWhenItStopsShort()
    {
        configure({});
        const QByteArray first = QFile::encodeName(m_rig->files.write(u"work/0"_s, {}));
        for (int index = 0; index < 20'000; ++index)
            QCOMPARE(::link(first, first + QByteArray::number(index)), 0);
        QCOMPARE(checks({u"--deep"_s}), u"note workspace-large"_s);
    }

    void aWaitingRequestNamesATypoAndGivesEachReasonOnce()
    {
        m_rig->configure("tools: {denied: ['exce']},");
        m_rig->startGateway();
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch made"_s));
        m_rig->send(u"go"_s);
        m_rig->waitForApproval();
        const QString card = runCli(*m_rig, {u"approvals"_s, u"list"_s}).output;
        QCOMPARE(card.count(u"Did you mean \"exec\"?"_s), 1);
        QCOMPARE(card.count(u"no rule"_s), 1);
    }

    void aBrokenConfigIsAFinding()
    {
        configure("tools: {");
        QCOMPARE(checks(), u"warning config-broken"_s);
    }

    void onlyADeepAuditReadsTheWorkspace()
    {
        configure({});
        m_rig->files.write(u"work/keys/id"_s, "-----BEGIN EC PRIVATE KEY-----\nMadeUpForThisTest\n");
        QVERIFY(QFile::link(m_rig->files.write(u"elsewhere"_s, "x"), m_rig->files.path(u"work/out"_s)));
        QVERIFY(QFile::link(u"keys"_s, m_rig->files.path(u"work/in"_s)));
        QCOMPARE(checks(), QString());
        const QJsonArray deep = findings({u"--deep"_s});
        QCOMPARE(deep.size(), 2);
        QVERIFY(deep[0][u"detail"].toString().endsWith(": keys/id"_L1));
        QVERIFY(deep[1][u"detail"].toString().endsWith(": out"_L1));
    }
};

const Registered<SecurityCommandsTest> securityCommandsTest;

} // namespace wheelhouse::testing

#include "SecurityCommandsTest.moc"
