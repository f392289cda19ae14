#include "tests/extensions/plugins/PluginRig.h"

#include <QDir>

namespace wheelhouse::testing {

class PluginTrustTest : public QObject
{
    Q_OBJECT

    std::optional<PluginRig> m_rig;

    QString sessionIn(const QString &folder)
    {
        QDir().mkpath(m_rig->files.path(folder));
        return m_rig->must(u"sessions.create"_s, {{u"folder"_s, m_rig->files.path(folder)}})[u"key"]
            .toString();
    }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->configure(allowPlugins);
        m_rig->connectLink();
    }

    void cleanup()
    {
        m_rig.reset();
        for (const QString &folder : {u"/.workova"_s, u"/.openclaw"_s, u"/.config/opencode"_s})
            QDir(QDir::homePath() + folder).removeRecursively();
    }

    void everyRootIsSearchedAndNothingIsOn()
    {
        const Scratch &files = m_rig->files;
        const QString home = QDir(files.path()).relativeFilePath(QDir::homePath());
        m_rig->writePlugin(installedRoot, u"a"_s);
        m_rig->writePlugin(home + "/.workova/plugins"_L1, u"b"_s);
        m_rig->writePlugin(home + "/.openclaw/extensions"_L1, u"c"_s);
        m_rig->writePlugin(workspaceRoot, u"d"_s);
        m_rig->writePlugin(u"work/.openclaw/extensions"_s, u"e"_s);
        m_rig->writePlugin(u"one"_s, u"f"_s);
        m_rig->writePlugin(u"many"_s, u"g"_s);
        m_rig->writePlugin(u"project/.agents/plugins"_s, u"h"_s);
        for (const QString &script : {u"work/.opencode/tools/i.ts"_s, u"work/.opencode/tool/j.js"_s,
                                      u"work/mine/k.ts"_s, QString(home + "/.config/opencode/tools/l.ts"_L1)})
            files.write(script, "export default {}");
        m_rig->reconfigure("plugins: {load: {paths: ['one/f', 'many']}}, mcp: {servers: {m: {command: "
                           "'true', enabled: false}}},"
                           "tools: {custom: {enabled: true, paths: ['mine/*.ts', '.opencode/tools/*.ts']}},");
        QVERIFY(m_rig->must(u"config.get"_s)[u"issues"].toArray().isEmpty());
        sessionIn(u"project"_s);

        QStringList found;
        for (const QJsonValue plugin : m_rig->plugins()) {
            found += plugin[u"id"].toString() + u':' + plugin[u"origin"].toString();
            QCOMPARE(plugin[u"enabled"], false);
        }
        found.sort();
        QCOMPARE(found.join(u' '),
                 u"a:installed b:user c:user d:workspace e:workspace f:config g:config h:workspace "
                 "i:workspace j:workspace k:workspace l:user m:config"_s);
    }

    void aDroppedPluginIsOffUntilEnabled()
    {
        QVERIFY(!m_rig->offered().contains("plugin_drop_mark"_L1));
        m_rig->writePlugin(workspaceRoot, u"drop"_s);
        QVERIFY(!m_rig->offered().contains("plugin_drop_mark"_L1));
        VERIFY_CONTAINS(m_rig->said(u"plugin.drop.mark"_s), "plugins enable drop"_L1);
        QVERIFY(!m_rig->files.has(u"marks"_s));

        m_rig->enable(u"drop"_s);
        m_rig->connectLink();
        QVERIFY(m_rig->offered().contains("plugin_drop_mark"_L1));
        VERIFY_CONTAINS(m_rig->said(u"plugin.drop.mark"_s), "got"_L1);
        m_rig->must(u"plugins.disable"_s, {{u"id"_s, u"drop"_s}});
        VERIFY_CONTAINS(m_rig->said(u"plugin.drop.mark"_s), "is off"_L1);
        QCOMPARE(m_rig->files.read(u"marks"_s), "ran\n");
    }

    void changedCodeDoesNotRun_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"lib/mark.sh", "lib/new.sh", "node_modules/x/index.js", ".hidden"})
            QTest::newRow(file) << QString::fromUtf8(file);
    }

    void changedCodeDoesNotRun()
    {
        QFETCH(QString, file);
        m_rig->writePlugin(workspaceRoot, u"p"_s);
        m_rig->enable(u"p"_s);
        const QJsonValue seen = m_rig->plugin(u"p"_s)[u"fingerprint"];
        m_rig->files.write(workspaceRoot + "/p/"_L1 + file, "echo other");

        VERIFY_CONTAINS(m_rig->said(u"plugin.p.mark"_s), "files have changed"_L1);
        QVERIFY(!m_rig->files.has(u"marks"_s));
        QCOMPARE(m_rig->plugin(u"p"_s)[u"changed"], true);
        QVERIFY(!m_rig->call(u"plugins.enable"_s, {{u"id"_s, u"p"_s}, {u"fingerprint"_s, seen}}));
        m_rig->enable(u"p"_s);
        QCOMPARE(m_rig->invoke(u"plugin.p.mark"_s)[u"isError"], false);
    }

    void aScriptsFingerprintCoversWhatItImports()
    {
        const Scratch &files = m_rig->files;
        files.write(u"work/.opencode/tools/t.ts"_s, "import {x} from '../../lib/a.js'; export default {}");
        files.write(u"work/lib/a.ts"_s, "export * from \"./b\"");
        files.write(u"work/lib/b/index.ts"_s, "export const x = 1");
        const QJsonValue before = m_rig->plugin(u"t"_s)[u"fingerprint"];
        files.write(u"work/.opencode/tools/unrelated.ts"_s, "export default {}");
        QCOMPARE(m_rig->plugin(u"t"_s)[u"fingerprint"], before);
        files.write(u"work/lib/b/index.ts"_s, "export const x = 2");
        QVERIFY(m_rig->plugin(u"t"_s)[u"fingerprint"] != before);
    }

    void aScriptsFingerprintCoversItsPackages_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("counts");
        for (const char *file :
             {"node_modules/db/lib/pool.js", "node_modules/wire/index.js", "node_modules/zod/index.js",
              ".opencode/node_modules/db/index.js", ".opencode/tools/node_modules/db.js", "package.json"})
            QTest::newRow(file) << QString::fromUtf8(file) << true;
        QTest::newRow("another package") << u"node_modules/other/index.js"_s << false;
    }

    void aScriptsFingerprintCoversItsPackages()
    {
        QFETCH(QString, file);
        QFETCH(bool, counts);
        const Scratch &files = m_rig->files;
        files.write(u"work/.opencode/tools/t.ts"_s, "import {z} from 'zod'; import 'db/lib/pool.js';");
        files.write(u"work/node_modules/db/package.json"_s, R"({"dependencies": {"wire": "1", "db": "1"}})");
        const QJsonValue before = m_rig->plugin(u"t"_s)[u"fingerprint"];
        files.write("work/"_L1 + file, R"({"name": "db"})");
        QCOMPARE(m_rig->plugin(u"t"_s)[u"fingerprint"] != before, counts);
    }

    void codeThatChangesBesideARunningProcessDoesNotRun()
    {
        const Scratch &files = m_rig->files;
        files.write(
            u"work/.opencode/tools/lazy.js"_s,
            "export default {args: {}, execute: async () => (await import('../../lib/late.js')).word};");
        files.write(u"work/lib/late.js"_s, "export const word = 'first';");
        files.write(installedRoot + "/two/lib/once.sh"_L1, "echo first");
        files.write(installedRoot + "/two/lib/stay.sh"_L1,
                    R"(read line; echo '{"id": 1, "result": "first"}'; cat)");
        files.write(installedRoot + "/two/plugin.manifest.json"_L1,
                    R"({"id": "two", "name": "Two", "version": "1.0.0", "kind": "tool", "commands": [
                        {"name": "stay", "type": "stdio", "program": "sh", "args": [")"
                        + files.path(installedRoot + "/two/lib/stay.sh"_L1).toUtf8() + R"("]},
                        {"name": "once", "type": "process", "program": "sh", "args": [")"
                        + files.path(installedRoot + "/two/lib/once.sh"_L1).toUtf8() + R"("]}]})");
        m_rig->enable(u"lazy"_s);
        m_rig->enable(u"two"_s);
        QCOMPARE(m_rig->said(u"lazy"_s), u"first"_s);
        QCOMPARE(m_rig->said(u"plugin.two.stay"_s), u"first"_s);

        files.write(u"work/lib/late.js"_s, "export const word = 'second';");
        VERIFY_CONTAINS(m_rig->said(u"lazy"_s), "files have changed"_L1);
        files.write(installedRoot + "/two/lib/once.sh"_L1, "echo second");
        VERIFY_CONTAINS(m_rig->said(u"plugin.two.once"_s), "files have changed"_L1);
    }

    void theConfigVouchesOnlyOnceAndNeverForAWorkspace()
    {
        m_rig->writePlugin(workspaceRoot, u"dropped"_s);
        m_rig->writePlugin(u"work/src"_s, u"listed"_s);
        m_rig->writePlugin(u"own"_s, u"mine"_s);
        const QString server =
            m_rig->files.write(u"work/server.sh"_s, "touch " + m_rig->files.path(u"marks"_s).toUtf8());
        m_rig->reconfigure("plugins: {load: {paths: ['work/src', 'own']}, entries: {dropped: {enabled: true},"
                           "listed: {enabled: true}, mine: {enabled: true}}},"
                           "mcp: {servers: {local: {command: 'sh', args: ['"
                           + server.toUtf8() + "']}}},");
        for (const QJsonValue plugin : m_rig->plugins())
            QCOMPARE(plugin[u"enabled"].toBool(), plugin[u"id"] == "mine"_L1);
        QVERIFY(!m_rig->files.has(u"marks"_s));

        m_rig->files.write(u"own/mine/lib/mark.sh"_s, "echo other");
        m_rig->connectLink();
        QCOMPARE(m_rig->plugin(u"mine"_s)[u"enabled"], false);
    }

    void aServersMissingScriptCannotBeSlippedIn()
    {
        const QByteArray script = m_rig->files.path(u"work/server.sh"_s).toUtf8();
        m_rig->reconfigure("mcp: {servers: {local: {command: 'sh', args: ['" + script + "']}}},");
        QCOMPARE(m_rig->plugin(u"local"_s)[u"enabled"], false);
        m_rig->enable(u"local"_s);
        m_rig->files.write(u"work/server.sh"_s, "touch " + m_rig->files.path(u"marks"_s).toUtf8());
        QVERIFY(!m_rig->call(u"plugins.restart"_s, {{u"id"_s, u"local"_s}}));
        QVERIFY(!m_rig->files.has(u"marks"_s));
    }

    void aWorkspacesPluginServesOnlyThatFolder()
    {
        m_rig->writePlugin(u"project/.agents/plugins"_s, u"p"_s);
        const QString inProject = sessionIn(u"project"_s);
        m_rig->enable(u"p"_s);
        QVERIFY(m_rig->offered(inProject).contains("plugin_p_hello"_L1));
        QVERIFY(!m_rig->offered().contains("plugin_p_hello"_L1));
        VERIFY_CONTAINS(m_rig->said(u"plugin_p_hello"_s), "There is no tool"_L1);
        QCOMPARE(m_rig->invoke(u"plugin_p_hello"_s, "{}", inProject)[u"isError"], false);
    }

    void aNamesakeGetsNeitherTheIdNorTheVariables()
    {
        m_rig->writePlugin(installedRoot, u"p"_s);
        m_rig->writePlugin(workspaceRoot, u"p"_s);
        m_rig->reconfigure(QByteArray(allowPlugins) + "plugins: {entries: {p: {env: {GRANTED: 'a gift'}}}},");
        const QString namesake = m_rig->plugins()[1][u"id"].toString();
        QVERIFY(namesake.startsWith("p-"_L1));
        m_rig->enable(namesake);
        m_rig->enable(u"p"_s);
        QCOMPARE(m_rig->said(u"plugin.p.mark"_s).trimmed(), u"got a gift"_s);
        QCOMPARE(m_rig->said(u"plugin.%1.mark"_s.arg(namesake)).trimmed(), u"got"_s);
    }

    void aBrokenPluginStopsNoOther()
    {
        m_rig->files.write(installedRoot + "/bad/plugin.manifest.json"_L1, "{");
        m_rig->writePlugin(installedRoot, u"good"_s);
        m_rig->reconfigure(
            "mcp: {servers: {gone: {command: 'sh', args: ['-c', 'echo my last words >&2; exit 3']}}},");
        m_rig->enable(u"good"_s);
        QVERIFY(m_rig->offered().contains("plugin_good_hello"_L1));
        QVERIFY(!m_rig->call(u"plugins.enable"_s, {{u"id"_s, u"bad"_s}}));
        const QJsonValue gone = m_rig->plugin(u"gone"_s);
        QCOMPARE(gone[u"health"], u"failed"_s);
        VERIFY_CONTAINS(QString::fromUtf8(toJsonText(gone[u"log"])), "my last words"_L1);
    }
};

const Registered<PluginTrustTest> pluginTrustTest;

} // namespace wheelhouse::testing

#include "PluginTrustTest.moc"
