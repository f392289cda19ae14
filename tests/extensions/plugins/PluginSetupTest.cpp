#include "tests/cli/Console.h"
#include "tests/extensions/plugins/PluginRig.h"

#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>

namespace wheelhouse::testing {

class PluginSetupTest : public QObject
{
    Q_OBJECT

    std::optional<PluginRig> m_rig;

    Reply configure(const QByteArray &edits)
    {
        return m_rig->call(u"plugins.configure"_s, json("{\"id\": \"greet\", \"edits\": " + edits + '}'));
    }

    Ran runIn(const QString &folder, const QStringList &arguments)
    {
        const QByteArray path = QFile::encodeName(m_rig->files.path(folder));
        return collect(
            *m_rig->start(arguments, u"wheelhouse"_s, [path] { std::ignore = chdir(path.constData()); }));
    }

    /// An npm tarball whose scripts would all leave the file `marks`.
    QByteArray packed(const QString &name, const QByteArray &dependencies)
    {
        const QString touch = "touch "_L1 + m_rig->files.path(u"marks"_s);
        const QJsonObject package{
            {u"name"_s, name},
            {u"version"_s, u"1.0.0"_s},
            {u"dependencies"_s, json(dependencies)},
            {u"devDependencies"_s, QJsonObject{{u"absent"_s, u"workspace:*"_s}}},
            {u"scripts"_s, QJsonObject{{u"prepare"_s, touch}, {u"postinstall"_s, touch}}}};
        m_rig->files.write(name + "/package/package.json"_L1, toJsonText(package));
        QProcess::execute(u"tar"_s, {u"czf"_s, m_rig->files.path(name + ".tgz"_L1), u"-C"_s,
                                     m_rig->files.path(name), u"package"_s});
        return m_rig->files.read(name + ".tgz"_L1);
    }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->configure(allowPlugins);
    }

    void cleanup() { m_rig.reset(); }

    void settingsAreCheckedAndSecretsKept()
    {
        m_rig->files.write(installedRoot + "/greet/plugin.manifest.json"_L1,
                           "{\"id\": \"greet\", \"name\": \"G\", \"version\": \"1\", \"kind\": \"tool\","
                           "\"config_schema\": {\"type\": \"object\", \"required\": [\"pin\"], "
                           "\"properties\": {\"word\": {\"type\": \"string\", \"default\": \"Hi\"},"
                           "\"count\": {\"type\": \"integer\", \"maximum\": 3}, \"pin\": {\"type\": "
                           "\"string\", \"secret\": true}}},"
                           "\"commands\": [{\"name\": \"say\", \"type\": \"template\", "
                           "\"response_template\": \"{{config.word}} {{config.pin}}\"}]}");
        m_rig->connectLink();
        m_rig->enable(u"greet"_s);
        VERIFY_CONTAINS(m_rig->said(u"plugin.greet.say"_s), "pin: This is required"_L1);
        const Reply refused = configure(R"([{"path": ["count"], "value": 4}])");
        QVERIFY(!refused);
        QCOMPARE(refused.error().details[u"fields"][u"count"], u"Give at most 3."_s);

        VERIFY_OK(
            configure(R"([{"path": "pin", "value": "open-sesame-1234"}, {"path": ["count"], "value": 2}])"));
        m_rig->connectLink();
        QCOMPARE(m_rig->said(u"plugin.greet.say"_s), u"Hi [secret removed]"_s);
        const QJsonValue values = m_rig->plugin(u"greet"_s)[u"settings"][u"values"];
        QCOMPARE(values[u"count"], 2);
        const QJsonValue config = m_rig->must(u"config.get"_s);
        QVERIFY(config[u"issues"].toArray().isEmpty());
        QVERIFY(!(m_rig->files.read(u"config.json"_s) + toJsonText(values) + toJsonText(config))
                     .contains("sesame"));

        VERIFY_OK(configure(
            toJsonText(QJsonArray{json(R"({"path": "word", "value": "Yo"})"),
                                  QJsonObject{{u"path"_s, u"pin"_s}, {u"value"_s, values[u"pin"]}}})));
        QCOMPARE(m_rig->said(u"plugin.greet.say"_s), u"Yo [secret removed]"_s);
    }

    void anEnabledPluginsSkillsJoinTheOthers()
    {
        m_rig->files.write(installedRoot + "/kit/openclaw.plugin.json"_L1,
                           R"({"id": "kit", "skills": ["skills"]})");
        m_rig->files.write(installedRoot + "/kit/index.js"_L1, "module.exports = () => {};");
        m_rig->files.write(installedRoot + "/kit/skills/knots/SKILL.md"_L1,
                           "---\nname: knots\ndescription: Ties.\n---\nTie.");
        m_rig->connectLink();
        QVERIFY(!toJsonText(m_rig->must(u"skills.list"_s)).contains("knots"));
        m_rig->enable(u"kit"_s);
        QVERIFY(toJsonText(m_rig->must(u"skills.list"_s)).contains("knots"));
    }

    void installingFromNpmRunsNoScript()
    {
        QTcpServer registry;
        QVERIFY(registry.listen(QHostAddress::LocalHost));
        const QByteArray address = "http://127.0.0.1:" + QByteArray::number(registry.serverPort());
        m_rig->writePlugin(u"top"_s, u"package"_s);
        QHash<QByteArray, QByteArray> pages{
            {"/top.tgz", packed(u"top"_s, R"({"dep": "1"})")},
            {"/dep.tgz", packed(u"dep"_s, "{}")},
            {"/-/v1/search",
             R"({"objects": [{"package": {"name": "top", "version": "1.0.0", "maintainers": []}}]})"}};
        for (const QString &name : {u"top"_s, u"dep"_s}) {
            const QJsonObject dist{{u"tarball"_s, u"%1/%2.tgz"_s.arg(QString::fromUtf8(address), name)}};
            const QJsonObject version{{u"name"_s, name},
                                      {u"version"_s, u"1.0.0"_s},
                                      {u"hasInstallScript"_s, true},
                                      {u"dist"_s, dist}};
            pages['/' + name.toUtf8()] = toJsonText(
                QJsonObject{{u"name"_s, name}, {u"versions"_s, QJsonObject{{u"1.0.0"_s, version}}}});
        }
        connect(&registry, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = registry.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket, &pages] {
                const QByteArray body = pages.value(socket->readAll().split(' ').value(1).split('?').first());
                socket->write((body.isEmpty() ? "HTTP/1.1 404 No"_ba : "HTTP/1.1 200 OK"_ba)
                              + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size())
                              + "\r\n\r\n" + body);
            });
        });
        const auto restore = qScopeGuard([] { qunsetenv("npm_config_registry"); });
        qunsetenv("NPM_CONFIG_REGISTRY");
        qputenv("npm_config_registry", address);
        m_rig->connectLink();

        QCOMPARE(m_rig->must(u"plugins.searchNpm"_s, {{u"query"_s, u"top"_s}})[u"results"][0][u"name"],
                 u"top"_s);
        QVERIFY(!m_rig->call(u"plugins.stage"_s, {{u"source"_s, u"absent"_s}}));
        const QJsonValue staged = m_rig->must(u"plugins.stage"_s, {{u"source"_s, u"top@1"_s}});
        QVERIFY(m_rig->plugins().isEmpty());
        QCOMPARE(m_rig->events(u"install.progress"_s).last()[u"done"], 4);
        m_rig->must(u"plugins.install"_s, {{u"stageId"_s, staged[u"stageId"]}, {u"enable"_s, true}});
        QCOMPARE(m_rig->said(u"plugin.package.hello"_s), u"hi from top"_s);
        QVERIFY(m_rig->files.has(installedRoot + "/package/node_modules/dep/package.json"_L1));
        QVERIFY(!m_rig->files.has(u"marks"_s));
        QVERIFY(QDir(m_rig->files.path(u"state/plugin-staging"_s)).isEmpty());
    }

    void sourceShowsOnlyThePluginsOwnFiles()
    {
        m_rig->writePlugin(installedRoot, u"p"_s);
        m_rig->connectLink();
        const auto source = [this](const QString &file) {
            return m_rig->call(u"plugins.source"_s, {{u"id"_s, u"p"_s}, {u"file"_s, file}});
        };
        VERIFY_OK(source(u"lib/mark.sh"_s));
        QVERIFY(!source(u"../../../config.json"_s));
    }

    void theCommandLineInstallsAndRemoves()
    {
        m_rig->writePlugin(u"src"_s, u"p"_s);
        const Ran unasked = runIn(u"src"_s, {u"plugins"_s, u"install"_s, u"p"_s});
        QCOMPARE(unasked.status, 1);
        VERIFY_CONTAINS(unasked.errors, "mark.sh"_L1);
        QVERIFY(!m_rig->files.has(installedRoot + "/p"_L1));

        Console console(*m_rig, {u"plugins"_s, u"install"_s, m_rig->files.path(u"src/p"_s)});
        QVERIFY(console.shows(u"[y/N]"_s));
        console.type("y\n");
        QCOMPARE(console.status(), 0);
        QCOMPARE(runIn(u"src"_s, {u"plugins"_s, u"install"_s, u"./p"_s, u"--yes"_s}).status, 0);
        const auto listed = [this] {
            return runCli(*m_rig, {u"plugins"_s, u"list"_s, u"--json"_s}).parsed();
        };
        QCOMPARE(listed()[0][u"enabled"], true);
        QCOMPARE(runCli(*m_rig, {u"tools"_s, u"call"_s, u"plugin.p.hello"_s}).output, u"hi from src\n"_s);
        QCOMPARE(runCli(*m_rig, {u"plugins"_s, u"disable"_s, u"p"_s}).status, 0);
        QCOMPARE(listed()[0][u"enabled"], false);
        QCOMPARE(runCli(*m_rig, {u"plugins"_s, u"enable"_s, u"p"_s}).status, 0);
        QCOMPARE(listed()[0][u"enabled"], true);
        QCOMPARE(runCli(*m_rig, {u"plugins"_s, u"remove"_s, u"p"_s}).status, 0);
        QCOMPARE(listed(), QJsonArray());
        QVERIFY(m_rig->files.has(u"src/p/lib/mark.sh"_s));
    }

    void theCommandLineAddsAServer()
    {
        const Ran added = runCli(*m_rig, {u"plugins"_s, u"add-server"_s, u"lab"_s, u"--env"_s,
                                          u"LAB_TOKEN=open-sesame-1234"_s, u"--command"_s,
                                          u"node --no-warnings \"%1\""_s.arg(QString::fromUtf8(labServer))});
        VERIFY_CONTAINS(added.output + added.errors, "lab__repeat"_L1);
        QVERIFY(!m_rig->files.read(u"config.json"_s).contains("sesame"));
        QCOMPARE(runCli(*m_rig, {u"plugins"_s, u"remove"_s, u"lab"_s}).status, 0);
        QVERIFY(!m_rig->files.read(u"config.json"_s).contains("lab-server"));
    }

    void workovasSpellingsWorkInAProject()
    {
        m_rig->writePlugin(u"site/.agents/plugins"_s, u"p"_s);
        m_rig->files.write(u"site/bad/plugin.manifest.json"_s,
                           R"({"id": "b", "name": "B", "version": "1", "kind": "toy"})");
        VERIFY_CONTAINS(runIn(u"site"_s, {u"plugin:list"_s}).output, "plugin_p_hello"_L1);
        VERIFY_CONTAINS(runIn(u"site"_s, {u"plugin:info"_s, u"--input"_s, uR"({"pluginId": "p"})"_s}).output,
                        "mark.sh"_L1);
        QCOMPARE(
            runIn(u"site"_s, {u"plugin:validate"_s, u"--input"_s, u"{\"path\": \".agents/plugins/p\"}"_s})
                .status,
            0);
        const Ran bad = runIn(u"site"_s, {u"plugin:validate"_s, u"--input"_s, uR"({"path": "bad"})"_s});
        QCOMPARE(bad.status, 1);
        VERIFY_CONTAINS(bad.errors, "kind"_L1);
        VERIFY_CONTAINS(runIn(u"site"_s, {u"plugins"_s, u"remove"_s, u"p"_s}).errors,
                        "leaves its files alone"_L1);
    }
};

const Registered<PluginSetupTest> pluginSetupTest;

} // namespace wheelhouse::testing

#include "PluginSetupTest.moc"
