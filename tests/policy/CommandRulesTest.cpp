#include "tests/policy/PolicyRig.h"

namespace wheelhouse::testing {

class CommandRulesTest : public QObject
{
    Q_OBJECT

    PolicyRig m_sample;

private slots:
    void initTestCase() { m_sample.useSampleRules(); }

    void sampleRules_data()
    {
        addLineColumns();
        for (const QJsonValue sample : sampleCases().value("cases"_L1).toArray()) {
            const QString line = sample["command"_L1].toString();
            QTest::newRow(qUtf8Printable(line))
                << line << *fromName<Decision>(sample["expect"_L1].toString());
        }
        addLineRows(u"sample-rules"_s);
    }

    void sampleRules()
    {
        QFETCH(const QString, line);
        QFETCH(const Decision, expected);
        VERIFY_DECISION(m_sample.run(line), expected);
    }

    void rulesWithOptionsAndWildcards_data()
    {
        addLineColumns();
        addLineRows(u"detailed-rules"_s);
    }

    void rulesWithOptionsAndWildcards()
    {
        QFETCH(const QString, line);
        QFETCH(const Decision, expected);
        PolicyRig rig;
        rig.allow({u"rm *"_s, u"sed -i *"_s, u"CI=1 npm test"_s, u"npm run test:*"_s, u"tail logs/*"_s,
                   u"sudo apt *"_s, u"cp *"_s, u"git *"_s, u"awk *"_s, u"bash *"_s});
        rig.deny({u"rm -rf *"_s, u"rm --recursive *"_s, u"git push *"_s, u"git clean"_s, u"/usr/bin/wget *"_s,
                  u"kubectl delete -n prod *"_s});
        VERIFY_DECISION(rig.run(line), expected);
    }

    void aProgramIsKnownByThePathThatPathGivesIt()
    {
        PolicyRig rig;
        for (const QString &name : {u"first/tool"_s, u"second/tool"_s})
            QVERIFY(QFile::setPermissions(rig.scratch.write(name, {}), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", (rig.scratch.path(u"first:"_s) + rig.scratch.path(u"second"_s)).toLocal8Bit());

        rig.allow({u"tool *"_s});
        VERIFY_DECISION(rig.run(rig.scratch.path(u"first/tool x"_s)), Decision::Allow);
        VERIFY_DECISION(rig.run(rig.scratch.path(u"second/tool x"_s)), Decision::Ask);
    }

    void aCommonSynonymOfADeniedOptionAsks()
    {
        PolicyRig rig;
        rig.allow({u"git push *"_s, u"rm *"_s});
        rig.deny({u"git push --force *"_s, u"rm -rf *"_s});
        for (const QString &line :
             {u"git push -uf"_s, u"git push origin +main"_s, u"rm -Rf a"_s, u"rm --force --recursive a"_s})
            VERIFY_DECISION(rig.run(line), Decision::Ask);
        for (const QString &line :
             {u"git push --force-with-lease"_s, u"git push --follow-tags"_s, u"rm -f a"_s})
            VERIFY_DECISION(rig.run(line), Decision::Allow);
    }

    void aRuleOnAWrapperCounts()
    {
        PolicyRig rig;
        rig.deny({u"timeout *"_s});
        VERIFY_DECISION(rig.run(u"nice timeout 1 ls"_s), Decision::Deny);
    }

    void aFileNameCannotPoseAsAnOption()
    {
        PolicyRig rig;
        rig.useSampleRules();
        VERIFY_DECISION(rig.run(u"find *"_s), Decision::Allow);
        rig.write(u"-delete"_s);
        VERIFY_DECISION(rig.run(u"find *"_s), Decision::Ask);
        VERIFY_DECISION(rig.run(u"find ./*"_s), Decision::Allow);
    }

    void charactersThatBashTakesAsLettersSeparateNothing()
    {
        PolicyRig rig;
        rig.useSampleRules();
        for (const QChar blank : {u'\r', u'\f', u'\v', u'\u00A0', u'\u2028', u'\0'}) {
            VERIFY_DECISION(rig.run(u"npm%1test"_s.arg(blank)), Decision::Ask);
            VERIFY_DECISION(rig.run(u"ls %1#; rm x"_s.arg(blank)), Decision::Deny);
        }
    }

    void eachPartHasItsReasonRuleAndRisks()
    {
        PolicyRig rig;
        rig.allow({u"git status"_s});
        const Verdict verdict = rig.run(u"git status && rm -r build/ && npm run bundle"_s);
        QCOMPARE(verdict.reasons, (QStringList{u"rm -r build/: no rule"_s, u"npm run bundle: no rule"_s}));
        QCOMPARE(verdict.parts.size(), 3);
        QCOMPARE(toJson(verdict.parts[0]), (QJsonObject{{u"text"_s, u"git status"_s},
                                                        {u"decision"_s, u"allow"_s},
                                                        {u"reason"_s, u"allowed by rule \"git status\""_s},
                                                        {u"risks"_s, QJsonArray()},
                                                        {u"rule"_s, u"git status"_s},
                                                        {u"source"_s, u"permissions.commands"_s}}));
        QCOMPARE(verdict.parts[1].risks, QStringList{u"deletes files"_s});
        QCOMPARE(verdict.parts[2].risks, QStringList{u"runs a script from package.json"_s});
    }
};

const Registered<CommandRulesTest> commandRulesTest;

} // namespace wheelhouse::testing

#include "CommandRulesTest.moc"
