#include "tests/extensions/javascript/Hosted.h"

namespace wheelhouse::testing {

class OpenClawManifestTest : public QObject
{
    Q_OBJECT

private slots:
    void settingsKeepTheirOrderHintsAndSecrets();
    void packageJsonAloneIsEnough();
    void otherFoldersAreNotPlugins();
    void theManifestCanMakeAToolOptional();
    void faultsAreProblems_data();
    void faultsAreProblems();
};

void OpenClawManifestTest::settingsKeepTheirOrderHintsAndSecrets()
{
    const Scratch files;
    files.write(u"index.ts"_s, "");
    files.write(u"skills/a/SKILL.md"_s, "");
    files.write(u"openclaw.plugin.json"_s, "\xEF\xBB\xBF"
                                           R"({
        "id": "tides", "skills": ["./skills", ".."],
        "configSchema": {"properties": {
            "zone": {"type": "string"}, "apiKey": {"type": "string"}, "maxToken": {"type": "number"},
            "pageToken": {"type": "string"}, "login": {"properties": {"pin": {"type": "string"}}},
        }},
        "uiHints": {"zone": {"label": "Zone"}, "login.pin": {"sensitive": true}, "pageToken": {"sensitive": false}},
    })");
    const Plugin plugin = readOpenClawPlugin(files.path()).value_or(Plugin());
    QCOMPARE(plugin.problem, QString());
    QCOMPARE(plugin.secretKeys, QStringList({u"apiKey"_s, u"login.pin"_s}));
    QCOMPARE(plugin.skillFolders, QStringList{files.path(u"skills"_s)});
    QCOMPARE(json(plugin.configSchema).value("properties"_L1)["zone"_L1]["title"_L1], u"Zone"_s);
    QVERIFY(plugin.configSchema.indexOf("zone") < plugin.configSchema.indexOf("apiKey"));
}

void OpenClawManifestTest::packageJsonAloneIsEnough()
{
    const Scratch files;
    files.write(u"src/a.ts"_s, "");
    files.write(u"package.json"_s, R"({"name": "@acme/tides", "version": "1.2.0",
        "clawdbot": {"extensions": ["./src/a.ts"], "runtimeExtensions": ["./dist/a.js"]}})");
    const Plugin source = readOpenClawPlugin(files.path()).value_or(Plugin());
    QCOMPARE(source.id, u"tides"_s);
    QCOMPARE(source.version, u"1.2.0"_s);
    VERIFY_CONTAINS(source.runs.value(0), u"src/a.ts"_s);

    files.write(u"dist/a.js"_s, "");
    VERIFY_CONTAINS(readOpenClawPlugin(files.path()).value_or(Plugin()).runs.value(0), u"dist/a.js"_s);
}

void OpenClawManifestTest::otherFoldersAreNotPlugins()
{
    const Scratch files;
    QVERIFY(!readOpenClawPlugin(files.path()));
    files.write(u"package.json"_s, R"({"name": "rope"})");
    QVERIFY(!readOpenClawPlugin(files.path()));
}

void OpenClawManifestTest::theManifestCanMakeAToolOptional()
{
    Hosted hosted;
    hosted.files.write(u"index.js"_s, "export default (api) => api.registerTool({name: 'a', execute() {}});");
    hosted.files.write(u"openclaw.plugin.json"_s, R"({"toolMetadata": {"a": {"optional": true}}})");
    hosted.runner =
        openJavaScriptPlugin(readOpenClawPlugin(hosted.files.path()).value_or(Plugin()), hosted.setup);
    QVERIFY(hosted.tools().first().optional);
}

void OpenClawManifestTest::faultsAreProblems_data()
{
    QTest::addColumn<QByteArray>("manifest");
    QTest::addColumn<QByteArray>("entries");
    QTest::addColumn<QString>("problem");
    QTest::newRow("manifest") << "{"_ba << ""_ba << u"openclaw.plugin.json cannot be read"_s;
    QTest::newRow("package") << "{}"_ba << "]"_ba << u"package.json cannot be read"_s;
    QTest::newRow("no entry") << "{}"_ba << ""_ba << u"has no entry"_s;
    QTest::newRow("not built") << "{}"_ba << "'./dist/index.js'"_ba << u"npm run build"_s;
    QTest::newRow("outside") << "{}"_ba << "'../other.js'"_ba << u"outside its folder"_s;
    QTest::newRow("linked outside") << "{}"_ba << "'link.js'"_ba << u"outside its folder"_s;
}

void OpenClawManifestTest::faultsAreProblems()
{
    const QFETCH(QByteArray, manifest);
    const QFETCH(QByteArray, entries);
    const QFETCH(QString, problem);
    const Scratch files;
    files.write(u"tides/openclaw.plugin.json"_s, manifest);
    files.write(u"tides/package.json"_s, "{openclaw: {extensions: [" + entries + "]}}");
    QVERIFY(QFile::link(files.write(u"other.js"_s, ""), files.path(u"tides/link.js"_s)));
    const Plugin plugin = readOpenClawPlugin(files.path(u"tides"_s)).value_or(Plugin());
    QCOMPARE(plugin.id, u"tides"_s);
    VERIFY_CONTAINS(plugin.problem, problem);
}

const Registered<OpenClawManifestTest> openClawManifestTest;

} // namespace wheelhouse::testing

#include "OpenClawManifestTest.moc"
