#include "tests/policy/PolicyRig.h"

namespace wheelhouse::testing {

class GrantsTest : public QObject
{
    Q_OBJECT

private slots:
    void choices_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *line, const char *expected) {
            QTest::newRow(line) << QString::fromUtf8(line) << QString::fromUtf8(expected);
        };
        row("cd src && npm run build 2>&1", "npm run build | subcommand: npm run * | program: npm *");
        row("git add . && rm -r out",
            "git add ., rm -r out | subcommand: git add *, rm -r out | program: git *, rm *");
        row("timeout 9 sh -c 'make all'", "make all | program: make *");
        row("rm *", "rm '*' | program: rm *");
        row("CI=1 make", "CI=1 make | program: CI=1 make *");
        row("python3.12 -c 'print(1)'", "python3.12 -c 'print(1)'");
        row("bash build.sh", "bash build.sh");
        row("sudo make", "sudo make");
        row("npm exec tsc", "npm exec tsc");
        row("git config user.name x", "git config user.name x");
        row("docker ps", "docker ps | subcommand: docker ps *");
        row("find . -delete", "find . -delete");
        row("ls | xargs rm", "xargs rm");
        row("make $X", "");
        row("cat notes.txt | bash", "");
        row("cat notes.txt | python3", "");
        row("cat notes.txt | python3 -u", "");
        row("cat notes.txt | sudo python3 -", "");
        row("make && git push", "");
    }

    void choices()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        PolicyRig rig;
        rig.ask({u"git push *"_s});
        const Verdict verdict = rig.run(line);
        VERIFY_DECISION(verdict, Decision::Ask);
        QString offered = patternsOf(verdict.always).join(", "_L1);
        for (const WiderChoice &choice : verdict.wider)
            offered += u" | %1: %2"_s.arg(nameOf(choice.width), patternsOf(choice.grants).join(", "_L1));
        QCOMPARE(offered, expected);
    }

    void anExactGrantCoversNoMore()
    {
        PolicyRig rig;
        rig.grants = rig.run(u"rm *"_s).always;
        const Verdict verdict = rig.run(u"rm *"_s);
        VERIFY_DECISION(verdict, Decision::Allow);
        QCOMPARE(verdict.parts[0].rule, rig.grants[0].pattern);
        QCOMPARE(verdict.parts[0].source, grantSource);
        VERIFY_DECISION(rig.run(u"rm -r src"_s), Decision::Ask);
        rig.workspace = rig.scratch.path(u"outside"_s);
        VERIFY_DECISION(rig.run(u"rm *"_s), Decision::Ask);
    }

    void aGrantYieldsToRules()
    {
        PolicyRig rig;
        rig.grants = rig.run(u"make"_s).always;
        rig.ask({u"make *"_s});
        VERIFY_DECISION(rig.run(u"make"_s), Decision::Ask);
    }

    void aChangedScriptAsksAgain_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("file");
        QTest::newRow("npm") << u"npm test"_s << u"package.json"_s;
        QTest::newRow("npm, further down") << u"cd src && npm test"_s << u"package.json"_s;
        QTest::newRow("make") << u"make -C src"_s << u"src/Makefile"_s;
        QTest::newRow("program") << u"./build.sh all"_s << u"build.sh"_s;
        QTest::newRow("interpreter") << u"python3 -W ignore check.py"_s << u"check.py"_s;
        QTest::newRow("wrapped") << u"sudo bash build.sh"_s << u"build.sh"_s;
    }

    void aChangedScriptAsksAgain()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, file);
        PolicyRig rig;
        rig.write(file, "{\"scripts\": {\"test\": \"one\"}}");
        rig.grants = rig.run(line).always;
        VERIFY_DECISION(rig.run(line), Decision::Allow);

        rig.write(file, "{\"scripts\": {\"test\": \"two\"}}");
        const Verdict verdict = rig.run(line);
        VERIFY_DECISION(verdict, Decision::Ask);
        VERIFY_CONTAINS(verdict.reasons.first(), "has changed"_L1);
        rig.grants = verdict.always;
        VERIFY_DECISION(rig.run(line), Decision::Allow);
    }

    void aNewVersionNumberIsNoNewScript()
    {
        PolicyRig rig;
        rig.write(u"package.json"_s, "{\"version\": \"1\", \"scripts\": {\"test\": \"one\"}}");
        rig.grants = rig.run(u"npm test"_s).always;
        rig.write(u"package.json"_s, "{\"version\": \"2\", \"scripts\": {\"test\": \"one\"}}");
        VERIFY_DECISION(rig.run(u"npm test"_s), Decision::Allow);
    }

    void grantsSurviveJson()
    {
        const Grant grant{Grant::Kind::WritePath, u"/a b"_s, u"/w"_s, u"abc"_s};
        QCOMPARE(grantFromJson(toJson(grant)), grant);
    }
};

const Registered<GrantsTest> grantsTest;

} // namespace wheelhouse::testing

#include "GrantsTest.moc"
