#include "core/policy/LineJudge.h"
#include "tests/policy/PolicyRig.h"

namespace wheelhouse::testing {

class DefaultsTest : public QObject
{
    Q_OBJECT

    PolicyRig m_project;

private slots:
    void initTestCase()
    {
        m_project.write(u".git/HEAD"_s);
        m_project.link(u"inner-link"_s, u"src"_s);
        m_project.link(u"outer-link"_s, m_project.scratch.path(u"outside"_s));
    }

    void withoutRules_data()
    {
        addLineColumns();
        addLineRows(u"defaults"_s);
    }

    void withoutRules()
    {
        QFETCH(const QString, line);
        QFETCH(const Decision, expected);
        VERIFY_DECISION(m_project.run(line), expected);
    }

    void gitAsksWhereItWouldFindARepositoryAboveTheWorkspace()
    {
        VERIFY_DECISION(PolicyRig().run(u"git log -p"_s), Decision::Ask);
    }

    void aWorkingFolderOutsideTheWorkspaceAsks()
    {
        const PolicyRig rig;
        const RunsCommand run{u"ls"_s, rig.scratch.path(u"outside"_s)};
        VERIFY_DECISION(rig.policy().decide(rig.request(u"exec"_s, {run})), Decision::Ask);
    }

    void execSettings_data()
    {
        using enum Decision;
        QTest::addColumn<ExecSecurity>("security");
        QTest::addColumn<ExecAsk>("ask");
        QTest::addColumn<QList<Decision>>("expected");
        QTest::newRow("default") << ExecSecurity::Allowlist << ExecAsk::OnMiss
                                 << QList{Allow, Ask, Ask, Ask, Deny};
        QTest::newRow("never ask") << ExecSecurity::Allowlist << ExecAsk::Off
                                   << QList{Allow, Deny, Deny, Ask, Deny};
        QTest::newRow("always ask") << ExecSecurity::Full << ExecAsk::Always
                                    << QList{Ask, Ask, Ask, Ask, Deny};
        QTest::newRow("full") << ExecSecurity::Full << ExecAsk::Off << QList{Allow, Allow, Ask, Ask, Deny};
        QTest::newRow("deny") << ExecSecurity::Deny << ExecAsk::OnMiss << QList{Deny, Deny, Deny, Deny, Deny};
    }

    void execSettings()
    {
        QFETCH(const ExecSecurity, security);
        QFETCH(const ExecAsk, ask);
        QFETCH(const QList<Decision>, expected);
        PolicyRig rig;
        rig.useSampleRules();
        rig.settings.security = security;
        rig.settings.ask = ask;
        const QStringList lines{u"npm test"_s, u"make $X > out"_s, u"$X x"_s, u"git push"_s, u"rm x"_s};
        for (qsizetype index = 0; index < lines.size(); ++index) {
            VERIFY_DECISION(rig.run(lines[index]), expected[index]);
            for (const ExecSecurity ownSecurity :
                 {ExecSecurity::Full, ExecSecurity::Allowlist, ExecSecurity::Deny}) {
                for (const ExecAsk ownAsk : {ExecAsk::Off, ExecAsk::OnMiss, ExecAsk::Always}) {
                    const RunsCommand run{lines[index], rig.workspace, ownSecurity, ownAsk};
                    QVERIFY2(rig.policy().decide(rig.request(u"exec"_s, {run})).decision >= expected[index],
                             "A call's own arguments only tighten.");
                }
            }
        }
    }

    void fullSecurityRunsAnythingButReachesNoOwnFile()
    {
        PolicyRig rig;
        rig.settings.security = ExecSecurity::Full;
        VERIFY_DECISION(rig.run(u"$X | sh; echo $((1 + 1)) > /tmp/out"_s), Decision::Allow);
        VERIFY_DECISION(rig.run(u"cat ../secrets.json"_s), Decision::Ask);
        VERIFY_DECISION(rig.run(u"echo {} > "_s + rig.locations.configFile), Decision::Ask);
        VERIFY_DECISION(rig.run(u"cp $X "_s + rig.locations.configFile), Decision::Ask);
    }

    void elevatedModeIsOffAndProcessInputAsks()
    {
        const PolicyRig rig;
        const RunsCommand elevated{.line = u"ls"_s, .workdir = rig.workspace, .elevated = true};
        VERIFY_DECISION(rig.policy().decide(rig.request(u"exec"_s, {elevated})), Decision::Deny);
        VERIFY_DECISION(rig.policy().decide(rig.request(u"process"_s, {WritesToProcess{u"cat"_s, u"x"_s}})),
                        Decision::Ask);
        VERIFY_DECISION(rig.policy().decide(rig.request(u"process"_s, {})), Decision::Allow);
    }

    void aLineOnlyReadsIfNoRuleOrSettingHelpedIt()
    {
        PolicyRig rig;
        rig.allow({u"make"_s, u"xargs *"_s});
        QVERIFY(rig.run(u"cd . && timeout 5 ls | wc -l"_s).onlyReads);
        for (const QString &line : {u"ls; make"_s, u"nice make"_s, u"ls | xargs make"_s, u"ls; rm x"_s})
            QVERIFY2(!rig.run(line).onlyReads, qPrintable(line));
        rig.settings.security = ExecSecurity::Full;
        QVERIFY(!rig.run(u"ls"_s).onlyReads);
    }

    void linesPastALimitAreRefusedWithTheReason()
    {
        PolicyRig rig;
        rig.settings.security = ExecSecurity::Full;
        const auto nested = [](const QString &open, const QString &close, int depth) {
            return open.repeated(depth) + u"ls"_s + close.repeated(depth);
        };
        for (const QString &line : {u"ls "_s + QString(longestLine, u'x'), nested(u"( "_s, u" )"_s, 25),
                                    nested(u"echo $("_s, u")"_s, 25), nested(u"echo $("_s, u")"_s, 8000),
                                    nested(u"nice "_s, {}, 10'000), nested(u"eval "_s, {}, 25),
                                    u"ls|"_s.repeated(4001), u"<<a "_s.repeated(4001)}) {
            const Verdict verdict = rig.run(line);
            VERIFY_DECISION(verdict, Decision::Deny);
            VERIFY_CONTAINS(verdict.reasons.first(), "than the limit of"_L1);
        }
        VERIFY_DECISION(rig.run(nested(u"( "_s, u" )"_s, 24)), Decision::Allow);
    }

    void aLineThatTheParserWouldReadOverAndOverIsRefused()
    {
        for (const QString &piece : {u"a=("_s, u"$["_s})
            VERIFY_CONTAINS(PolicyRig().run(piece.repeated(5000)).reasons.join(u' '), "too tangled"_L1);
    }

    void longLinesBelowTheLimitsAreJudged()
    {
        const PolicyRig rig;
        VERIFY_DECISION(rig.run(u"ls && "_s.repeated(10'000) + u"ls"_s), Decision::Allow);
        VERIFY_DECISION(rig.run(u"ls | "_s.repeated(4000) + u"make"_s), Decision::Ask);
        const QString paragraphs = (u"word "_s.repeated(60) + u'\n').repeated(200);
        VERIFY_DECISION(rig.run(u"cat <<'E'\n%1E"_s.arg(paragraphs)), Decision::Allow);
        const Verdict wandering = rig.run(u"cd a; "_s.repeated(5000));
        VERIFY_DECISION(wandering, Decision::Ask);
        VERIFY_CONTAINS(wandering.reasons.first(), "too often"_L1);
        for (int length = 1000; length < 1030; ++length)
            QVERIFY(rig.run(u"cat <<%1\nx\n%1"_s.arg(QString(length, u'E'))).decision != Decision::Deny);
    }
};

const Registered<DefaultsTest> defaultsTest;

} // namespace wheelhouse::testing

#include "DefaultsTest.moc"
