#include "tests/cli/Console.h"

namespace wheelhouse::testing {

class CommandsTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    Ran run(const QString &line, const QByteArray &input = {}) const
    {
        return runCli(*m_rig, line.split(u'|', Qt::SkipEmptyParts), input);
    }

private slots:
    void init() { m_rig.emplace(); }
    void cleanup() { m_rig.reset(); }

    void withNoDisplayItNamesTheTerminalCommands()
    {
        const Ran ran = run({});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, u"wheelhouse onboard");
    }

    void mistakesOnTheLineExitWithTwo_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("agent") << "--message is required.\nSee `wheelhouse agent --help`.";
        QTest::newRow("tools") << "Subcommands";
        QTest::newRow("tools|call") << "NAME is required.";
        QTest::newRow("nonsense") << "There is no command \"nonsense\".\n";
        QTest::newRow("tools|cal") << R"(Did you mean "call"?)";
        QTest::newRow("agent|--mesage|hi") << R"(There is no option "--mesage". Did you mean "--message"?)";
        QTest::newRow("agent|-m|hi|there") << R"("there" is one argument too many.)";
        QTest::newRow("agent|-m") << "-m needs a value.";
        QTest::newRow("agent|-m|a|--message=b") << "--message may be given only once.";
        QTest::newRow("import|openclaw|--yes=false") << "--yes takes no value.";
    }

    void mistakesOnTheLineExitWithTwo()
    {
        QFETCH(QString, expected);
        const Ran ran = run(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.errors, expected);
    }

    void callsAToolThroughTheGate()
    {
        m_rig->files.write(u"work/a.txt"_s, "inside");
        m_rig->files.write(u"b.txt"_s, "private words");
        const Ran inside = run(uR"(tools|call|read_file|--input|{"path": "a.txt",}|--json)"_s);
        QCOMPARE(inside.status, 0);
        QCOMPARE(inside.parsed()[u"isError"], false);
        VERIFY_CONTAINS(inside.parsed()[u"text"].toString(), u"inside");

        const Ran outside = run(uR"(tools|call|read_file|--input|{"path": "../b.txt"}|--json)"_s);
        QCOMPARE(outside.status, 1);
        QCOMPARE(outside.parsed()[u"isError"], true);
        QVERIFY(!(outside.output + outside.errors).contains(u"private words"));

        VERIFY_CONTAINS(run(u"tools|call|read_file|--input|[1"_s).errors, u"JSON object");
        const QStringList log = run(u"logs|--filter|tools"_s).output.split(u'\n');
        VERIFY_CONTAINS(log.value(0), u"done");
        VERIFY_CONTAINS(log.value(1), u"denied");
    }

    void filtersTheLogByStateAndTime()
    {
        QCOMPARE(run(u"tools|call|read_file|--input|{path: 'absent'}"_s).status, 1);
        QCOMPARE(run(u"tools|call|list_dir|--input|{path: '.'}"_s).status, 0);
        const auto lines = [this](const QString &options) {
            return run(u"logs|"_s + options).output.split(u'\n', Qt::SkipEmptyParts);
        };
        const QString before = QDate::currentDate().addDays(-2).toString(Qt::ISODate);
        const QString after = QDate::currentDate().addDays(2).toString(Qt::ISODate);
        QCOMPARE(lines(u"--since|%1|--until|%2"_s.arg(before, after)).size(), 2);
        QCOMPARE(lines(u"--since|"_s + after), QStringList());
        QCOMPARE(lines(u"--until|"_s + before), QStringList());
        VERIFY_CONTAINS(lines(u"--state|failed|-n|1"_s).value(0), u"absent");
        VERIFY_CONTAINS(run(u"logs|--since|lately"_s).errors, u"not a time");
        VERIFY_CONTAINS(run(u"logs|--state|broken"_s).errors, u"failed");
    }

    void followsTheLog()
    {
        m_rig->startGateway();
        QCOMPARE(run(u"tools|call|exec|--input|{command: 'echo earlier'}"_s).status, 0);
        Console console(*m_rig, {u"logs"_s, u"--follow"_s});
        QVERIFY(console.shows(u"echo earlier"_s));
        QCOMPARE(run(u"tools|call|exec|--input|{command: 'echo later'}"_s).status, 0);
        QVERIFY(console.shows(u"echo later"_s));
        console.process->terminate();
        QCOMPARE(console.status(), 0);
    }

    void aFollowerGivesWayToAGatewayAndGoesOn()
    {
        QCOMPARE(run(u"tools|call|exec|--input|{command: 'echo earlier'}"_s).status, 0);
        Console console(*m_rig, {u"logs"_s, u"--follow"_s});
        QVERIFY(console.shows(u"echo earlier"_s));
        m_rig->startGateway();
        QVERIFY(waitUntil([&] {
            std::ignore = run(u"tools|call|exec|--input|{command: 'echo later'}"_s);
            return console.shows({}) && console.screen().contains(u"echo later");
        }));
        console.process->terminate();
        QCOMPARE(console.status(), 0);
    }

    void aHostThatIsDoneDoesNotWaitForAFollower()
    {
        m_rig->model.callTool(u"list_dir"_s, u"{}"_s);
        m_rig->model.hold();
        const std::unique_ptr<QProcess> agent = m_rig->start({u"agent"_s, u"-m"_s, u"go"_s});
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        Console console(*m_rig, {u"logs"_s, u"--follow"_s});
        QVERIFY(console.shows(u"list_dir"_s));
        m_rig->model.feed(u"done"_s);
        m_rig->model.release();
        QCOMPARE(collect(*agent).status, 0);
        console.process->terminate();
        QCOMPARE(console.status(), 0);
    }

    void aCommandThatYieldedFinishesAndOneInTheBackgroundIsReported()
    {
        m_rig->configure(trustAll);
        QCOMPARE(run(u"tools|call|exec|--input|{command: 'sleep 0.3; touch done', yieldMs: 1}"_s).status, 0);
        QVERIFY(m_rig->files.has(u"work/done"_s));
        VERIFY_CONTAINS(run(u"tools|call|exec|--input|{command: 'sleep 600', background: true}"_s).errors,
                        u"keep it: sleep 600");
    }

    void theStoredTokenIsMaskedWithNoGatewayRunning()
    {
        m_rig->files.write(u"state/gateway.token"_s, "0123456789abcdef\n");
        m_rig->files.write(u"work/a.txt"_s, "0123456789abcdef");
        VERIFY_CONTAINS(run(u"tools|call|read_file|--input|{path: 'a.txt'}"_s).output, u"[secret removed]");
    }

    void checksPolicyWithoutRunning()
    {
        const Ran asked = run(u"policy|check|--command|ls && touch made|--json"_s);
        QCOMPARE(asked.status, 0);
        QCOMPARE(asked.parsed()[u"decision"], u"ask"_s);
        QVERIFY(!m_rig->files.has(u"work/made"_s));
        QCOMPARE(run(u"policy|check|--tool|Read|--json"_s).parsed()[u"decision"], u"allow"_s);
    }

    void onboardsFromOptions()
    {
        QFile::remove(m_rig->locations.configFile);
        m_rig->model.requireKey(u"the-right-key-0123"_s);
        const QString line = u"onboard|--provider|custom|--key-stdin|--base-url|"_s + m_rig->model.baseUrl();
        QCOMPARE(run(line, "wrong\n").status, 1);
        QVERIFY(!m_rig->files.has(u"config.json"_s));

        VERIFY_CONTAINS(run(line, "the-right-key-0123\r\n").output, u"custom/scripted");
        QVERIFY(!m_rig->files.read(u"config.json"_s).contains("right-key"));
        m_rig->model.reply(u"hello"_s);
        QCOMPARE(run(u"agent|-m|hi"_s).output, u"hello\n"_s);
    }

    void onboardsAtTheTerminal()
    {
        QFile::remove(m_rig->locations.configFile);
        m_rig->model.requireKey(u"the-right-key-0123"_s);
        Console console(*m_rig, {u"onboard"_s, u"--provider"_s, u"custom"_s});
        QVERIFY(console.shows(u"address"_s));
        console.type(m_rig->model.baseUrl().toUtf8());
        QVERIFY(console.shows(u"API key"_s));
        console.type("the-right-key-0123");
        QVERIFY(console.shows(u"Number or name"_s));
        console.type("2");
        QCOMPARE(console.status(), 0);
        QVERIFY(!console.screen().contains(u"right-key"));
        QCOMPARE(run(u"policy|check|--command|ls|--json"_s).parsed()[u"decision"], u"ask"_s);
    }
};

const Registered<CommandsTest> commandsTest;

} // namespace wheelhouse::testing

#include "CommandsTest.moc"
