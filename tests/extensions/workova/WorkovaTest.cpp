#include "core/extensions/plugins/Formats.h"
#include "tests/support/Testing.h"

#include <QSignalSpy>

namespace wheelhouse::testing {

class WorkovaTest : public QObject
{
    Q_OBJECT

    Plugin readText(const QByteArray &text) const
    {
        m_files->write(u"greeter/plugin.manifest.json"_s, text);
        return *readWorkovaPlugin(m_files->path(u"greeter"_s));
    }

    /// A later member replaces one of the usual ones.
    Plugin read(const QByteArray &members) const
    {
        return readText(R"({"id": "greeter", "name": "问候工具", "version": "1.0.0", "kind": "tool", )"
                        + members + '}');
    }

    void open(const QByteArray &members, const QByteArray &config = "{}")
    {
        const Plugin plugin = read(members);
        QCOMPARE(plugin.problem, QString());
        m_runner = openWorkovaPlugin(plugin, {.config = json(config), .environment = childEnvironment({})});
    }

    Task<Result<ToolResult>> begin(const QString &tool, const QByteArray &arguments,
                                   const std::stop_token &stop)
    {
        return m_runner->call(tool, json(arguments), {.workspace = m_files->path(u"work"_s), .stop = stop});
    }

    QString outcome(const QString &tool, const QByteArray &arguments = "{}")
    {
        const Result<ToolResult> result = await(begin(tool, arguments, {}));
        if (!result)
            return u"breakdown: "_s + result.error().message;
        return result->isError ? u"error: "_s + result->text : result->text;
    }

    std::optional<Scratch> m_files;
    std::unique_ptr<PluginRunner> m_runner;

private slots:
    void init() { m_files.emplace().write(u"work/notes.txt"_s, "mine"); }
    void cleanup() { m_runner.reset(); }

    void passesOverOtherFolders() { QVERIFY(!readWorkovaPlugin(m_files->path(u"work"_s))); }

    void answersAndListsTheWorkspace()
    {
        open(R"("commands": [{"name": "hello", "type": "response", "response": "你好 {{config.x}}"},
            {"name": "list-files", "type": "process", "program": "bash", "args": ["-c", "ls -la"],
             "timeout_seconds": 60}])");
        QCOMPARE(outcome(u"hello"_s), u"你好 {{config.x}}");
        VERIFY_CONTAINS(outcome(u"list-files"_s), u"notes.txt");
        QCOMPARE(await(m_runner->listTools({}))->last().runs, u"bash -c 'ls -la'");
        QVERIFY(!m_runner->isRunning());
    }

    void fillsATemplateOnce()
    {
        open(R"("commands": [{"name": "hello", "type": "template", "response_template":
            "{% raw %}{{config.welcome_text}}|{{ config.n }}|{{config.unset}}|{{other}}{% endraw %}"}])",
             R"({"welcome_text": "早 {{config.n}}", "n": 3})");
        QCOMPARE(outcome(u"hello"_s), u"早 {{config.n}}|3||{{other}}");
    }

    void readsSettingsInOrderAndFindsSecrets()
    {
        const Plugin plugin =
            read(R"("permissions": ["network"], "config_schema": {"type": "object", "properties": {
            "welcome_text": {"type": "string"}, "api_key": {"type": "string", "secret": true},
            "bot": {"properties": {"token": {"widget": "password"}}}}})");
        QCOMPARE(plugin.secretKeys, (QStringList{u"api_key"_s, u"bot.token"_s}));
        QCOMPARE(plugin.asksFor, QStringList{u"network"_s});
        VERIFY_OK(parseJsonObject(plugin.configSchema));
        QVERIFY(plugin.configSchema.indexOf("welcome_text") < plugin.configSchema.indexOf("api_key"));
    }

    void readsAManifestAsPeopleSaveIt()
    {
        const Plugin plugin =
            readText("\xEF\xBB\xBF{\r\n// Mine\r\n\"id\": \"a\", \"name\": \"A\", \"version\": 2,\r\n"
                     R"("kind": "Tool", "description": null, "config_schema": {}, "commands": [)"
                     R"({"name": "n", "type": "Process", "program": "seq", "args": [3],},],})");
        QCOMPARE(plugin.problem, QString());
        QCOMPARE(plugin.version, u"2");
        QCOMPARE(plugin.runs, QStringList{u"seq 3"_s});
    }

    void namesEachMistake_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *members, const char *message) {
            QTest::newRow(message) << QByteArray(members) << QString::fromUtf8(message);
        };
        row("\n\n\"commands\": [}", "Line 3: ");
        row(R"("kind": "widget")", "kind: Write tool, channel or skill.");
        row(R"("id": "../up")", "id: Use up to 100 letters");
        row(R"("version": null)", "version: This is required.");
        row(R"("commands": {})", "commands: Write a list");
        row(R"("commands": ["hello"])", "commands[0]: Write an object");
        row(R"("commands": [{"name": "a", "type": "shell"}])", "commands[0].type: Write response, template");
        row(R"("commands": [{"name": "a", "type": "process"}])", "commands[0].program: This is required.");
        row(R"("commands": [{"name": "a", "type": "stdio", "program": "x", "timeout_seconds": -1}])",
            "commands[0].timeout_seconds: Write a number");
        row(R"("commands": [{"name": "a", "type": "response", "response": "1"}, {"name": "a"}])",
            "commands[1].name: Another command is named a.");
        row(R"("kind": "channel")", "entrypoints.channel: Name the channel's program");
        row(R"("kind": "skill")", "needs a SKILL.md");
    }

    void namesEachMistake()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, message);
        const Plugin plugin = read(members);
        VERIFY_CONTAINS(plugin.problem, message);
        QCOMPARE(plugin.id, u"greeter");
        QVERIFY(plugin.tools->isEmpty());
    }

    void runsNothingWithoutItsRequiredSettings()
    {
        open(R"("commands": [{"name": "go", "type": "process", "program": "touch", "args": ["ran"],
            "required_config": ["key", "empty", "off"]}])",
             R"({"empty": "", "off": false})");
        VERIFY_CONTAINS(outcome(u"go"_s), u"error: This command needs settings that are empty: key, empty. ");
        QVERIFY(!m_files->has(u"work/ran"_s));
    }

    void runsItsOwnScriptAndNotTheWorkspaces()
    {
        m_files->write(u"greeter/go.sh"_s, "cat \"$WHEELHOUSE_WORKSPACE/notes.txt\"");
        m_files->write(u"work/go.sh"_s, "echo planted");
        m_files->write(u"greeter/tool.js"_s, "console.log('own')");
        m_files->write(u"work/tool.js"_s, "console.log('planted')");
        open(R"("commands": [{"name": "a", "type": "process", "program": "bash", "args": ["go.sh"]},
            {"name": "b", "type": "process", "program": "bash", "args": ["-c", "true && . ./go.sh"]},
            {"name": "c", "type": "process", "program": "node", "args": ["tool"]}])");
        QCOMPARE(outcome(u"c"_s), u"own\n");
        QCOMPARE(outcome(u"a"_s), u"mine");
        QCOMPARE(outcome(u"b"_s), u"mine");
    }

    void tellsFailureFromBreakdown()
    {
        open(R"("commands": [
            {"name": "fail", "type": "process", "program": "bash", "args": ["-c", "cat; printf no >&2; exit 4"]},
            {"name": "flood", "type": "process", "program": "yes"},
            {"name": "hang", "type": "process", "program": "tail", "args": ["-f", "/dev/null"], "timeout_seconds": 0.02},
            {"name": "wait", "type": "process", "program": "tail", "args": ["-f", "/dev/null"]}])");
        const QSignalSpy breakdowns(m_runner.get(), &PluginRunner::brokeDown);
        QCOMPARE(outcome(u"fail"_s), u"error: no\n[exit code 4]");
        VERIFY_CONTAINS(outcome(u"flood"_s), u"breakdown: It flooded");
        VERIFY_CONTAINS(outcome(u"hang"_s), u"breakdown: It did not answer within 0.02 seconds");
        const std::stop_source stop;
        auto waiting = begin(u"wait"_s, "{}", stop.get_token());
        stop.request_stop();
        QCOMPARE(await(std::move(waiting)).error().code, ErrorCode::Interrupted);
        QCOMPARE(breakdowns.size(), 2);
    }

    void speaksJsonLinesToAStdioCommand()
    {
        m_files->write(u"greeter/main.js"_s, R"(require('readline').createInterface({input: process.stdin})
            .on('line', (line) => {
                const {id, method, params, config} = JSON.parse(line);
                if (method === '$/cancel') console.error(`cancelled ${params.id}`);
                else if (!params.name) console.log(JSON.stringify({id, error: 'Whom?'}));
                else console.log(JSON.stringify({id, result: `${method}: ${config.word}, ${params.name}`}));
            });)");
        open(R"("commands": [{"name": "greet", "type": "stdio", "program": "node", "args": ["main.js"],
            "input_schema": {"type": "object", "properties": {"name": {"type": "string"}}}}])",
             R"({"word": "Hi"})");
        QVERIFY(await(m_runner->listTools({}))->first().parameters.contains("name"));
        QVERIFY(!m_runner->isRunning());
        QCOMPARE(outcome(u"greet"_s, R"({"name": "you"})"), u"greet: Hi, you");
        QCOMPARE(outcome(u"greet"_s), u"error: Whom?");

        const QSignalSpy log(m_runner.get(), &PluginRunner::logged);
        const std::stop_source stop;
        auto waiting = begin(u"greet"_s, R"({"name": "late"})", stop.get_token());
        stop.request_stop();
        std::ignore = await(std::move(waiting));
        QVERIFY(waitUntil([&log] { return log.contains(QVariantList{u"cancelled 3"_s}); }));
    }

    void makesToolsOfAChannel()
    {
        m_files->write(u"greeter/channel.js"_s, R"(const messages = [];
            const operations = {
                validate: () => ({ok: true}),
                send: ({to, text}) => ({id: String(messages.push({chat: to, text}))}),
                receive: () => ({messages}),
            };
            require('readline').createInterface({input: process.stdin}).on('line', (line) => {
                const {id, method, params} = JSON.parse(line);
                console.log(JSON.stringify({id, result: operations[method](params)}));
            });)");
        open(R"("kind": "channel", "entrypoints": {"channel": {"program": "node", "args": ["channel.js"]}})");
        QCOMPARE(outcome(u"validate"_s), uR"({"ok":true})");
        QCOMPARE(outcome(u"send"_s, R"({"to": "team", "text": "Hi"})"), uR"({"id":"1"})");
        QCOMPARE(outcome(u"receive"_s), uR"({"messages":[{"chat":"team","text":"Hi"}]})");
    }

    void findsTheSkillsOfASkillPlugin()
    {
        m_files->write(u"greeter/skills/greet/SKILL.md"_s, "---\nname: greet\n---\n");
        QCOMPARE(read(R"("kind": "skill")").skillFolders, QStringList{m_files->path(u"greeter/skills"_s)});
    }
};

const Registered<WorkovaTest> workovaTest;

} // namespace wheelhouse::testing

#include "WorkovaTest.moc"
