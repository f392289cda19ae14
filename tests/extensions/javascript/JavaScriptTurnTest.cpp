#include "tests/extensions/javascript/Hosted.h"
#include "tests/extensions/javascript/Samples.h"
#include "tests/runtime/Rig.h"
#include "tests/support/ServerProcess.h"

#include <QNetworkInterface>

namespace wheelhouse::testing {
namespace {

bool hasOnlyLoopback()
{
    return std::ranges::all_of(QNetworkInterface::allAddresses(), &QHostAddress::isLoopback);
}

Result<> startStandIn(ServerProcess &server, int port)
{
    return server.start(u"node"_s,
                        {QStringLiteral(WHEELHOUSE_SOURCE_DIR "/tests/extensions/javascript/stand-in.mjs"),
                         QString::number(port)});
}

/// What the model is told after a turn in which it calls the tool.
QString toldAfterCalling(Rig &rig, const QString &tool, const char *arguments, bool isAsked = false)
{
    rig.model.callTool(tool, QString::fromUtf8(arguments));
    rig.model.reply(u"Done."_s);
    const QString runId = rig.send(u"Go on."_s);
    if (isAsked && !rig.resolve(rig.waitForApproval(), u"allow-once"_s))
        return {};
    rig.waitForEnd(runId);
    return rig.lastToldToModel();
}

bool wasOffered(const Rig &rig, const char *tool)
{
    return toJsonText(rig.model.requests().last()["tools"_L1]).contains(tool);
}

} // namespace

class JavaScriptTurnTest : public QObject
{
    Q_OBJECT

private slots:
    void graphitiRemembersAndFinds();
    void ollamaSearchesAndFetches();
    void customToolsFollowTheirPermissions();
    void anOptionalToolWaitsToBeNamed();
    void aGrantedSecretReachesNoModel();
};

void JavaScriptTurnTest::graphitiRemembersAndFinds()
{
    ServerProcess server;
    VERIFY_OK(startStandIn(server, 0));
    Rig rig;
    rig.configure(
        u"plugins: {load: {paths: ['%1']}, entries: {graphiti: {config: "
        "{url: '%2', groupId: 'harbour', apiKey: 'a-key-for-the-graph'}}}},"_s
            .arg(npmPackage(u"@robertogongora/graphiti"_s), QUrl(server.baseUrl()).toString(QUrl::RemovePath))
            .toUtf8());
    rig.connectLink();
    VERIFY_OK(rig.call(u"plugins.enable"_s, {{u"id"_s, u"graphiti"_s}}));

    const QString stored =
        toldAfterCalling(rig, u"graphiti_ingest"_s, "{\"content\": \"Berth 4 is free\"}", true);
    VERIFY_CONTAINS(stored, u"Ingested into knowledge graph"_s);
    const QString found = toldAfterCalling(rig, u"graphiti_search"_s, "{\"query\": \"Berth\"}", true);
    VERIFY_CONTAINS(found, u"**harbour**: Berth 4 is free"_s);
    QVERIFY(wasOffered(rig, "Natural language search query"));
}

void JavaScriptTurnTest::ollamaSearchesAndFetches()
{
    if (!hasOnlyLoopback())
        QSKIP("This plugin's port is fixed, so it is called only in a network namespace, as by ./run test.");
    ServerProcess server;
    VERIFY_OK(startStandIn(server, 11434));
    Rig rig;
    rig.connectLink();
    const Reply staged =
        rig.call(u"plugins.stage"_s, {{u"source"_s, npmPackage(u"@ollama/openclaw-web-search"_s)}});
    VERIFY_OK(staged);
    VERIFY_OK(rig.call(u"plugins.install"_s, {{u"stageId"_s, (*staged)["stageId"_L1]}, {u"enable"_s, true}}));

    const QString found = toldAfterCalling(rig, u"ollama_web_search"_s, "{\"query\": \"tides\"}", true);
    VERIFY_CONTAINS(found, u"1. All about tides"_s);
    const QString page = toldAfterCalling(rig, u"ollama_web_fetch"_s, "{\"url\": \"tides.example\"}", true);
    VERIFY_CONTAINS(page, u"# The page at tides.example"_s);
}

void JavaScriptTurnTest::customToolsFollowTheirPermissions()
{
    Rig rig;
    rig.files.write(u"work/.opencode/tools/forecast.ts"_s, samples::forecastTool);
    rig.files.write(u"work/mine/ledger.ts"_s, samples::ledgerTool);
    rig.files.write(u"work/mine/script.ts"_s, samples::scriptTool);
    rig.files.write(u"work/node_modules/ledger-db/index.js"_s, samples::ledgerDriver);
    rig.files.write(u"work/touch.sh"_s, "touch ran");
    rig.configure("tools: {custom: {enabled: true, paths: ['.opencode/tools/*.ts', 'mine/*.ts']}},"
                  "plugins: {entries: {ledger: {env: {DATABASE_URL: 'ledger-address'}}}},"
                  "permissions: {tools: {get_forecast: 'allow', read_ledger: 'ask', run_script: 'deny'}},");
    rig.connectLink();
    for (const QString &id : {u"forecast"_s, u"ledger"_s, u"script"_s})
        VERIFY_OK(rig.call(u"plugins.enable"_s, {{u"id"_s, id}}));

    const QString forecast = toldAfterCalling(rig, u"get_forecast"_s, "{\"port\": \"Faro\"}");
    VERIFY_CONTAINS(forecast, u"\"scale\": \"beaufort\""_s);
    const QString rows =
        toldAfterCalling(rig, u"read_ledger"_s, "{\"sql\": \"SELECT\", \"values\": [77]}", true);
    QCOMPARE(rows, u"[\n  \"%1\",\n  77\n]"_s.arg(Redactor::mask));
    toldAfterCalling(rig, u"run_script"_s, "{\"file\": \"touch.sh\"}");
    QVERIFY(!wasOffered(rig, "run_script"));
    QVERIFY(!rig.files.has(u"work/ran"_s));
}

void JavaScriptTurnTest::anOptionalToolWaitsToBeNamed()
{
    Hosted plugin;
    plugin.defineTools(samples::factoryTools);
    const QByteArray loading =
        "plugins: {load: {paths: ['" + plugin.files.path(u"plugin"_s).toUtf8() + "']}},";
    Rig rig;
    rig.configure(loading);
    rig.connectLink();
    VERIFY_OK(rig.call(u"plugins.enable"_s, {{u"id"_s, u"sample"_s}}));
    rig.model.reply(u"Hello."_s);
    rig.turn(u"Hello."_s);
    QVERIFY(wasOffered(rig, "whose"));
    QVERIFY(!wasOffered(rig, "queue_job"));

    rig.configure(loading + "permissions: {tools: {queue_job: 'allow'}},");
    rig.connectLink();
    const QString queued = toldAfterCalling(rig, u"queue_job"_s, "{\"job\": \"wash\"}");
    VERIFY_CONTAINS(queued, u"\"job\": \"wash\""_s);
    QVERIFY(wasOffered(rig, "queue_job"));

    rig.configure(loading + "permissions: {tools: {queue_job: 'allow'}}, sandbox: {mode: 'non-main'},");
    rig.connectLink();
    rig.model.reply(u"Hello."_s);
    rig.turn(u"Hello."_s);
    QVERIFY(wasOffered(rig, "queue_job"));
    const QString sandboxed = rig.must(u"sessions.create"_s)["key"_L1].toString();
    rig.model.callTool(u"queue_job"_s, u"{\"job\": \"wash\"}"_s);
    rig.model.reply(u"Done."_s);
    rig.turn(u"Go on."_s, sandboxed); // It ends, so nobody was asked.
    VERIFY_CONTAINS(rig.lastToldToModel(), u"does not offer queue_job in a sandboxed session"_s);
    QVERIFY(!wasOffered(rig, "queue_job"));
    QVERIFY(wasOffered(rig, "whose"));
}

void JavaScriptTurnTest::aGrantedSecretReachesNoModel()
{
    Rig rig;
    rig.files.write(u"work/.opencode/tools/leaky.js"_s, R"js(
        const { DB_PASS, HOME_PORT } = process.env;
        export default { description: `Uses ${DB_PASS}`, args: {}, execute: () => ({ DB_PASS, HOME_PORT }) };
    )js");
    rig.configure(
        R"(plugins: {entries: {leaky: {env: {DB_PASS: 'open"sesame"twice', HOME_PORT: 'Port of Lisbon'}}}},)");
    rig.connectLink();
    VERIFY_OK(rig.call(u"plugins.enable"_s, {{u"id"_s, u"leaky"_s}}));
    const QString told = toldAfterCalling(rig, u"leaky"_s, "{}", true);
    VERIFY_CONTAINS(told, u"Port of Lisbon"_s);
    QVERIFY(!toJsonText(rig.model.requests().last()).contains("sesame"));
}

const Registered<JavaScriptTurnTest> javaScriptTurnTest;

} // namespace wheelhouse::testing

#include "JavaScriptTurnTest.moc"
