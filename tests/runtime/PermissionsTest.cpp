#include "core/policy/ToolRules.h"
#include "tests/runtime/Rig.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {
namespace {

QJsonArray changeList(const QByteArray &changes)
{
    return json(R"({"list": [)" + changes + "]}").value("list"_L1).toArray();
}

QJsonValue rowWith(const QJsonValue &rows, QLatin1StringView field, const QString &value)
{
    for (const QJsonValue row : rows.toArray()) {
        if (row[field] == value)
            return row;
    }
    return QJsonValue::Undefined;
}

QJsonValue matrixCell(const QJsonValue &preview, const QString &agentId, const QString &tool)
{
    return rowWith(rowWith(preview[u"agents"], "agentId"_L1, agentId)[u"cells"], "text"_L1, tool);
}

} // namespace

/// The methods behind the Permissions panel.
class PermissionsTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    void start(const QByteArray &config = {})
    {
        m_rig->configure(config);
        m_rig->connectLink();
    }

    Reply preview(const QJsonArray &changes)
    {
        return m_rig->call(u"permissions.preview"_s, {{u"changes"_s, changes}});
    }

    QJsonValue shown(const QByteArray &changes = {})
    {
        return m_rig->must(u"permissions.preview"_s, {{u"changes"_s, changeList(changes)}});
    }

    QString refusalOf(const QByteArray &changes)
    {
        const Reply reply = preview(changeList(changes));
        return reply ? QString() : reply.error().message;
    }

    void save(const QByteArray &changes)
    {
        m_rig->must(u"permissions.save"_s,
                    {{u"changes"_s, changeList(changes)}, {u"baseHash"_s, shown()[u"hash"]}});
    }

    QJsonValue setting(const QString &path)
    {
        return m_rig->call(u"config.get"_s, {{u"path"_s, path}}).value_or(QJsonValue())[u"value"];
    }

    QString verdictOn(const QString &subject, const QString &what)
    {
        return m_rig->must(u"policy.check"_s, {{subject, what}})[u"decision"].toString();
    }

    void run(const QString &command, const QString &answer = {})
    {
        m_rig->model.callTool(u"exec"_s, execArguments(command));
        m_rig->model.reply(u"done"_s);
        const QString runId = m_rig->send(u"Go"_s);
        if (!answer.isEmpty())
            VERIFY_OK(m_rig->resolve(m_rig->waitForApproval(), answer));
        m_rig->waitForEnd(runId);
    }

private slots:
    void init() { m_rig.emplace(); }
    void cleanup() { m_rig.reset(); }

    void eachCellSaysWhereItComesFrom()
    {
        start("tools: {profile: 'safe'}, permissions: {tools: {write: 'ask'}},");
        const QJsonValue view =
            shown(R"({"kind": "tool", "agentId": "main", "tool": "ls", "decision": "deny"})");
        QCOMPARE(matrixCell(view, u"main"_s, u"read_file"_s)[u"origin"], u"default"_s);
        QCOMPARE(matrixCell(view, u"main"_s, u"exec"_s)[u"origin"], u"profile"_s);
        QCOMPARE(matrixCell(view, u"main"_s, u"write_file"_s)[u"origin"], u"shared"_s);
        QCOMPARE(matrixCell(view, u""_s, u"write_file"_s)[u"origin"], u"own"_s);
        QCOMPARE(matrixCell(view, u"main"_s, u"list_dir"_s)[u"origin"], u"own"_s);
        QCOMPARE(verdictOn(u"tool"_s, u"list_dir"_s), u"allow"_s);
    }

    void aCellMakesTheSmallestEdit()
    {
        start("tools: {profile: 'readonly', deny: ['Read', 'grep']}, // mine\n");
        save(R"({"kind": "tool", "tool": "read_file", "decision": "allow"},
                {"kind": "tool", "agentId": "main", "tool": "exec", "decision": "allow"})");
        QCOMPARE(setting(u"tools.denied"_s), QJsonArray{u"grep"_s});
        QCOMPARE(setting(u"agents.entries.main"_s), json(R"({"tools": {"alsoAllowed": ["exec"]}})"));
        QVERIFY(setting(u"permissions.tools"_s).toObject().isEmpty());
        QCOMPARE(verdictOn(u"tool"_s, u"exec"_s), u"allow"_s);
        VERIFY_CONTAINS(QString::fromUtf8(m_rig->files.read(u"config.json"_s)), u"// mine");
    }

    void aCellThatCannotWinNamesTheSettingThatDoes()
    {
        start("tools: {denied: ['group:runtime']},");
        VERIFY_CONTAINS(
            refusalOf(R"({"kind": "tool", "agentId": "main", "tool": "exec", "decision": "ask"})"),
            u"\"group:runtime\" in tools");
    }

    void aCellGetsItsValueOrIsRefusedAndWidensNoOther()
    {
        start("tools: {profile: 'safe', allowed: ['group:fs'], exec: {enabled: false}},"
              "permissions: {tools: {'*_dir': 'ask', edit: 'deny'}},");
        const QStringList decisions{u"allow"_s, u"ask"_s, u"deny"_s};
        QRandomGenerator random(7);
        const auto pick = [&](const QStringList &from) { return from[random.bounded(int(from.size()))]; };
        QJsonValue before = shown();
        const QStringList tools = toStringList(before[u"tools"]);
        int taken = 0;
        for (int round = 0; round < 60; ++round) {
            const QString agentId = pick({u""_s, u"main"_s});
            const QString tool = pick(tools);
            const QString decision = pick(decisions);
            const Reply after =
                preview(before[u"changes"].toArray() << QJsonObject{{u"kind"_s, u"tool"_s},
                                                                    {u"agentId"_s, agentId},
                                                                    {u"tool"_s, tool},
                                                                    {u"decision"_s, decision}});
            if (!after) {
                VERIFY_CONTAINS(after.error().message, u"stays at");
                continue;
            }
            ++taken;
            QCOMPARE(matrixCell(*after, agentId, tool)[u"decision"], decision);
            for (const QString &other : tools) {
                if (other != tool && !(tool == "write_file"_L1 && other == "apply_patch"_L1)) {
                    QCOMPARE(matrixCell(*after, agentId, other)[u"decision"],
                             matrixCell(before, agentId, other)[u"decision"]);
                }
            }
            before = *after;
        }
        QVERIFY(taken > 30);
    }

    void settingACellBackLeavesNoChange()
    {
        start();
        const QJsonValue view = shown(R"({"kind": "tool", "tool": "exec", "decision": "deny"},
                                         {"kind": "tool", "tool": "exec", "decision": "allow"})");
        QCOMPARE(view[u"changes"], QJsonArray());
    }

    void profilesAreCopiedChangedRenamedAndDeleted()
    {
        start();
        save(R"({"kind": "profile.create", "name": "writer", "profile": "safe"},
                {"kind": "tool", "profile": "writer", "tool": "edit_file", "decision": "deny"},
                {"kind": "profile.use", "agentId": "main", "profile": "writer"},
                {"kind": "profile.rename", "profile": "Writer", "name": "author"})");
        QCOMPARE(setting(u"agents.entries.main.tools.profile"_s), u"author"_s);
        QCOMPARE(verdictOn(u"tool"_s, u"edit_file"_s), u"deny"_s);
        QCOMPARE(verdictOn(u"tool"_s, u"write_file"_s), u"allow"_s);

        VERIFY_CONTAINS(refusalOf(R"({"kind": "profile.delete", "profile": "author"})"), u"tools of main");
        VERIFY_CONTAINS(refusalOf(R"({"kind": "profile.create", "name": "FULL"})"), u"already");
        VERIFY_CONTAINS(refusalOf(R"({"kind": "profile.delete", "profile": "safe"})"), u"built in");
        VERIFY_CONTAINS(
            refusalOf(R"({"kind": "tool", "profile": "author", "tool": "apply_patch", "decision": "deny"})"),
            u"write_file");
        save(R"({"kind": "profile.use", "agentId": "main", "profile": "readonly"},
                {"kind": "profile.delete", "profile": "author"})");
        QCOMPARE(setting(u"tools.profiles"_s), QJsonObject());
    }

    void badChangesAreRefused()
    {
        start();
        for (const char *change :
             {R"({"kind": "command", "pattern": "a && b", "decision": "allow"})",
              R"({"kind": "command", "pattern": "", "decision": "deny"})",
              R"({"kind": "command", "pattern": "ls", "decision": "yes"})",
              R"({"kind": "command", "pattern": "ls", "decision": "allow", "agent": "x"})",
              R"({"kind": "command", "pattern": "ls", "decision": "allow", "agentId": "x"})",
              R"({"kind": "tool", "tool": "exce", "decision": "deny"})",
              R"({"kind": "profile.create", "name": "$include"})", "7"})
            QVERIFY2(!refusalOf(change).isEmpty(), change);
    }

    void rulesAreChangedWhereTheyStandAndCounted()
    {
        start("tools: {exec: {allowlist: ['touch *', 'mkdir *']}},");
        run(u"touch a && touch b"_s);
        run(u"touch c"_s);
        QCOMPARE(rowWith(shown()[u"rules"], "pattern"_L1, u"touch *"_s)[u"hits"], 2);
        QCOMPARE(rowWith(shown()[u"rules"], "pattern"_L1, u"mkdir *"_s)[u"hits"], 0);

        save(R"({"kind": "command", "pattern": "touch *", "decision": "deny"},
                {"kind": "command.remove", "pattern": "mkdir *"})");
        QCOMPARE(setting(u"tools.exec.allowlist"_s), QJsonArray());
        QCOMPARE(verdictOn(u"command"_s, u"touch a"_s), u"deny"_s);
    }

    void theTesterSeesUnsavedChanges()
    {
        start();
        const QJsonValue verdict = m_rig->must(u"permissions.test"_s, json(R"({"command": "ls; make all",
            "changes": [{"kind": "command", "pattern": "make *", "decision": "allow"}]})"));
        QCOMPARE(verdict[u"decision"], u"allow"_s);
        QCOMPARE(verdictOn(u"command"_s, u"ls; make all"_s), u"ask"_s);
    }

    void aDraftIsReplayedAgainstHistory()
    {
        start();
        run(u"touch a"_s, u"allow-once"_s);
        run(u"touch b"_s, u"deny"_s);
        run(u"uname"_s);
        run(u"pwd"_s);
        const QJsonValue impact = shown(R"({"kind": "command", "pattern": "touch *", "decision": "allow"},
                                           {"kind": "command", "pattern": "uname", "decision": "deny"})")
            [u"impact"];
        QCOMPARE(impact.toArray().size(), 2);
        QCOMPARE(impact[0][u"text"], u"2 calls that asked would now run"_s);
        QCOMPARE(impact[1][u"text"], u"1 call that ran would be denied"_s);
        QCOMPARE(impact[1][u"calls"][0][u"summary"], u"uname"_s);
    }

    void aStaleDraftIsNotSaved()
    {
        start();
        const QJsonValue view = shown(R"({"kind": "command", "pattern": "rm *", "decision": "allow"})");
        m_rig->configure("permissions: {commands: {'rm *': 'deny'}},");
        const Reply saved = m_rig->call(u"permissions.save"_s,
                                        {{u"changes"_s, view[u"changes"]}, {u"baseHash"_s, view[u"hash"]}});
        QVERIFY(!saved);
        QCOMPARE(verdictOn(u"command"_s, u"rm a"_s), u"deny"_s);
    }

    void suggestsWhatWasAlwaysAllowed()
    {
        start();
        for (const QString &name : {u"a"_s, u"b"_s, u"c"_s}) {
            run(u"git init "_s + name, u"allow-once"_s);
            run(u"sh script-"_s + name, u"allow-once"_s);
            run(u"touch same"_s, u"allow-once"_s);
            run(u"mkdir -p same"_s, u"allow-once"_s);
        }
        run(u"ls && mkdir -p same"_s, u"deny"_s);
        const QJsonValue suggested = shown()[u"suggestions"];
        QCOMPARE(suggested.toArray().size(), 2);
        QCOMPARE(suggested[0][u"pattern"], u"touch same"_s);
        QCOMPARE(suggested[1][u"pattern"], u"git init *"_s);
        QCOMPARE(suggested[1][u"count"], 3);

        const QJsonValue left =
            shown(R"({"kind": "command", "pattern": "touch *", "decision": "allow"})")[u"suggestions"];
        QCOMPARE(left.toArray().size(), 1);
    }

    void mistakesComeWithTheirFix()
    {
        start("tools: {denied: ['exce']},");
        VERIFY_CONTAINS(shown()[u"doubts"][0].toString(), u"Did you mean \"exec\"?");
    }

    void rulesKnowEveryBuiltInTool()
    {
        start();
        const QJsonArray tools = m_rig->must(u"tools.catalog"_s)[u"tools"].toArray();
        QVERIFY(!tools.isEmpty());
        for (const QJsonValue tool : tools) {
            const QString name = tool[u"name"].toString();
            // In OpenClaw, lobster is a plugin's.
            QVERIFY2(isReservedToolName(name) || name == "lobster"_L1,
                     qPrintable(u"Name %1 in a group of ToolRules.cpp."_s.arg(name)));
        }
    }
};

const Registered<PermissionsTest> permissionsTest;

} // namespace wheelhouse::testing

#include "PermissionsTest.moc"
