#include "tests/extensions/plugins/PluginRig.h"

namespace wheelhouse::testing {

class PluginGateTest : public QObject
{
    Q_OBJECT

    std::optional<PluginRig> m_rig;

    QString askFor(const QString &tool)
    {
        m_rig->model.callTool(tool, u"{}"_s);
        m_rig->model.reply(u"done"_s);
        return m_rig->send(u"go"_s);
    }

    /// Adds an MCP server, which notes each start in the file `starts`.
    void addServer(const QByteArray &extra = allowPlugins)
    {
        m_rig->reconfigure(extra + "mcp: {servers: {lab: {command: 'node', args: ['" + QByteArray(labServer)
                           + "'], env: {STARTS: '" + m_rig->files.path(u"starts"_s).toUtf8()
                           + "', PORT: 1}}}},");
    }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->writePlugin(installedRoot, u"p"_s);
        m_rig->connectLink();
        m_rig->enable(u"p"_s);
    }

    void cleanup() { m_rig.reset(); }

    void itAsksAndAlwaysHoldsUntilTheCodeChanges()
    {
        QString run = askFor(u"plugin_p_mark"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        QCOMPARE(approval[u"approvalKind"], u"plugin"_s);
        VERIFY_CONTAINS(approval[u"request"][u"command"].toString(), "mark.sh"_L1);
        QVERIFY(!m_rig->files.has(u"marks"_s));
        VERIFY_OK(m_rig->resolve(approval, u"allow-always"_s));
        m_rig->waitForEnd(run);
        m_rig->waitForEnd(askFor(u"plugin_p_mark"_s));
        QCOMPARE(m_rig->files.read(u"marks"_s), "ran\nran\n");
        QCOMPARE(m_rig->latestCall()[u"tool"], u"plugin_p_mark"_s);

        m_rig->files.write(installedRoot + "/p/more"_L1, "x");
        m_rig->enable(u"p"_s);
        run = askFor(u"plugin_p_mark"_s);
        VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), u"deny"_s));
        m_rig->waitForEnd(run);
        QCOMPARE(m_rig->files.read(u"marks"_s), "ran\nran\n");
    }

    void aSandboxedSessionAlwaysAsks()
    {
        m_rig->reconfigure(QByteArray(allowPlugins) + "sandbox: {mode: 'all'},");
        const QString run = askFor(u"plugin_p_mark"_s);
        const QJsonValue approval = m_rig->waitForApproval();
        QVERIFY(approval[u"request"][u"always"].toArray().isEmpty());
        VERIFY_CONTAINS(approval[u"request"][u"confinement"][u"text"].toString(), "outside the sandbox"_L1);
        VERIFY_OK(m_rig->resolve(approval, u"allow-once"_s));
        m_rig->waitForEnd(run);
        QCOMPARE(m_rig->files.read(u"marks"_s), "ran\n");
    }

    void aWaitingRequestOutlivesAKill()
    {
        m_rig->startGateway();
        const QString run = askFor(u"plugin_p_mark"_s);
        const QJsonValue before = m_rig->waitForApproval();
        m_rig->closeLink();
        m_rig->gateway->kill();
        QVERIFY(finishes(*m_rig->gateway));
        m_rig->startGateway();
        QCOMPARE(m_rig->waitForApproval(), before);
        VERIFY_OK(m_rig->resolve(before, u"allow-once"_s));
        QCOMPARE(m_rig->waitForEnd(run)[u"text"], u"done"_s);
        QCOMPARE(m_rig->files.read(u"marks"_s), "ran\n");
    }

    void rulesNameItInEverySpelling_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const char *name :
             {"plugin_p_hello", "plugin.p.hello", "Plugin.P.*", "plugin_p_*", "p", "group:plugins"})
            QTest::newRow(name) << QByteArray(name);
    }

    void rulesNameItInEverySpelling()
    {
        QFETCH(QByteArray, name);
        m_rig->configure("permissions: {tools: {'" + name + "': 'allow'}},");
        m_rig->connectLink();
        QCOMPARE(m_rig->decisionOn(u"list_dir"_s),
                 u"allow"_s); // No doubt, though nothing was scanned before.
        QCOMPARE(m_rig->decisionOn(u"plugin.p.hello"_s), u"allow"_s);
        m_rig->must(u"plugins.disable"_s, {{u"id"_s, u"p"_s}});
        QCOMPARE(m_rig->decisionOn(u"list_dir"_s), u"allow"_s);

        m_rig->enable(u"p"_s);
        m_rig->reconfigure("tools: {denied: ['" + name + "']},");
        QVERIFY(!m_rig->offered().contains("plugin_p_hello"_L1));
        VERIFY_CONTAINS(m_rig->said(u"plugin.p.hello"_s), "denied by policy"_L1);
    }

    void onlyAPluginThatNeverRanExcusesAnUnknownName()
    {
        m_rig->reconfigure("permissions: {tools: {get_weather: 'allow'}},");
        QCOMPARE(m_rig->decisionOn(u"list_dir"_s), u"ask"_s);
        m_rig->files.write(u"work/.opencode/tools/weather.ts"_s, "export default {}");
        QCOMPARE(m_rig->decisionOn(u"list_dir"_s), u"allow"_s);
        m_rig->reconfigure("permissions: {tools: {read_fiel: 'deny'}},");
        QCOMPARE(m_rig->decisionOn(u"list_dir"_s), u"ask"_s);
    }

    void toolsAreKeptSoThatATurnStartsNothing()
    {
        addServer();
        QVERIFY(m_rig->offered().contains("lab__repeat"_L1));
        const QByteArray starts = m_rig->files.read(u"starts"_s);
        m_rig->connectLink();
        QVERIFY(m_rig->offered().contains("lab__repeat"_L1));
        QCOMPARE(m_rig->plugin(u"lab"_s)[u"health"], u"idle"_s);
        QCOMPARE(m_rig->files.read(u"starts"_s), starts);
    }

    void argumentsAreCheckedAndResultsBoundedAndMasked()
    {
        addServer();
        VERIFY_CONTAINS(m_rig->said(u"lab__repeat"_s, R"({"times": "2"})"),
                        "text: This is required. times: Give a value of type integer"_L1);
        const QString text =
            m_rig->said(u"lab__repeat"_s, "{\"times\": 9000, \"text\": \"" + QByteArray(rigKey) + "\"}");
        QVERIFY(text.size() < 17'000);
        VERIFY_CONTAINS(text, "[secret removed]"_L1);
        QVERIFY(!text.contains("provider-key"_L1));
    }

    void theCardShowsTheArguments()
    {
        addServer({});
        m_rig->model.callTool(u"lab__repeat"_s, uR"({"text": "one two"})"_s);
        m_rig->send(u"go"_s);
        const QJsonValue request = m_rig->waitForApproval()[u"request"];
        VERIFY_CONTAINS(request[u"command"].toString(), R"("text": "one two")"_L1);
        VERIFY_CONTAINS(request[u"runs"].toString(), "lab-server.mjs"_L1);
    }

    void aChangedToolListReachesTheNextTurn()
    {
        addServer();
        m_rig->invoke(u"lab__grow"_s);
        QVERIFY(m_rig->offered().contains("lab__grown"_L1));
    }

    void aCrashIsReportedAndTheNextCallWorks()
    {
        addServer();
        VERIFY_CONTAINS(m_rig->said(u"lab__crash"_s), "The plugin lab failed"_L1);
        QCOMPARE(m_rig->plugin(u"lab"_s)[u"health"], u"failed"_s);
        QCOMPARE(m_rig->said(u"lab__repeat"_s, R"({"text": "a"})"), u"a"_s);
        QCOMPARE(m_rig->plugin(u"lab"_s)[u"health"], u"running"_s);
    }

    void disablingOrQuittingEndsItsCallsAndProcesses()
    {
        addServer();
        const auto lastPid = [this] {
            return m_rig->files.read(u"starts"_s).trimmed().split('\n').last().toLongLong();
        };
        for (const bool quits : {false, true}) {
            m_rig->enable(u"lab"_s);
            const qsizetype before = m_rig->events(u"plugin.log"_s).size();
            const QString run = askFor(u"lab__hang"_s);
            QVERIFY(waitUntil([&] {
                return std::ranges::any_of(
                    m_rig->events(u"plugin.log"_s).sliced(before),
                    [](const QJsonObject &line) { return line[u"text"] == "hanging"_L1; });
            }));
            if (quits) {
                m_rig->closeLink();
            } else {
                m_rig->must(u"plugins.disable"_s, {{u"id"_s, u"lab"_s}});
                QCOMPARE(m_rig->waitForEnd(run)[u"text"], u"done"_s);
            }
            QVERIFY(waitUntil([&] { return !isAlive(lastPid()); }));
        }
    }

    void theCatalogAndTheMatrixHaveIt()
    {
        m_rig->reconfigure("permissions: {tools: {'plugin.p.hello': 'deny'}},");
        m_rig->connectLink();
        const QJsonArray changes{json(R"({"kind": "tool", "tool": "plugin_p_hello", "decision": "allow"})")};
        const QJsonValue preview = m_rig->must(u"permissions.preview"_s, {{u"changes"_s, changes}});
        QVERIFY(preview[u"doubts"].toArray().isEmpty());
        const qsizetype row = toStringList(preview[u"tools"]).indexOf("plugin_p_hello"_L1);
        QCOMPARE(preview[u"agents"][0][u"cells"][row][u"decision"], u"allow"_s);
        VERIFY_CONTAINS(QString::fromUtf8(toJsonText(m_rig->must(u"tools.catalog"_s))), "plugin_p_hello"_L1);
        QVERIFY(!toJsonText(m_rig->must(u"security.audit"_s)).contains("not a tool"));
    }
};

const Registered<PluginGateTest> pluginGateTest;

} // namespace wheelhouse::testing

#include "PluginGateTest.moc"
