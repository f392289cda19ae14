#include "tests/cli/Console.h"

#include <QDir>

namespace wheelhouse::testing {

class AgentListCommandsTest : public QObject
{
    Q_OBJECT

    static Ran agents(const Rig &rig, const QString &words)
    {
        return runCli(rig, QProcess::splitCommand(u"agents "_s + words));
    }

private slots:
    void anAddedAgentAnswersAndCanBeDeleted()
    {
        Rig rig;
        VERIFY_CONTAINS(agents(rig, uR"(add "Site Coder" --template coder --model test/other)"_s).output,
                        u"--session agent:site-coder:main");
        rig.model.reply(u"Ready."_s);
        QCOMPARE(
            runCli(rig, {u"agent"_s, u"--session"_s, u"agent:site-coder:main"_s, u"-m"_s, u"Hi"_s}).output,
            u"Ready.\n");
        QCOMPARE(rig.model.requests().at(0)[u"model"], u"other"_s);

        VERIFY_CONTAINS(agents(rig, u"list"_s).output, u"main (default)");
        QCOMPARE(agents(rig, u"default site-coder"_s).status, 0);
        QCOMPARE(agents(rig, u"list --json"_s).parsed()[u"defaultId"], u"site-coder"_s);

        VERIFY_CONTAINS(agents(rig, u"delete site-coder"_s).output,
                        u"Its sessions stay, and so does its workspace");
        QVERIFY(rig.files.has(u"state/workspace-site-coder/AGENTS.md"_s));
        QCOMPARE(agents(rig, u"list --json"_s).parsed()[u"agents"].toArray().size(), 1);
    }

    void aRelativeWorkspaceStartsWhereTheCommandRuns()
    {
        const Rig rig;
        const QString before = QDir::currentPath();
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        rig.files.write(u"project/readme"_s, "");
        QDir::setCurrent(rig.files.path(u"project"_s));
        QCOMPARE(agents(rig, u"add Twin --copy main --workspace . --json"_s).parsed()[u"workspace"],
                 rig.files.path(u"project"_s));
    }

    void mistakesNameTheRemedy_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("advice");
        QTest::newRow("template") << u"add A --template poet"_s << u"assistant, coder"_s;
        QTest::newRow("copy and template") << u"add A --copy main --template coder"_s << u"Leave out"_s;
        QTest::newRow("unknown agent") << u"delete nobody"_s << u"use one of: main"_s;
        QTest::newRow("last agent") << u"delete main"_s << u"Add another one first"_s;
    }

    void mistakesNameTheRemedy()
    {
        QFETCH(QString, words);
        QFETCH(QString, advice);
        const Ran ran = agents(Rig(), words);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, advice);
    }
};

const Registered<AgentListCommandsTest> agentListCommandsTest;

} // namespace wheelhouse::testing

#include "AgentListCommandsTest.moc"
