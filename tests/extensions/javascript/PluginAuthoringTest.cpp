#include "tests/cli/Console.h"
#include "tests/extensions/javascript/Hosted.h"

namespace wheelhouse::testing {
namespace {

/// A plugin that `plugins init` has just made.
struct Scaffolded
{
    Ran run(const QString &command, const QStringList &options = {}) const
    {
        return runCli(rig, QStringList{u"plugins"_s, command, u"--root"_s, folder} + options);
    }

    void edit(const QString &name, const char *before, const char *after) const
    {
        rig.files.write("tides/"_L1 + name, rig.files.read("tides/"_L1 + name).replace(before, after));
    }

    Rig rig;
    const QString folder = rig.files.path(u"tides"_s);
    const Ran made = runCli(rig, {u"plugins"_s, u"init"_s, u"tides"_s, u"--name"_s, u"Tide \"$&\" Tables"_s,
                                  u"--directory"_s, folder});
};

} // namespace

class PluginAuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void theScaffoldWorksWithNothingInstalled();
    void theScaffoldCompilesAndPassesItsTest();
    void buildRepairsWhatValidateFinds();
    void initOverwritesNothing();
};

void PluginAuthoringTest::theScaffoldWorksWithNothingInstalled()
{
    const Scaffolded plugin;
    QVERIFY2(plugin.made.status == 0, qPrintable(plugin.made.errors));
    QCOMPARE(plugin.run(u"validate"_s).status, 0);
    QCOMPARE(plugin.run(u"test"_s).status, 0);

    const Plugin read = readOpenClawPlugin(plugin.folder).value_or(Plugin());
    QCOMPARE(read.name, u"Tide \"$&\" Tables"_s);
    Hosted hosted;
    hosted.runner = openJavaScriptPlugin(read, hosted.setup);
    QCOMPARE(hosted.call(u"echo"_s, "{\"input\": \"ahoy\"}").text, u"ahoy"_s);

    plugin.edit(u"src/index.ts"_s, "${input}", "");
    QCOMPARE(plugin.run(u"test"_s).status, 1);
}

void PluginAuthoringTest::theScaffoldCompilesAndPassesItsTest()
{
    const Scaffolded plugin;
    // What `npm install` would fetch.
    const QDir modules(plugin.folder + "/node_modules"_L1);
    QVERIFY(modules.mkpath(modules.path()));
    for (const QString &package : {u".bin"_s, u"@types"_s, u"typebox"_s})
        QVERIFY(QFile::link(npmPackage(package), modules.filePath(package)));
    QVERIFY(QFile::link(u"../sdk"_s, modules.filePath(u"openclaw"_s)));

    QProcess npm;
    npm.setWorkingDirectory(plugin.folder);
    npm.setEnvironment({"HOME="_L1 + plugin.rig.files.path(), "PATH="_L1 + qEnvironmentVariable("PATH")});
    npm.start(u"npm"_s, {u"test"_s, u"--offline"_s, u"--no-update-notifier"_s});
    const Ran tested = collect(npm);
    QVERIFY2(tested.status == 0, qPrintable(tested.output + tested.errors));
    VERIFY_CONTAINS(tested.output, u"echoes after the prefix"_s);

    const QStringList compiled{u"--entry"_s, u"./dist/index.js"_s};
    VERIFY_CONTAINS(plugin.run(u"validate"_s, compiled).errors, u"does not list ./dist/index.js"_s);
    QCOMPARE(plugin.run(u"build"_s, compiled).status, 0);
    QCOMPARE(plugin.run(u"validate"_s, compiled).status, 0);
    VERIFY_CONTAINS(readOpenClawPlugin(plugin.folder).value_or(Plugin()).runs.value(0), u"dist/index.js"_s);
}

void PluginAuthoringTest::buildRepairsWhatValidateFinds()
{
    const Scaffolded plugin;
    plugin.edit(u"openclaw.plugin.json"_s, "\"version\"", "\"skills\": [\"mine\"], \"version\"");
    plugin.edit(u"src/index.ts"_s, "name: \"echo\",", "name: \"shout\", optional: true,");
    const Ran stale = plugin.run(u"validate"_s, {u"--json"_s});
    QCOMPARE(stale.status, 1);
    VERIFY_CONTAINS(stale.parsed()["problems"_L1][0].toString(),
                    u"out of date in: contracts, toolMetadata"_s);
    QCOMPARE(plugin.run(u"build"_s, {u"--check"_s}).status, 1);

    QCOMPARE(plugin.run(u"build"_s).status, 0);
    const QJsonObject manifest = json(plugin.rig.files.read(u"tides/openclaw.plugin.json"_s));
    QCOMPARE(manifest["contracts"_L1]["tools"_L1], QJsonArray{u"shout"_s});
    QCOMPARE(manifest["toolMetadata"_L1]["shout"_L1]["optional"_L1], true);
    QCOMPARE(manifest["skills"_L1], QJsonArray{u"mine"_s});
    QCOMPARE(plugin.run(u"build"_s, {u"--check"_s}).status, 0);
}

void PluginAuthoringTest::initOverwritesNothing()
{
    const Scaffolded plugin;
    const auto init = [&](const QString &id) {
        return runCli(plugin.rig, {u"plugins"_s, u"init"_s, id, u"--directory"_s, plugin.folder});
    };
    VERIFY_CONTAINS(init(u"other"_s).errors, u"is not empty"_s);
    VERIFY_CONTAINS(init(u"../Up"_s).errors, u"lower-case letters"_s);
    QCOMPARE(readOpenClawPlugin(plugin.folder).value_or(Plugin()).id, u"tides"_s);
}

const Registered<PluginAuthoringTest> pluginAuthoringTest;

} // namespace wheelhouse::testing

#include "PluginAuthoringTest.moc"
