#include "core/base/Files.h"
#include "tests/runtime/Rig.h"

#include <QDir>
#include <QScopeGuard>

namespace wheelhouse::testing {

class SkillsTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    static QByteArray skillText(const QByteArray &keys = {}, const QByteArray &body = "The steps.")
    {
        return "---\ndescription: What it is for\n" + keys + "\n---\n" + body;
    }

    QString add(const QString &folder, const QByteArray &text = skillText()) const
    {
        return m_rig->files.write(folder + "/SKILL.md"_L1, text);
    }

    void link(const QString &name, const QString &target) const
    {
        QDir().mkpath(QFileInfo(m_rig->files.path(name)).path());
        QVERIFY(QFile::link(m_rig->files.path(target), m_rig->files.path(name)));
    }

    void reconfigure(const QByteArray &extra)
    {
        m_rig->configure(extra);
        m_rig->connectLink();
    }

    void setForAgent(const QByteArray &members)
    {
        m_rig->configure();
        m_rig->files.write(
            u"config.json"_s,
            m_rig->files.read(u"config.json"_s).replace("defaults: {", "defaults: {" + members));
        m_rig->connectLink();
    }

    QJsonArray list(const QJsonObject &params = {})
    {
        return m_rig->must(u"skills.list"_s, params)[u"skills"].toArray();
    }

    QString problemOf(const QString &name)
    {
        for (const QJsonValue skill : list()) {
            if (skill[u"name"] == name)
                return skill[u"problem"].toString();
        }
        return u"not listed"_s;
    }

    QString use(const QString &name, const QString &file = {})
    {
        const QJsonObject arguments{{u"name"_s, name}, {u"file"_s, file}};
        return m_rig->must(u"tools.invoke"_s, {{u"name"_s, u"skill"_s}, {u"args"_s, arguments}})[u"text"]
            .toString();
    }

    /// The whole request that the model gets for this message.
    QString requestFor(const QString &message, const QString &session = u"main"_s)
    {
        m_rig->model.reply(u"ok"_s);
        m_rig->turn(message, session);
        return QString::fromUtf8(toJsonText(m_rig->model.requests().last()));
    }

    bool offersTool() { return requestFor(u"hi"_s).contains(uR"("name":"skill")"); }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->connectLink();
    }

    void cleanup() { m_rig.reset(); }

    void theCharacterIsInThePrompt()
    {
        m_rig->must(u"config.set"_s, {{u"path"_s, u"agents.entries.main.identity.theme"_s},
                                      {u"value"_s, u"a patient lighthouse keeper"_s}});
        VERIFY_CONTAINS(requestFor(u"hi"_s), u"a patient lighthouse keeper");
    }

    void theModelSeesDescriptionsAndLoadsTheRest()
    {
        QVERIFY(!offersTool());
        add(u"work/skills/deploy"_s, skillText({}, "Run {baseDir}/go.sh"));
        QVERIFY(offersTool());
        const QString request = requestFor(u"hi"_s);
        VERIFY_CONTAINS(request, u"What it is for");
        QVERIFY(!request.contains(u"go.sh"));

        m_rig->model.callTool(u"skill"_s, uR"({"name": "Deploy"})"_s);
        requestFor(u"go"_s);
        VERIFY_CONTAINS(m_rig->lastToldToModel(),
                        u"Run "_s + m_rig->files.path(u"work/skills/deploy/go.sh"_s));
        VERIFY_CONTAINS(use(u"deplay"_s), u"Did you mean \"deploy\"");
    }

    void thePromptStaysTheSameUntilTheSkillsDiffer()
    {
        const auto prefix = [this] {
            requestFor(u"hi"_s);
            const QJsonValue request = m_rig->model.requests().last();
            return toJsonText(request[u"messages"][0]) + toJsonText(request[u"tools"]);
        };
        for (const QString &name : {u"c"_s, u"a"_s, u"b"_s})
            add("work/skills/"_L1 + name);
        const QByteArray first = prefix();
        QCOMPARE(prefix(), first);

        QVERIFY(QDir(m_rig->files.path(u"work/skills/c"_s)).removeRecursively());
        add(u"work/skills/c"_s, skillText({}, "Other steps."));
        add(u"work/skills/elsewhere"_s, skillText("metadata: {openclaw: {os: [darwin]}}"));
        m_rig->files.write(u"work/skills/a/notes.md"_s, "More");
        QCOMPARE(prefix(), first);
        m_rig->connectLink();
        QCOMPARE(prefix(), first);

        add(u"work/skills/d"_s);
        QVERIFY(prefix() != first);
    }

    void aChangeWaitsForTheNextTurn()
    {
        add(u"work/skills/edited"_s, skillText({}, "Old steps."));
        add(u"work/skills/removed"_s, skillText({}, "Gone steps."));
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch ../waited"_s));
        for (const QString &name : {u"edited"_s, u"removed"_s, u"added"_s})
            m_rig->model.callTool(u"skill"_s, uR"({"name": "%1"})"_s.arg(name));
        m_rig->model.reply(u"ok"_s);
        const QString run = m_rig->send(u"go"_s);
        const QJsonValue approval = m_rig->waitForApproval();

        add(u"work/skills/edited"_s, skillText({}, "New steps."));
        add(u"work/skills/added"_s);
        QVERIFY(QDir(m_rig->files.path(u"work/skills/removed"_s)).removeRecursively());
        VERIFY_CONTAINS(use(u"edited"_s), u"New steps.");
        VERIFY_OK(m_rig->resolve(approval, u"deny"_s));
        m_rig->waitForEnd(run);

        const QJsonArray requests = m_rig->model.requests();
        QCOMPARE(requests.last()[u"messages"][0], requests.first()[u"messages"][0]);
        const QString told = QString::fromUtf8(toJsonText(requests.last()));
        VERIFY_CONTAINS(told, u"Old steps.");
        VERIFY_CONTAINS(told, u"Gone steps.");
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"You have no skill \"added\"");
        VERIFY_CONTAINS(requestFor(u"/edited"_s), u"New steps.");
    }

    void thePreviewIsWhatATurnSends()
    {
        add(u"work/skills/deploy"_s);
        requestFor(u"hi"_s);
        const QJsonValue preview = m_rig->must(u"agents.preview"_s, {{u"agentId"_s, u"main"_s}});
        QStringList parts;
        for (const QJsonValue part : preview[u"parts"].toArray())
            parts.append(part[u"text"].toString());
        const QJsonValue request = m_rig->model.requests().last();
        QCOMPARE(request[u"messages"][0][u"content"], parts.join(u"\n\n"));
        QCOMPARE(preview[u"tools"].toArray().size(), request[u"tools"].toArray().size());
    }

    void strongerRootsShadowWeakerOnes()
    {
        const QString home = QDir::homePath() + "/.agents/skills/x/SKILL.md"_L1;
        VERIFY_OK(writeFile(home, skillText()));
        const auto tidy = qScopeGuard([&] { QFile::remove(home); });
        const QStringList paths{add(u"project/skills/x"_s),
                                add(u"project/.opencode/skills/x"_s),
                                add(u"work/skills/a/b/c/d/e/x"_s),
                                m_rig->files.write(u"work/.agents/skills/X/skill.md"_s, skillText()),
                                add(u"work/.opencode/skills/other"_s, skillText("name: x")),
                                home,
                                add(u"state/skills/x"_s),
                                add(u"more/x"_s)};
        for (const char *unseen :
             {"more/x/inner", "more/a/b/c/d/e/f/deep", "more/node_modules/y", "more/.git/y"})
            add(QString::fromUtf8(unseen));
        reconfigure("skills: {load: {extraDirs: ['more', 'more/x']}},");
        const QJsonValue session =
            m_rig->must(u"sessions.create"_s, {{u"folder"_s, m_rig->files.path(u"project"_s)}});

        const QJsonArray skills = list({{u"sessionKey"_s, session[u"key"]}});
        QCOMPARE(skills.size(), paths.size());
        for (qsizetype index = 0; index < paths.size(); ++index) {
            QCOMPARE(skills[index][u"path"], paths[index]);
            QCOMPARE(skills[index][u"eligible"], index == 0);
            QCOMPARE(skills[index][u"problem"].toString().contains(paths[0]), index > 0);
        }
        VERIFY_CONTAINS(requestFor(u"/x"_s, session[u"key"].toString()), u"project/skills/x");
        QCOMPARE(list().first()[u"path"], paths[2]);
    }

    void gatingNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("gating");
        QTest::addColumn<QString>("cause");
        QTest::newRow("met") << "os: ['linux'], requires: {bins: ['sh'], anyBins: ['absent', 'sh'], "
                                "env: ['HOME'], config: ['gateway.auth.token', 'skills.entries']}"_ba
                             << QString();
        QTest::newRow("program") << "requires: {bins: ['sh', 'absent']}"_ba << u"PATH: absent."_s;
        QTest::newRow("any program") << "requires: {anyBins: ['no1', 'no2']}"_ba << u"no1, no2"_s;
        QTest::newRow("variable") << "requires: {env: ['NOT_SET']}"_ba << u"NOT_SET"_s;
        QTest::newRow("setting") << "requires: {config: ['channels.slack']}"_ba << u"channels.slack"_s;
        QTest::newRow("false") << "requires: {config: ['skills.entries.off.enabled']}"_ba << u"off.enabled"_s;
        QTest::newRow("always") << "always: true, requires: {bins: ['absent']}"_ba << QString();
        QTest::newRow("system") << "always: true, os: ['darwin']"_ba << u"darwin"_s;
        QTest::newRow("off") << "skillKey: 'Off'"_ba << u"switched off"_s;
    }

    void gatingNamesTheCause()
    {
        QFETCH(const QByteArray, gating);
        QFETCH(const QString, cause);
        reconfigure("skills: {entries: {off: {enabled: false}}},");
        add(u"work/skills/x"_s, skillText("metadata: {openclaw: {" + gating + "}}"));
        VERIFY_CONTAINS(problemOf(u"x"_s), cause);
        QCOMPARE(list().first()[u"eligible"], cause.isEmpty());
        QCOMPARE(offersTool(), cause.isEmpty());
        VERIFY_CONTAINS(use(u"x"_s), cause.isEmpty() ? u"The steps."_s : cause);
    }

    void theAgentsListAndPolicyNarrowThem()
    {
        add(u"work/skills/one"_s);
        add(u"work/skills/two"_s);
        setForAgent("skills: ['One'],");
        QVERIFY(!requestFor(u"/two"_s).contains(u"The steps."));
        VERIFY_CONTAINS(use(u"two"_s), u"no skill");
        VERIFY_CONTAINS(use(u"one"_s), u"The steps.");
        QCOMPARE(list()[1][u"eligible"], true);
        QCOMPARE(list()[1][u"allowed"], false);

        setForAgent("skills: [],");
        QVERIFY(!offersTool());
        reconfigure("tools: {deny: ['skill']},");
        const QString request = requestFor(u"/one"_s);
        QVERIFY(!request.contains(u"What it is for") && !request.contains(u"The steps."));
    }

    void changesShowAtOnce()
    {
        add(u"work/skills/a"_s);
        QCOMPARE(list().size(), 1);
        add(u"work/skills/a"_s, "Now this");
        QCOMPARE(list().first()[u"description"], u"Now this"_s);
        QDir().mkpath(m_rig->files.path(u"work/skills/group/b"_s));
        link(u"state/skills/c"_s, u"later"_s);
        VERIFY_CONTAINS(problemOf(u"c"_s), u"does not exist");
        add(u"work/skills/group/b"_s);
        QCOMPARE(problemOf(u"b"_s), QString());
        add(u"later"_s, skillText("name: c"));
        QCOMPARE(problemOf(u"c"_s), QString());
        QVERIFY(QDir(m_rig->files.path(u"work/skills/a"_s)).removeRecursively());
        QCOMPARE(problemOf(u"a"_s), u"not listed"_s);
        m_rig->must(u"config.set"_s, json(R"({"path": "skills.entries.b.enabled", "value": false})"));
        VERIFY_CONTAINS(problemOf(u"b"_s), u"switched off");
    }

    void noLinkMakesAnotherFileReadable()
    {
        add(u"private"_s, "Diary");
        add(u"work/skills/x"_s);
        m_rig->files.write(u"work/skills/x/docs/more.md"_s, "More");
        link(u"work/skills/x/near"_s, u"work/skills/x/docs/more.md"_s);
        link(u"work/skills/x/far"_s, u"private"_s);
        link(u"work/skills/loop"_s, u"work/skills"_s);
        link(u"work/skills/file/SKILL.md"_s, u"private/SKILL.md"_s);
        link(u"work/skills/folder"_s, u"private"_s);
        link(u"work/.agents/skills"_s, u"private"_s);
        link(u"state/skills/clone/nested"_s, u"private"_s);

        QCOMPARE(use(u"x"_s, u"near"_s), u"More"_s);
        for (const QString &file :
             {u"far/SKILL.md"_s, u"../../../private/SKILL.md"_s, m_rig->locations.configFile})
            VERIFY_CONTAINS(use(u"x"_s, file), u"not inside");
        for (const QString &name : {u"file"_s, u"folder"_s, u"private"_s, u"nested"_s}) {
            VERIFY_CONTAINS(problemOf(name), u"link");
            QVERIFY(!use(name).contains(u"Diary"));
        }
        QVERIFY(!requestFor(u"hi"_s).contains(u"Diary"));
    }

    void aCommandOrTriggerBringsASkillIn()
    {
        add(u"work/skills/deploy"_s, skillText("triggers: [上线]", "Push it."));
        add(u"work/skills/hidden"_s, skillText("disable-model-invocation: true", "Secret steps."));
        add(u"work/skills/auto"_s, skillText("user-invocable: false", "Own steps."));
        QString request = requestFor(u"/auto, or not /deploy"_s);
        QVERIFY(!request.contains(u"Push it.") && !request.contains(u"hidden"));
        QVERIFY(!requestFor(u"/auto"_s).contains(u"Own steps."));

        request = requestFor(u"/hidden now"_s);
        QVERIFY(m_rig->lastToldToModel().startsWith(u"/hidden now"));
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"Secret steps.");
        QVERIFY(!request.contains(u"tool_calls"));
        QCOMPARE(m_rig->latestCall()[u"summary"], u"hidden"_s);

        QCOMPARE(requestFor(u"请上线吧"_s).count(u"Push it."), 1);
        QCOMPARE(requestFor(u"/deploy 上线"_s).count(u"Push it."), 1);
        add(u"work/skills/deploy"_s, skillText({}, "Pull it."));
        VERIFY_CONTAINS(requestFor(u"/deploy"_s), u"Pull it.");
    }

    void thePromptStaysSmallAndEverySkillUsable()
    {
        for (int number = 1'000; number < 1'300; ++number)
            add(u"state/skills/s%1"_s.arg(number));
        const QString request = requestFor(u"/s1299"_s);
        QCOMPARE(request.count(u"What it is for"), 150);
        VERIFY_CONTAINS(request, u"150 more");
        VERIFY_CONTAINS(request, u"The steps.");
    }

    void theCommandLineListsThem()
    {
        const QString path = add(u"work/skills/good"_s);
        add(u"work/skills/hollow"_s, "");
        const auto printed = [this](const QStringList &options) {
            const auto cli = m_rig->start(QStringList{u"skills"_s, u"list"_s} + options);
            return finishes(*cli) && cli->exitCode() == 0 ? cli->readAllStandardOutput() : "failed"_ba;
        };
        const QJsonDocument skills = QJsonDocument::fromJson(printed({u"--json"_s}));
        QCOMPARE(skills[0][u"path"], path);
        QCOMPARE(skills[1][u"eligible"], false);
        VERIFY_CONTAINS(QString::fromUtf8(printed({})), u"The file is empty.");
        QCOMPARE(printed({u"--agent"_s, u"nobody"_s}), "failed");
    }
};

const Registered<SkillsTest> skillsTest;

} // namespace wheelhouse::testing

#include "SkillsTest.moc"
