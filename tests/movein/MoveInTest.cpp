#include "core/store/Sqlite.h"
#include "tests/movein/Moving.h"

namespace wheelhouse::testing {
namespace {

/// Questions and answers by turns, in OpenClaw's line format.
QByteArray transcriptOf(int count)
{
    QByteArray lines = R"({"type": "session", "version": 3, "id": "head"})"
                       "\n";
    for (int place = 1; place <= count; ++place) {
        lines +=
            uR"({"type": "message", "id": "m%1", "message": {"role": "%2", "content": "line %1", "timestamp": %3}})"_s
                .arg(place)
                .arg(place % 2 == 1 ? u"user"_s : u"assistant"_s)
                .arg(1000 + place)
                .toUtf8()
            + '\n';
    }
    return lines;
}

struct Move
{
    explicit Move(const QByteArray &config) { old.write(u"openclaw.json"_s, config); }

    QJsonValue preview() { return rig.must(u"import.preview"_s, {{u"from"_s, old.path()}}); }
    QJsonValue run() { return rig.must(u"import.run"_s, {{u"from"_s, old.path()}}); }
    QString config() const { return QString::fromUtf8(rig.files.read(u"config.json"_s)); }
    QJsonValue setting(const QString &path) const
    {
        return runCli(rig, {u"config"_s, u"get"_s, path, u"--json"_s}).parsed();
    }
    QString toolDecision(const QString &agent, const QString &tool)
    {
        return rig.must(u"policy.check"_s, {{u"agentId"_s, agent}, {u"tool"_s, tool}})[u"decision"]
            .toString();
    }

    /// A runtime keeps its store to itself, so it is stopped meanwhile.
    void inStore(const QByteArray &sql, const Sqlite::RowSink &onRow = {})
    {
        rig.closeLink();
        VERIFY_OK(Sqlite::open(rig.locations.inState(u"wheelhouse.db"_s)).and_then([&](const auto &store) {
            return store->run(sql, {}, onRow);
        }));
        rig.connectLink();
    }

    void inOldDatabase(const QString &name, const char *script) const
    {
        old.write(name, {});
        VERIFY_OK(Sqlite::open(old.path(name)).and_then([&](const auto &database) {
            return database->runScript(script);
        }));
    }

    /// A state as older versions keep it, in plain files.
    void furnish() const
    {
        old.write(u"workspace/SOUL.md"_s, "Be brief.");
        old.write(u"workspace/memory/day.md"_s, "Rain.");
        old.write(u"skills/brew/SKILL.md"_s, "---\nname: brew\ndescription: Tea\n---\nBoil.");
        old.write(u"exec-approvals.json"_s, R"({"agents": {"main": {"allowlist": [{"pattern": "touch"},
            {"pattern": "mkdir", "argPattern": "^a$"}, {"pattern": "/opt/x*"}]}}})");
        old.write(u"cron/jobs.json"_s, R"({"jobs": [{"id": "j1", "name": "Digest", "enabled": true,
            "schedule": {"kind": "every", "everyMs": 3600000}, "sessionTarget": "isolated",
            "payload": {"kind": "agentTurn", "message": "Sum up", "thinking": "low"}, "delivery": {"mode": "announce"}}]})");
        old.write(
            u"agents/main/sessions/sessions.json"_s,
            R"({"agent:main:main": {"sessionId": "s1"}, "agent:main:telegram:direct:7": {"sessionId": "s2"}})");
        old.write(u"agents/main/sessions/s1.jsonl"_s, transcriptOf(450));
        old.write(u"agents/main/sessions/s2.jsonl"_s, transcriptOf(2));
    }

    Scratch old;
    Rig rig;
};

} // namespace

class MoveInTest : public QObject
{
    Q_OBJECT

private slots:
    void bringsAnOlderStateOnceAndLeavesItAlone()
    {
        Move move("{agents: {$include: 'agents.json5'}, channels: {telegram: {botToken: '1:abc', allowFrom: "
                  "[5]}},}");
        move.old.write(u"agents.json5"_s, "\xEF\xBB\xBF{list: [{id: 'main'}, {id: 'Scout'}], // two\r\n}");
        move.old.write(u"credentials/telegram-allowFrom.json"_s, R"({"allowFrom": ["7"]})");
        move.furnish();
        startUnused(move.rig);
        const QStringList before = fingerprintOf(move.old.path());

        const QJsonValue preview = move.preview();
        QCOMPARE(move.config(), u"{gateway: {port: 0}}"_s);
        VERIFY_CONTAINS(fateOf(preview, u"What main may run"_s), u"OpenClaw's default"_s);
        QCOMPARE(move.run(), preview);
        QCOMPARE(move.rig.files.read(u"state/workspace/memory/day.md"_s), "Rain.");
        QVERIFY(move.rig.files.has(u"state/skills/brew/SKILL.md"_s));
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"touch a"_s), u"allow"_s);
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"mkdir b"_s), u"ask"_s);
        QCOMPARE(decisionOn(move.rig, u"scout"_s, u"touch a"_s), u"ask"_s);
        QCOMPARE(move.setting(u"channels.telegram.enabled"_s), false);
        QCOMPARE(move.setting(u"channels.telegram.allowFrom"_s), (QJsonArray{u"5"_s, u"7"_s}));

        const QJsonObject last = move.rig.history().last().toObject();
        QCOMPARE(last[u"seq"], 450);
        QCOMPARE(last[u"timestamp"], 1450);
        QStringList guests;
        move.inStore("SELECT key FROM sessions WHERE origin = 'channel'",
                     [&guests](SqlRow &row) { guests += row.text(); });
        QCOMPARE(guests, QStringList{u"agent:main:telegram:direct:7"_s});

        const QString config = move.config();
        move.rig.files.write(u"state/workspace/SOUL.md"_s, "Mine now.");
        const QJsonValue again = move.run();
        QCOMPARE(again[u"counts"][u"comes"].toInt() + again[u"counts"][u"paused"].toInt(), 0);
        QCOMPARE(move.config(), config);
        QCOMPARE(move.rig.files.read(u"state/workspace/SOUL.md"_s), "Mine now.");
        QCOMPARE(move.rig.must(u"sessions.list"_s)[u"sessions"].toArray().size(), 2);
        const QJsonValue jobs = move.rig.must(u"cron.list"_s, {{u"includeDisabled"_s, true}});
        QCOMPARE(jobs[u"total"], 1);
        QCOMPARE(jobs[u"jobs"][0][u"enabled"], false);
        QCOMPARE(fingerprintOf(move.old.path()), before);
    }

    void manyCommandsDoNotFloodTheConfigsHistory()
    {
        Move move("{}");
        QJsonArray allowlist;
        for (int number = 0; number < 60; ++number)
            allowlist += u"tool%1"_s.arg(number);
        move.old.write(u"exec-approvals.json"_s,
                       R"({"agents": {"main": {"allowlist": )" + toJsonText(allowlist) + "}}}");
        startUnused(move.rig);
        move.run();
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"tool0"_s), u"allow"_s);
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"tool59"_s), u"allow"_s);
        QVERIFY(move.rig.must(u"config.history.list"_s)[u"versions"].toArray().size() < 10);
    }

    void keepsWhatWheelhouseHas()
    {
        Move move(R"({tools: {exec: {mode: 'full'}}, agents: {defaults: {model: 'test/other'}},
                      models: {providers: {test: {baseUrl: 'http://127.0.0.1:1/v1'}}}})");
        move.furnish();
        move.old.write(
            u"agents/main/agent/auth-profiles.json"_s,
            R"({"profiles": {"test:work": {"type": "api_key", "provider": "test", "key": "for-port-1"}}})");
        move.rig.files.write(u"state/skills/brew/SKILL.md"_s, "Coffee.");
        move.rig.connectLink();
        move.rig.model.reply(u"hello"_s);
        move.rig.turn(u"hi"_s);

        const QJsonValue report = move.run();
        VERIFY_CONTAINS(fateOf(report, u"main"_s), u"becomes main-openclaw"_s);
        VERIFY_CONTAINS(fateOf(report, u"test:work"_s), u"left: "_s);
        QCOMPARE(move.rig.must(u"agents.list"_s)[u"defaultId"], u"main"_s);
        QCOMPARE(move.setting(u"agents.defaults.model"_s), u"test/scripted"_s);
        QCOMPARE(move.setting(u"models.providers.test.baseUrl"_s), move.rig.model.baseUrl());
        QCOMPARE(move.rig.files.read(u"state/skills/brew/SKILL.md"_s), "Coffee.");
        QCOMPARE(move.rig.history().size(), 2);
        QVERIFY(!move.rig.history(u"agent:main-openclaw:main"_s).isEmpty());
        QCOMPARE(move.rig.files.read(u"state/workspace-main-openclaw/SOUL.md"_s), "Be brief.");
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"mkdir a"_s), u"ask"_s);
        QCOMPARE(decisionOn(move.rig, u"main-openclaw"_s, u"mkdir a"_s), u"allow"_s);
    }

    void anAgentKeepsTheSkillsThatItWroteToItself()
    {
        const Scratch project;
        Move move("{agents: {entries: {main: {}, scout: {}, coder: {workspace: '" + project.path().toUtf8()
                  + "'}}}}");
        move.furnish();
        for (const QString &skill : {u"main/sort"_s, u"main/brew"_s, u"scout/track"_s, u"coder/lint"_s}) {
            move.old.write(u"agents/%1/agent/workshop-skills/%2/SKILL.md"_s.arg(skill.section(u'/', 0, 0),
                                                                                skill.section(u'/', 1)),
                           "---\ndescription: Learnt\n---\nDo it.");
        }
        move.inOldDatabase(
            u"state/openclaw.sqlite"_s,
            "CREATE TABLE skill_library_entries (skill_id, slug, current_revision, removed);"
            "INSERT INTO skill_library_entries VALUES ('k1', 'pitch', 'r2', 0), ('k2', 'gone', 'r1', 1)");
        startUnused(move.rig);

        const QJsonValue report = move.run();
        const auto skillsOf = [&move](const QString &agent) {
            QStringList skills;
            for (const QJsonValue skill :
                 move.rig.must(u"skills.list"_s, {{u"agentId"_s, agent}})[u"skills"].toArray())
                skills += skill[u"name"].toString() + u' ' + skill[u"description"].toString();
            skills.sort();
            return skills;
        };
        QCOMPARE(skillsOf(u"main"_s), (QStringList{u"brew Tea"_s, u"sort Learnt"_s}));
        QCOMPARE(skillsOf(u"scout"_s), (QStringList{u"brew Tea"_s, u"track Learnt"_s}));
        VERIFY_CONTAINS(fateOf(report, u"main/brew"_s), u"left: OpenClaw uses another"_s);
        VERIFY_CONTAINS(fateOf(report, u"coder/lint"_s), u"workshop-skills/lint"_s);
        QVERIFY(QDir(project.path()).isEmpty());
        VERIFY_CONTAINS(fateOf(report, u"pitch"_s), u"skill-library/k1/revisions/r2"_s);
        VERIFY_CONTAINS(fateOf(report, u"gone"_s), u"missing"_s);
        VERIFY_CONTAINS(fateOf(move.run(), u"main/sort"_s), u"present: "_s);
    }

    void readsAnAgentFolderThatLiesElsewhere()
    {
        Move move("{agents: {entries: {main: {agentDir: '~/.openclaw/elsewhere'}}}}");
        move.furnish();
        move.old.write(u"elsewhere/workshop-skills/sort/SKILL.md"_s, "Sort.");
        move.inOldDatabase(u"elsewhere/openclaw-agent.sqlite"_s, R"(
            CREATE TABLE auth_profile_store AS
                SELECT '{"profiles": {"openai:work": {"type": "api_key", "provider": "openai", "key": "k"}}}' store_json;
            CREATE TABLE session_nodes AS SELECT 'agent:main:far' session_key, '{"sessionId": "s9"}' entry_json;
            CREATE TABLE session_windows AS SELECT 's9' session_id, 'agent:main:far' session_key, 1 updated_at;
            CREATE TABLE transcript_events (session_id, seq, event_json);
            INSERT INTO transcript_events VALUES ('s9', 0, '{"type": "session"}'),
                ('s9', 1, '{"type": "message", "id": "m", "message": {"role": "user", "content": "Far"}}'))");
        startUnused(move.rig);

        VERIFY_CONTAINS(fateOf(move.run(), u"openai:work"_s), u"comes: "_s);
        QVERIFY(move.rig.files.has(u"state/workspace/skills/sort/SKILL.md"_s));
        QCOMPARE(move.rig.history(u"agent:main:far"_s).size(), 1);
        QVERIFY(!move.rig.history().isEmpty());
    }

    void takesOnlyAnExecPolicyThatWasChosen_data()
    {
        QTest::addColumn<QString>("exec");
        QTest::addColumn<QString>("approvals");
        QTest::addColumn<QString>("decision");
        const auto row = [](const char *exec, const char *approvals, const char *decision) {
            QTest::addRow("%s %s", exec, approvals) << exec << approvals << decision;
        };
        row("{}", "{}", "ask");
        row("{ask: 'off'}", "{}", "ask");
        row("{mode: 'full'}", "{}", "allow");
        row("{mode: 'full'}", "{defaults: {security: 'deny'}}", "deny");
        row("{security: 'full'}", "{agents: {main: {ask: 'always'}}}", "ask");
        row("{mode: 'allowlist'}", "{defaults: {security: 'full'}}", "deny");
        row("{mode: 'full'}", "{cut off", "ask");
        row("{mode: 'full', host: 'sandbox'}", "{}", "ask");
    }

    void takesOnlyAnExecPolicyThatWasChosen()
    {
        QFETCH(const QString, exec);
        QFETCH(const QString, approvals);
        Move move("{tools: {exec: " + exec.toUtf8() + "}}");
        move.old.write(u"exec-approvals.json"_s, approvals.toUtf8());
        startUnused(move.rig);
        move.run();
        QTEST(decisionOn(move.rig, u"main"_s, u"mkdir a"_s), "decision");
    }

    void generalToolLimitsStillBindEachAgent()
    {
        Move move(R"({tools: {allow: ['read', 'ls', 'write'], deny: ['write']},
                      agents: {entries: {main: {tools: {allow: ['read', 'write', 'edit'], deny: ['exec']}}}}})");
        startUnused(move.rig);
        move.run();
        QCOMPARE(move.toolDecision(u"main"_s, u"read_file"_s), u"allow"_s);
        for (const QString &tool : {u"write_file"_s, u"edit_file"_s, u"list_dir"_s, u"exec"_s})
            QCOMPARE(move.toolDecision(u"main"_s, tool), u"deny"_s);
    }

    void secretsGoToTheStoreAndSignInsStay()
    {
        Move move(R"({models: {providers: {lab: {baseUrl: 'http://127.0.0.1:1/v1', apiKey: '${LAB_KEY}'}}},
            gateway: {auth: {token: 'hush-gateway'}},
            channels: {telegram: {accounts: {default: {botToken: 'hush-bot'}, second: {botToken: 'hush-other'}}}},
            mcp: {servers: {notes: {command: 'notes', args: ['${LAB_KEY}'], env: {NOTES: 'hush-env'}}}}})");
        move.old.write(u".env"_s,
                       "# keys\r\nexport LAB_KEY=\"hush-lab\"\r\nGROQ_API_KEY=hush-groq # spare\r\n");
        move.old.write(u"agents/main/agent/auth-profiles.json"_s, R"({"profiles": {
            "anthropic:default": {"type": "api_key", "provider": "anthropic", "key": "hush-key"},
            "openai:me": {"type": "oauth", "provider": "openai", "access": "hush-access", "refresh": "hush-refresh"}}})");
        startUnused(move.rig);

        const QJsonValue preview = move.preview();
        VERIFY_CONTAINS(fateOf(preview, u"openai:me"_s), u"left: This sign-in"_s);
        VERIFY_CONTAINS(fateOf(preview, u"telegram"_s), u"accounts.second"_s);
        const QJsonValue report = move.run();
        QCOMPARE(report[u"counts"][u"failed"], 0);
        QVERIFY(!(toJsonText(preview) + toJsonText(report) + move.config().toUtf8()).contains("hush"));
        const QByteArray stored =
            move.rig.files.read(u"state/secrets.json"_s) + move.rig.files.read(u"state/auth/secrets.json"_s);
        for (const char *kept : {"hush-lab", "hush-bot", "hush-env", "hush-key", "hush-groq"})
            QVERIFY2(stored.contains(kept), kept);
        for (const char *left : {"hush-access", "hush-refresh", "hush-gateway", "hush-other", "spare"})
            QVERIFY2(!stored.contains(left), left);
        QCOMPARE(move.setting(u"mcp.servers.notes.enabled"_s), false);
    }

    void namesWhatIsDamagedAndGoesOn()
    {
        Move move("{agents: {entries: {main: {}, scout: {}}}}");
        move.furnish();
        move.old.write(u"agents/scout/agent/openclaw-agent.sqlite"_s, QByteArray(4096, 'x'));
        move.old.write(u"cron/jobs.json"_s, "{");
        move.old.write(u"agents/main/sessions/s2.jsonl"_s, transcriptOf(2) + "{\n");
        move.old.write(u"agents/main/sessions/s3.jsonl"_s, "nonsense");
        startUnused(move.rig);

        const QJsonValue report = move.run();
        for (const QString &name :
             {u"agents/scout/agent/openclaw-agent.sqlite"_s, u"cron/jobs.json"_s, u"s3"_s})
            VERIFY_CONTAINS(fateOf(report, name), u"failed: "_s);
        QCOMPARE(report[u"counts"][u"failed"], 3);
        VERIFY_CONTAINS(fateOf(report, u"agent:main:telegram:direct:7"_s), u"comes: 1 damaged line"_s);
        QVERIFY(!move.rig.history().isEmpty());
    }

    void aMendedConfigAddsWhatWasMissing()
    {
        Move move("{agents: ");
        move.furnish();
        startUnused(move.rig);
        VERIFY_CONTAINS(fateOf(move.run(), u"openclaw.json"_s), u"failed: Line 1"_s);
        QCOMPARE(move.toolDecision(u"main"_s, u"read_file"_s), u"ask"_s);
        QVERIFY(!move.rig.history().isEmpty());

        move.old.write(u"openclaw.json"_s, "{agents: {entries: {main: {name: 'Ada'}}}}");
        QCOMPARE(move.run()[u"counts"][u"failed"], 0);
        QCOMPARE(move.setting(u"agents.entries.main.name"_s), u"Ada"_s);
        QCOMPARE(move.rig.must(u"agents.list"_s)[u"agents"].toArray().size(), 1);
    }

    void replacesTheSessionThatACrashCutOff()
    {
        Move move("{}");
        move.furnish();
        startUnused(move.rig);
        move.run();
        move.inStore("DELETE FROM messages WHERE seq > 200");
        move.inStore("UPDATE imported SET id = 'unfinished:' || id, value = "
                     "(SELECT id FROM sessions WHERE key = 'agent:main:main') WHERE id = 'session:main:s1'");
        move.run();
        QCOMPARE(move.rig.must(u"sessions.list"_s)[u"sessions"].toArray().size(), 2);
        QCOMPARE(move.rig.history().last().toObject().value(u"seq"), 450);
    }

    void readsWhatIsOnlyInTheLogOfAnOpenDatabase()
    {
        Move move("{}");
        const auto database = Sqlite::open(move.old.write(u"state/openclaw.sqlite"_s, {}));
        const char *script = R"(PRAGMA journal_mode = WAL; CREATE TABLE exec_approvals_config (raw_json);
            INSERT INTO exec_approvals_config VALUES ('{"defaults": {"security": "deny"}}'))";
        VERIFY_OK((*database)->runScript(script));
        startUnused(move.rig);
        const QStringList before = fingerprintOf(move.old.path());
        move.run();
        QCOMPARE(decisionOn(move.rig, u"main"_s, u"ls"_s), u"deny"_s);
        QCOMPARE(fingerprintOf(move.old.path()), before);
        QVERIFY(!move.rig.files.has(u"state/import"_s));
    }

    void copiesLinksAsLinksAndLeavesAProjectInPlace()
    {
        const Scratch project;
        Move move(
            "{agents: {entries: {main: {workspace: '/elsewhere/.openclaw/workspace'}, coder: {workspace: '"
            + project.path().toUtf8() + "'}}}}");
        QFile::link(move.old.write(u"workspace/SOUL.md"_s, "Hi"), move.old.path(u"workspace/inner"_s));
        QFile::link(project.path(), move.old.path(u"workspace/outer"_s));
        startUnused(move.rig);
        move.run();
        const QString copy = move.rig.files.path(u"state/workspace/"_s);
        QCOMPARE(QFile::symLinkTarget(copy + u"inner"_s), copy + u"SOUL.md"_s);
        QCOMPARE(QFile::symLinkTarget(copy + u"outer"_s), project.path());
        QCOMPARE(move.setting(u"agents.entries.coder.workspace"_s), project.path());
    }

    void theCommandShowsAPreviewAndAsks()
    {
        Move move("{}");
        move.furnish();
        const QString config = move.config();
        const QStringList command{u"import"_s, u"openclaw"_s, u"--from"_s, move.old.path()};
        const Ran dry = runCli(move.rig, command + QStringList{u"--dry-run"_s, u"--yes"_s, u"--json"_s});
        VERIFY_CONTAINS(fateOf(dry.parsed(), u"Digest"_s), u"paused: "_s);
        const Ran unasked = runCli(move.rig, command);
        QCOMPARE(unasked.status, 1);
        VERIFY_CONTAINS(unasked.errors, u"--yes"_s);
        QCOMPARE(move.config(), config);

        Console console(move.rig, command);
        QVERIFY(console.shows(u"Import this?"_s));
        VERIFY_CONTAINS(console.screen(), u"Digest  (paused)"_s);
        console.type("y");
        QCOMPARE(console.status(), 0);
        VERIFY_CONTAINS(runCli(move.rig, command).output, u"nothing new"_s);
        VERIFY_CONTAINS(runCli(move.rig, {u"import"_s, u"openclaw"_s}).errors,
                        u"keeps nothing in ~/.openclaw"_s);
    }
};

const Registered<MoveInTest> moveInTest;

} // namespace wheelhouse::testing

#include "MoveInTest.moc"
