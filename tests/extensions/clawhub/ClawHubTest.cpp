#include "tests/extensions/clawhub/LocalHub.h"

#include <QDir>

namespace wheelhouse::testing {

class ClawHubTest : public QObject
{
    Q_OBJECT

    std::optional<LocalHub> m_hub;

    const Scratch &files() const { return m_hub->rig.files; }

    /// "done", the names of the concerns, or the error's message.
    QString attempt(const QString &verb, const QString &ref, const QByteArray &extra = "{}")
    {
        const Reply reply = m_hub->rig.call("skills."_L1 + verb, merged(json(extra), {{u"ref"_s, ref}}));
        if (reply)
            return u"done"_s;
        const QStringList concerns = toStringList(reply.error().details[u"concerns"]);
        return concerns.isEmpty() ? reply.error().message : concerns.join(u' ');
    }

    QJsonValue update(const QByteArray &params = "{}")
    {
        return m_hub->rig.must(u"skills.update"_s, json(params));
    }
    QString installedText() const { return QString::fromUtf8(files().read(u"work/skills/notes/SKILL.md"_s)); }

    void installNotes()
    {
        m_hub->release(u"notes"_s, u"1.0.0"_s);
        QCOMPARE(attempt(u"install"_s, u"notes"_s), u"done");
    }

private slots:
    void init()
    {
        if (!LocalHub::isAvailable())
            QSKIP(LocalHub::skipMessage);
        m_hub.emplace();
    }

    void cleanup() { m_hub.reset(); }

    void aSkillIsFoundInstalledUpdatedAndRemoved()
    {
        Rig &rig = m_hub->rig;
        rig.must(u"skills.list"_s);
        QCOMPARE(m_hub->requests(), QStringList());

        m_hub->release(u"notes"_s, u"1.9.0"_s, json(R"({"name": "Notes & C++"})"));
        QCOMPARE(rig.must(u"skills.search"_s, json(R"({"query": "& c++"})"))[u"results"][0][u"ref"],
                 u"@team/notes"_s);
        QCOMPARE(rig.must(u"skills.detail"_s, json(R"({"ref": "notes"})"))[u"version"], u"1.9.0"_s);
        QCOMPARE(attempt(u"install"_s, u"@Team/notes"_s), u"done");
        QVERIFY(rig.events(u"install.progress"_s).last()[u"done"].toInt() > 0);
        QCOMPARE(rig.events(u"skills.changed"_s).size(), 1);
        const QJsonValue skill = rig.must(u"skills.get"_s, json(R"({"name": "notes"})"));
        QCOMPARE(skill[u"text"], u"Version 1.9.0"_s);
        QCOMPARE(skill[u"installed"], json(R"({"ref": "@team/notes", "version": "1.9.0", "edited": false})"));

        QCOMPARE(update(), json(R"({"updated": [], "skipped": []})"));
        m_hub->release(u"notes"_s, u"1.10.0"_s);
        QCOMPARE(update()[u"updated"][0], json(R"({"ref": "@team/notes", "from": "1.9.0", "to": "1.10.0"})"));
        QCOMPARE(rig.must(u"skills.get"_s, json(R"({"name": "notes"})"))[u"text"], u"Version 1.10.0"_s);

        QCOMPARE(attempt(u"uninstall"_s, u"notes"_s), u"done");
        QVERIFY(rig.must(u"skills.list"_s)[u"skills"].toArray().isEmpty());
        VERIFY_CONTAINS(attempt(u"uninstall"_s, u"notes"_s), u"was not installed");
    }

    void malwareIsRefusedAndSuspicionNeedsItsOwnYes()
    {
        m_hub->release(u"bad"_s, u"1.0.0"_s, json(R"({"changelog": "malware"})"));
        VERIFY_CONTAINS(attempt(u"install"_s, u"bad"_s, R"({"force": true})"), u"malware");
        m_hub->release(u"notes"_s, u"1.0.0"_s, json(R"({"changelog": "suspicious"})"));
        QCOMPARE(attempt(u"install"_s, u"notes"_s), u"suspicious");
        QVERIFY(!files().has(u"work/skills"_s));

        files().write(u"work/skills/notes/SKILL.md"_s, "Mine");
        QCOMPARE(attempt(u"install"_s, u"notes"_s, R"({"accept": ["suspicious"]})"), u"edited");
        QCOMPARE(installedText(), u"Mine");
        QCOMPARE(attempt(u"install"_s, u"notes"_s, R"({"accept": ["suspicious", "edited"]})"), u"done");
    }

    void localWorkIsNeverLostUnasked()
    {
        installNotes();
        files().write(u"work/skills/notes/.env"_s, "MINE=1");
        m_hub->release(u"notes"_s, u"1.1.0"_s);
        QCOMPARE(update()[u"updated"].toArray().size(), 1);
        QCOMPARE(files().read(u"work/skills/notes/.env"_s), "MINE=1");
        QCOMPARE(attempt(u"uninstall"_s, u"notes"_s), u"edited");

        files().write(u"work/skills/notes/SKILL.md"_s, "Mine");
        m_hub->release(u"notes"_s, u"1.2.0"_s);
        VERIFY_CONTAINS(update()[u"skipped"][0][u"reason"].toString(), u"local changes");
        QCOMPARE(installedText(), u"Mine");
        update(R"({"force": true})");
        VERIFY_CONTAINS(installedText(), u"1.2.0");
    }

    void anUpdateKeepsToItsOwnerAndItsRegistry()
    {
        installNotes();
        m_hub->release(u"notes"_s, u"9.0.0"_s, json(R"({"owner": "other"})"));
        QVERIFY(update()[u"updated"].toArray().isEmpty());

        m_hub->release(u"notes"_s, u"1.1.0"_s);
        qputenv("CLAWHUB_REGISTRY", m_hub->origin().replace(u"127.0.0.1"_s, u"localhost"_s).toUtf8());
        QCOMPARE(update()[u"skipped"][0][u"concerns"][0], u"registry"_s);
    }

    void aFailedInstallChangesNothing()
    {
        installNotes();
        const QByteArray lock = files().read(u"work/.clawhub/lock.json"_s);
        m_hub->release(u"notes"_s, u"2.0.0"_s, json(R"({"changelog": "escapes"})"));
        VERIFY_CONTAINS(attempt(u"update"_s, u"notes"_s), u"leads out of its folder");
        VERIFY_CONTAINS(attempt(u"install"_s, u"notes"_s, R"({"version": "7.0.0"})"), u"404");
        for (const QString &ref : {u"../notes"_s, u"."_s, u"a/b/c"_s, u"/notes"_s, QString(u' ')})
            QVERIFY(attempt(u"install"_s, ref) != u"done");
        VERIFY_CONTAINS(installedText(), u"1.0.0");
        QCOMPARE(files().read(u"work/.clawhub/lock.json"_s), lock);
        QCOMPARE(QDir(files().path(u"work/skills"_s))
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"notes"_s});

        files().write(u"work/.clawhub/lock.json"_s, "<<<<<<< ours");
        VERIFY_CONTAINS(attempt(u"install"_s, u"notes"_s), u"is damaged");
        QCOMPARE(files().read(u"work/.clawhub/lock.json"_s), "<<<<<<< ours");
    }

    void aLinkInTheWorkspaceIsNotWrittenThrough()
    {
        m_hub->release(u"notes"_s, u"1.0.0"_s);
        QVERIFY(QDir().mkpath(files().path(u"work/skills"_s)));
        QVERIFY(QFile::link(files().path(u"draft"_s), files().path(u"work/skills/@team"_s)));
        VERIFY_CONTAINS(attempt(u"install"_s, u"@team/notes"_s, R"({"force": true})"), u"link");
        QVERIFY(!files().has(u"draft/notes/.clawhub"_s));
    }

    void theTokenGoesOnlyToItsRegistry()
    {
        installNotes();
        const QStringList requests = m_hub->requests();
        QCOMPARE(requests.filter(u"localhost"_s), QStringList{u"localhost storage anonymous"_s});
        QVERIFY(requests.contains(u"127.0.0.1 skills/-/upload/t token"));

        m_hub->logInTo(m_hub->origin().replace(u"127.0.0.1"_s, u"localhost"_s));
        qunsetenv("CLAWHUB_REGISTRY");
        QCOMPARE(attempt(u"detail"_s, u"notes"_s), u"done");
        QVERIFY(m_hub->requests().filter(u"token"_s).isEmpty());
    }

    void publishingNeedsAYesAndHoldsBackSecrets()
    {
        m_hub->rig.startGateway();
        files().write(u"draft/SKILL.md"_s, "The steps.");
        files().write(u"draft/key.txt"_s, rigKey);
        const QStringList publish{u"skills"_s, u"publish"_s, files().path(u"draft"_s), u"--version"_s,
                                  u"1.0.0"_s};
        VERIFY_CONTAINS(runCli(m_hub->rig, publish).errors, u"key.txt holds one of your secrets");
        files().write(u"draft/.clawhubignore"_s, "\xEF\xBB\xBF*.TXT\r\n");
        VERIFY_CONTAINS(runCli(m_hub->rig, publish).errors, u"MIT-0");
        QCOMPARE(m_hub->requests(), QStringList());

        Console console(m_hub->rig, publish);
        QVERIFY(console.shows(u"Go ahead?"_s));
        console.type("y");
        QVERIFY2(console.shows(u"Published @team/draft 1.0.0"_s), qPrintable(console.screen()));
    }
};

const Registered<ClawHubTest> clawHubTest;

} // namespace wheelhouse::testing

#include "ClawHubTest.moc"
