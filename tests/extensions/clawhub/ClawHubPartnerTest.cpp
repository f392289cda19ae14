#include "tests/extensions/clawhub/LocalHub.h"
#include "tests/support/NodeVersion.h"

namespace wheelhouse::testing {

/// Our commands beside the real `clawhub`, on one registry and one workspace.
class ClawHubPartnerTest : public QObject
{
    Q_OBJECT

    std::optional<LocalHub> m_hub;

    const Scratch &files() const { return m_hub->rig.files; }

    static QString allSaid(const Ran &ran) { return ran.output + ran.errors; }
    QString theirs(const QString &line) const { return allSaid(m_hub->clawhub(line.split(u' '))); }
    QString ours(const QString &line) const
    {
        return allSaid(runCli(m_hub->rig, ("skills "_L1 + line).split(u' ')));
    }

    /// Names whose order by bytes is not their order by language, and every kind of ignore rule.
    void writeAwkwardFiles() const
    {
        const QString names =
            u"SKILL.md a.md B.md b.md _x.md a-b.md a/b.md a_b.md 10.md 9.md é.md z.md 日本.md "
            "run.log keep.log a/keep.log out/x a/out/x top.txt a/top.txt d/e/f/deep.tmp "
            "d/flat.tmp cache/x a/cache .env node_modules/x"_s;
        for (const QString &name : names.split(u' '))
            files().write("draft/notes/"_L1 + name, name.toUtf8());
        files().write(u"draft/notes/empty"_s, {});
        files().write(u"draft/notes/.gitignore"_s,
                      "# Logs\n*.LOG\n!/keep.log\nout/**\n/top.txt\nd/**/*.tmp\ncache/ \n");
    }

private slots:
    void init()
    {
        SKIP_BELOW_NODE(20, 0, "clawhub");
        if (!LocalHub::isAvailable())
            QSKIP(LocalHub::skipMessage);
        m_hub.emplace();
        m_hub->rig.startGateway();
    }

    void cleanup() { m_hub.reset(); }

    void bothPublishTheSameFilesWithTheSameFingerprint()
    {
        QVERIFY(QFile::remove(files().path(u"login.json"_s)));
        VERIFY_CONTAINS(theirs(u"login --token a-hub-token-for-the-tests"_s), u"Logged in");
        writeAwkwardFiles();
        const Ran published =
            m_hub->clawhub({u"skill"_s, u"publish"_s, files().path(u"draft/notes"_s), u"--json"_s});
        QVERIFY2(published.status == 0, qPrintable(allSaid(published)));
        const QString fingerprint = published.parsed()[u"fingerprint"].toString();
        QCOMPARE(fingerprint.size(), 64);

        VERIFY_CONTAINS(ours(u"search notes"_s), u"@team/notes");
        VERIFY_CONTAINS(ours(u"install notes"_s), u"Installed notes 1.0.0");
        QCOMPARE(json(files().read(u"work/skills/notes/.clawhub/origin.json"_s))[u"fingerprint"],
                 fingerprint);
        VERIFY_CONTAINS(
            ours(u"publish %1 --version 1.0.1 --force --json"_s.arg(files().path(u"draft/notes"_s))),
            fingerprint);
        VERIFY_CONTAINS(theirs(u"search notes"_s), u"notes v1.0.1");
    }

    void eachCarriesOnFromTheOthersRecords()
    {
        m_hub->release(u"notes"_s, u"1.0.0"_s);
        m_hub->release(u"tasks"_s, u"1.0.0"_s);
        VERIFY_CONTAINS(ours(u"install @team/notes"_s), u"Installed");
        VERIFY_CONTAINS(theirs(u"install tasks"_s), u"Installed");
        VERIFY_CONTAINS(theirs(u"list"_s), u"@team/notes  1.0.0");

        m_hub->release(u"notes"_s, u"1.1.0"_s);
        m_hub->release(u"tasks"_s, u"1.1.0"_s);
        VERIFY_CONTAINS(theirs(u"update @team/notes"_s), u"Updated");
        QCOMPARE(ours(u"update"_s), u"Updated tasks from 1.0.0 to 1.1.0\n");

        theirs(u"pin tasks --reason audited"_s);
        m_hub->release(u"tasks"_s, u"1.2.0"_s);
        VERIFY_CONTAINS(ours(u"update --force"_s), u"tasks is pinned to version 1.1.0");
        VERIFY_CONTAINS(ours(u"install @team/tasks"_s), u"pinned");
        VERIFY_CONTAINS(ours(u"update tasks --force"_s), u"to 1.2.0");
        VERIFY_CONTAINS(ours(u"uninstall @team/notes"_s), u"Removed");
        QCOMPARE(theirs(u"list"_s), u"tasks  1.2.0  pinned (audited)\n");
    }
};

const Registered<ClawHubPartnerTest> clawHubPartnerTest;

} // namespace wheelhouse::testing

#include "ClawHubPartnerTest.moc"
