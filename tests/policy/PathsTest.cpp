#include "tests/policy/PolicyRig.h"

namespace wheelhouse::testing {

class PathsTest : public QObject
{
    Q_OBJECT

    using enum TouchesPath::Access;

private slots:
    void theWorkspaceIsOpenAndNothingElse()
    {
        const PolicyRig rig;
        rig.link(u"out"_s, rig.scratch.path(u"outside"_s));
        rig.link(u"dangling"_s, rig.scratch.path(u"outside/new.txt"_s));
        for (const TouchesPath::Access access : {Read, ReadTree, Write}) {
            for (const QString &path :
                 {u"src"_s, u"new/folder/file"_s, u"src/../MEMORY.md"_s, u"memory/today.md"_s})
                VERIFY_DECISION(rig.touch(path, access), Decision::Allow);
            for (const QString &path :
                 {u"out/secret.txt"_s, u"dangling"_s, u"out/../x"_s, u"../workspace-other/x"_s, u"/etc"_s})
                VERIFY_DECISION(rig.touch(path, access), Decision::Ask);
        }
    }

    void writingWhereCodeGetsPickedUpAsks()
    {
        const PolicyRig rig;
        rig.link(u"innocent"_s, u".git/config"_s);
        rig.link(u"SOUL.md"_s, u"notes.txt"_s);
        for (const QString &path :
             {u".git/hooks/pre-commit"_s, u"src/.git"_s, u"AGENTS.md"_s, u"tools.md"_s, u"skills/x/run.sh"_s,
              u"plugins/x/index.js"_s, u"innocent"_s, u"SOUL.md"_s}) {
            VERIFY_DECISION(rig.touch(path, Read), Decision::Allow);
            VERIFY_DECISION(rig.touch(path, Write), Decision::Ask);
        }
        VERIFY_DECISION(rig.touch(u"src/plugins/x.cpp"_s, Write), Decision::Allow);
    }

    void changingWhatAnAllowRuleRunsAsks()
    {
        PolicyRig rig;
        const QStringList files{u"package.json"_s, u"src/Makefile"_s, u"build.sh"_s, u"check.py"_s,
                                u"scripts/new.sh"_s};
        for (const QString &file : files)
            VERIFY_DECISION(rig.touch(file, Write), Decision::Allow);
        rig.allow(
            {u"npm test"_s, u"make *"_s, u"./build.sh"_s, u"python3 check.py *"_s, u"bash scripts/*"_s});
        for (const QString &file : files)
            VERIFY_DECISION(rig.touch(file, Write), Decision::Ask);
    }

    void ownFilesAskWhateverIsGranted()
    {
        PolicyRig rig;
        rig.workspace = rig.scratch.path();
        rig.grants = {{Grant::Kind::WritePath, u"/"_s, rig.workspace}};
        rig.allow({u"cat *"_s, u"grep *"_s});
        for (const QString &path : {rig.locations.configFile, rig.locations.configFile + u".bak"_s,
                                    u"config/wheelhouse/included.json"_s, u"state/secrets.json"_s}) {
            for (const Verdict &verdict :
                 {rig.touch(path, Read), rig.touch(path, Write), rig.run(u"cat "_s + path)}) {
                VERIFY_DECISION(verdict, Decision::Ask);
                QVERIFY(verdict.always.isEmpty());
            }
        }
        VERIFY_DECISION(rig.touch(u"."_s, ReadTree), Decision::Ask);
        VERIFY_DECISION(rig.run(u"grep -r key"_s), Decision::Ask);
        VERIFY_DECISION(rig.run(u"ls ."_s), Decision::Allow);
        VERIFY_DECISION(rig.touch(u"outside"_s, ReadTree), Decision::Allow);
    }

    void includedAndSecretFilesAreGuardedWhereverTheyLie()
    {
        PolicyRig rig;
        rig.settings.security = ExecSecurity::Full;
        rig.settings.guardedFiles = {rig.write(u"private/key"_s)};
        rig.link(u"shortcut"_s, rig.settings.guardedFiles.first());
        for (const Verdict &verdict : {rig.touch(u"private/key"_s, Write), rig.touch(u"private"_s, ReadTree),
                                       rig.run(u"cat shortcut"_s)})
            VERIFY_DECISION(verdict, Decision::Ask);
        VERIFY_DECISION(rig.touch(u"private/keyboard"_s, Write), Decision::Allow);
    }

    void workspacesInsideTheStateFolderAreOpen()
    {
        PolicyRig rig;
        for (const QString &name : {u"workspace-helper"_s, u"tour/1"_s, u"chosen"_s}) {
            rig.workspace = rig.locations.inState(name);
            VERIFY_DECISION(rig.touch(u"notes.txt"_s, Write), Decision::Allow);
        }
    }

    void anAgentReadsOnlyItsOwnSavedOutput()
    {
        const PolicyRig rig;
        VERIFY_DECISION(rig.touch(u"../output/main/1.txt"_s, Read), Decision::Allow);
        VERIFY_DECISION(rig.touch(u"../output/main/1.txt"_s, Write), Decision::Ask);
        VERIFY_DECISION(rig.touch(u"../output/other/1.txt"_s, Read), Decision::Ask);
    }

    void aPathIsGrantedExactlyOrByItsFolder()
    {
        PolicyRig rig;
        const QString file = rig.scratch.path(u"outside/secret.txt"_s);
        const QString sibling = rig.scratch.path(u"outside/other.txt"_s);
        const Verdict asked = rig.touch(file, Read);

        rig.grants = asked.always;
        VERIFY_DECISION(rig.touch(file, Read), Decision::Allow);
        VERIFY_DECISION(rig.touch(file, Write), Decision::Ask);
        VERIFY_DECISION(rig.touch(sibling, Read), Decision::Ask);

        QCOMPARE(asked.wider.size(), 1);
        QCOMPARE(asked.wider[0].width, WiderChoice::Width::Folder);
        rig.grants = asked.wider[0].grants;
        VERIFY_DECISION(rig.touch(sibling, Read), Decision::Allow);
        VERIFY_DECISION(rig.run(u"cat "_s + sibling), Decision::Allow);
        QVERIFY(!rig.run(u"cat "_s + sibling).onlyReads);
    }

    void theHomeFolderIsNeverOffered()
    {
        const PolicyRig rig;
        QVERIFY(rig.touch(u"~"_s, Read).always.isEmpty());
        const Verdict verdict = rig.touch(u"~/notes.txt"_s, Read);
        QCOMPARE(verdict.always.size(), 1);
        QVERIFY(verdict.wider.isEmpty());
    }
};

const Registered<PathsTest> pathsTest;

} // namespace wheelhouse::testing

#include "PathsTest.moc"
