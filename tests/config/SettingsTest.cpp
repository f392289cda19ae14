#include "tests/config/ConfigRig.h"

namespace wheelhouse::testing {

using namespace std::chrono_literals;

class SettingsTest : public QObject
{
    Q_OBJECT

    static QString summary(const QList<PermissionRule> &rules)
    {
        QStringList parts;
        for (const PermissionRule &rule : rules)
            parts += u"%1=%2 (%3)"_s.arg(rule.pattern, nameOf(rule.decision), rule.source);
        return parts.join("; "_L1);
    }

    /// The paths of the enums in forms that lack a label of its own for some value.
    static QStringList unlabelled(const Field &field, const QString &path)
    {
        if (!field.inForms)
            return {};
        QStringList found;
        const QSet<QString> labels(field.choiceLabels.begin(), field.choiceLabels.end());
        if (field.type == FieldType::Enum && labels.size() != field.choices.size())
            found += path;
        for (const Field &inner : field.fields)
            found += unlabelled(inner, path + u'.' + inner.key);
        return found;
    }

private slots:
    // Names of products and protocols are suggestions for a string, and not enums.
    void formsHaveWordsForEachValueOfAnEnum() { QCOMPARE(unlabelled(configSchema(), {}), QStringList()); }

    void noFileMeansSafeDefaults()
    {
        const ConfigRig rig;
        VERIFY_OK(rig.config->usable());
        QCOMPARE(rig.agent().id, u"main"_s);
        QCOMPARE(rig.agent().workspace, rig.scratch.path(u"state/workspace"_s));
        QCOMPARE(rig.permissions().security, ExecSecurity::Allowlist);
        QCOMPARE(rig.permissions().ask, ExecAsk::OnMiss);
        QCOMPARE(rig.settings().gateway.port, 18789);
        QVERIFY(rig.settings().approvalTimeout == 24h);
        QVERIFY(!rig.scratch.has(u"config"_s) && !rig.scratch.has(u"state"_s));
    }

    void valuesAreLaidOverEachOtherAndTheDefaults()
    {
        const ConfigRig rig("{sandbox: {network: true, mode: 'ALL'}, skills: {load: {extraDirs: '/one'}},"
                            "gateway: {auth: {token: 't0ken'}}, unheardOf: 1,"
                            "agents: {defaults: {sandbox: {workspaceAccess: 'ro'}},"
                            "list: [{id: 'main', sandbox: {network: false}}]}}");
        const QJsonValue all = rig.settings().values;
        QCOMPARE(all["gateway"_L1]["port"_L1].toInt(), 18789);
        QCOMPARE(all["gateway"_L1]["auth"_L1]["token"_L1].toString(), u"t0ken"_s);
        QCOMPARE(all["skills"_L1]["load"_L1]["extraDirs"_L1].toArray(), QJsonArray{u"/one"_s});
        QVERIFY(all["unheardOf"_L1].isUndefined());

        const QJsonValue sandbox = rig.agent().values.value("sandbox"_L1);
        QCOMPARE(sandbox["mode"_L1].toString(), u"all"_s);
        QCOMPARE(sandbox["workspaceAccess"_L1].toString(), u"ro"_s);
        QCOMPARE(sandbox["network"_L1], QJsonValue(false));
    }

    void readsAConfigMadeForOpenClaw()
    {
        const ConfigRig rig(
            "{"
            "gateway: {mode: 'local', bind: 'loopback', port: 4100, auth: {mode: 'token', token: 't0ken'},"
            "controlUi: {automaticallyFetchFavicons: false}},"
            "models: {mode: 'replace', catalogRefresh: {enabled: false}, providers: {mock: {"
            "baseUrl: 'http://127.0.0.1:9/v1', apiKey: 'unused', api: 'openai-completions',"
            "models: [{id: 'm', name: 'M', input: ['text'], contextWindow: 1000000, maxTokens: 32000}]}}},"
            "agents: {defaults: {workspace: '/w', model: {primary: 'mock/m'}, maxConcurrent: 16, heartbeat: "
            "{every: '0m'}}},"
            "tools: {exec: {security: 'full', ask: 'off'}},"
            "memory: {search: {provider: 'none'}}, logging: {file: '/l'}, update: {checkOnStart: false},"
            "telemetry: {enabled: false}, discovery: {mdns: {mode: 'off'}}}");
        QCOMPARE(rig.complaints(), QString());
        QCOMPARE(rig.config->current().issuesOf(ConfigIssue::Severity::Ignored).size(), 12);
        QCOMPARE(rig.settings().gateway.port, 4100);
        QCOMPARE(rig.settings().gateway.token, u"t0ken"_s);
        const ProviderSettings provider = rig.settings().providers.value(u"mock"_s);
        QCOMPARE(provider.apiKey, u"unused"_s);
        QCOMPARE(provider.baseUrl, u"http://127.0.0.1:9/v1"_s);
        QCOMPARE(provider.models.value(0).contextWindow, 1'000'000);
        QCOMPARE(rig.agent().model, u"mock/m"_s);
        QCOMPARE(rig.agent().workspace, u"/w"_s);
        QCOMPARE(rig.permissions().security, ExecSecurity::Full);
        QCOMPARE(rig.permissions().ask, ExecAsk::Off);
        QCOMPARE(rig.permissions().doubts, QStringList());
    }

    void bothSpellingsMeanTheSame_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("list")
            << "{tools: {exec: {security: 'deny', ask: 'off'}}, agents: {list: ["
               "{id: 'ops', tools: {allowed: '*', elevated: true}},"
               "{id: 'main', name: 'Trợ lý', model: 'a/b', tools: {allowed: ['list_dir'], denied: ['exec']}}]}}"_ba;
        QTest::newRow("entries")
            << "{tools: {bash: {mode: 'deny'}}, agents: {entries: {"
               "ops: {tools: {allow: ['*'], elevated: {enabled: true}}},"
               "main: {name: 'Trợ lý', model: {primary: 'a/b', fallbacks: []}, tools: {allow: ['list_dir'], deny: ['exec']}}}}}"_ba;
        QTest::newRow("BOM, CRLF, trailing commas and letter case")
            << "\xEF\xBB\xBF{Tools: {Exec: {Security: 'DENY', ask: 'Off',},},\r\nagents: {entries: { // Tác "
               "tử\r\n"
               "Ops: {tools: {allow: '*'}}, MAIN: {name: 'Trợ lý', model: 'a/b',\r\n"
               "tools: {Allow: ['list_dir',], deny: 'exec'}},}},}\r\n"_ba;
    }

    void bothSpellingsMeanTheSame()
    {
        QFETCH(QByteArray, text);
        const ConfigRig rig(text);
        QCOMPARE(rig.complaints(), QString());
        QCOMPARE(rig.agent().id, u"main"_s);
        QCOMPARE(rig.agent().name, u"Trợ lý"_s);
        QCOMPARE(rig.agent().model, u"a/b"_s);
        QCOMPARE(rig.permissions().security, ExecSecurity::Deny);
        QCOMPARE(rig.permissions().ask, ExecAsk::Off);
        const ToolFilter filter = rig.permissions().filters.value(0);
        QCOMPARE(filter.source, u"agents.entries.main.tools"_s);
        QCOMPARE(filter.allowed, QStringList{u"list_dir"_s});
        QCOMPARE(filter.denied, QStringList{u"exec"_s});
        QCOMPARE(rig.permissions(1).filters.value(0).allowed, QStringList{u"*"_s});
        QCOMPARE(rig.agent(1).workspace, rig.scratch.path(u"state/workspace-ops"_s));
    }

    void readsTheSandbox_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("meaning");
        const auto row = [](const char *text, const char *meaning) {
            QTest::newRow(text) << QByteArray(text) << QString::fromUtf8(meaning);
        };
        row("{}", "channels rw");
        row("{agents: {defaults: {sandbox: {enabled: true, workspace: '/box'}}}}", "all none /box");
        row("{sandbox: {mode: 'non-main', scope: 'agent', workspaceRoot: '/boxes'}}",
            "non-main none /boxes/main");
        row("{sandbox: {enabled: true, mode: 'off', workspace: '/box', workspaceAccess: 'ro'}}",
            "off ro /box");
        row("{sandbox: {mode: 'all', network: true}, agents: {list: [{id: 'a', sandbox: {enabled: false}}]}}",
            "off rw network");
        row("{agents: {list: [{id: 'a', tools: {elevated: true}}]}}", "channels rw elevated");
        row("{tools: {elevated: {enabled: true, allowFrom: {}}}}", "channels rw elevated");
        row("{tools: {elevated: true}, agents: {defaults: {tools: {elevated: {enabled: false}}}}}",
            "channels rw");
        row("{sandbox: {mode: 'al', workspaceAccess: 'read'}}", "all none doubt");
        row("{sandbox: true}", "all rw doubt");
    }

    void readsTheSandbox()
    {
        QFETCH(QByteArray, text);
        const ConfigRig rig(text);
        const SandboxSettings sandbox = rig.agent().sandbox;
        QStringList words{nameOf(sandbox.mode), nameOf(sandbox.access)};
        if (!sandbox.ownFolder.startsWith(rig.scratch.path()))
            words += sandbox.ownFolder;
        if (sandbox.network)
            words += u"network"_s;
        if (rig.permissions().elevated)
            words += u"elevated"_s;
        if (!rig.permissions().doubts.isEmpty())
            words += u"doubt"_s;
        QTEST(words.join(u' '), "meaning");
    }

    void namesTheFilesOfItsSecrets()
    {
        const ConfigRig rig("{gateway: {auth: {token: {source: 'file', id: '/nowhere/token'}}}}");
        QCOMPARE(rig.permissions().guardedFiles, QStringList{u"/nowhere/token"_s});
    }

    void readsProfilesSwitchesRulesAndLimits()
    {
        const ConfigRig rig(
            "{"
            "tools: {"
            "profiles: {look: ['read_file'], all: '*'},"
            "exec: {enabled: false, ask: 'always', allowlist: ['make check'], applyPatch: {enabled: true}},"
            "browser: {enabled: false}, read: {rateLimit: {requests: 3}},"
            "web: {fetch: {enabled: false}, search: {enabled: true, maxResults: 3, rateLimit: {requests: 7, "
            "perMinutes: 2}}},"
            "custom: {enabled: true, paths: ['tools/*.ts']}},"
            "permissions: {tools: {tide_table: 'allow'}, commands: {'scp *': 'ask', 'dd *': 'deny'}},"
            "agents: {list: [{id: 'scout', tools: {profile: 'look'}}]}}");
        QCOMPARE(rig.complaints(), QString());
        const PermissionSettings permissions = rig.permissions();
        QCOMPARE(permissions.profile, u"look"_s);
        QCOMPARE(permissions.profiles.value(u"all"_s), QStringList{u"*"_s});
        QCOMPARE(permissions.ask, ExecAsk::Always);
        QCOMPARE(summary(permissions.tools),
                 u"tide_table=allow (permissions.tools); exec=deny (tools.exec.enabled); "
                 "web_fetch=deny (tools.web.fetch.enabled); browser=deny (tools.browser.enabled)"_s);
        QCOMPARE(summary(permissions.commands),
                 u"scp *=ask (permissions.commands); dd *=deny (permissions.commands); "
                 "make check=allow (tools.exec.allowlist)"_s);
        QCOMPARE(permissions.rateLimits.size(), 2);
        QCOMPARE(permissions.rateLimits[0].tool, u"web_search"_s);
        QVERIFY(permissions.rateLimits[0].requests == 7 && permissions.rateLimits[0].window == 2min);
        QCOMPARE(permissions.rateLimits[1].tool, u"read_file"_s);
    }

    void anAgentsWordBeatsTheDefaults()
    {
        qputenv("CONFIG_TEST_SIZE", "500");
        const ConfigRig rig(
            "{tools: {deny: ['cron'], exec: {mode: 'full'}}, agents: {"
            "defaults: {model: 'a/b', workspace: '~/w', bootstrapMaxChars: '${CONFIG_TEST_SIZE}'},"
            "entries: {main: {}, b: {default: true, model: 'c/d', workspace: 'here', tools: {deny: ['x'], "
            "exec: {ask: 'always'}}}}}}");
        QCOMPARE(rig.complaints(), QString());
        QCOMPARE(rig.agent().model, u"c/d"_s);
        QCOMPARE(rig.agent().workspace, rig.path(u"here"_s));
        QCOMPARE(rig.agent().bootstrapMaxChars, 500);
        QCOMPARE(rig.permissions().filters.size(), 2);
        QCOMPARE(rig.permissions().security, ExecSecurity::Full);
        QCOMPARE(rig.permissions().ask, ExecAsk::Always);
        QCOMPARE(rig.agent(1).workspace, QDir::homePath() + "/w"_L1);
        QCOMPARE(rig.permissions(1).ask, ExecAsk::Off);
    }

    void mergesIncludes()
    {
        const ConfigRig rig(
            R"({$include: ["a.json5", "sub/b.json5"], ui: {theme: "dark"}, tools: {deny: ["c"]}})",
            {{u"a.json5"_s, "{ui: {theme: 'light'}, gateway: {port: 1}, tools: {deny: ['a']}}"},
             {u"sub/b.json5"_s, "{gateway: {port: 2}, tools: {deny: {$include: 'names.json5'}}}"},
             {u"sub/names.json5"_s, "['b']"}});
        QCOMPARE(rig.complaints(), QString());
        QCOMPARE(rig.settings().theme, u"dark"_s);
        QCOMPARE(rig.settings().gateway.port, 2);
        QCOMPARE(rig.permissions().filters.value(0).denied, QStringList({u"a"_s, u"b"_s, u"c"_s}));
    }
};

const Registered<SettingsTest> settingsTest;

} // namespace wheelhouse::testing

#include "SettingsTest.moc"
