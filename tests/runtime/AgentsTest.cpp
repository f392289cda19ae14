#include "core/api/agents/TextFormat.h"
#include "tests/runtime/Rig.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace wheelhouse::testing {

class AgentsTest : public QObject
{
    Q_OBJECT

    /// Starts the runtime with `agents` as the members of that section.
    static void startWith(Rig &rig, const QByteArray &agents, const QByteArray &extra = {})
    {
        rig.configure(extra);
        QByteArray config = rig.files.read(u"config.json"_s);
        const qsizetype start = config.indexOf("agents: {");
        config.replace(start, config.indexOf('\n', start) - start, "agents: {" + agents + "},");
        rig.files.write(u"config.json"_s, config);
        rig.connectLink();
    }

    static QString create(Rig &rig, const QByteArray &params)
    {
        return rig.must(u"agents.create"_s, json(params))[u"agentId"].toString();
    }

    static QString refusal(Rig &rig, const QString &method, const QJsonObject &params)
    {
        const Reply reply = rig.call(method, params);
        return reply ? u"It was not refused."_s : reply.error().message;
    }

    static QStringList column(const QJsonValue &rows, QStringView key)
    {
        QStringList values;
        for (const QJsonValue row : rows.toArray())
            values += row[key].toString();
        return values;
    }

    /// The default agent is first.
    static QStringList ids(Rig &rig) { return column(rig.must(u"agents.list"_s)[u"agents"], u"id"); }

    static QJsonValue preview(Rig &rig, const QString &id)
    {
        return rig.must(u"agents.preview"_s, {{u"agentId"_s, id}});
    }

    static QJsonObject soul(const QJsonObject &more = {})
    {
        return merged({{u"agentId"_s, u"main"_s}, {u"name"_s, u"SOUL.md"_s}}, more);
    }

private slots:
    void addingAnAgentKeepsTheOthersAndTheDefault_data()
    {
        QTest::addColumn<QByteArray>("agents");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("expected");
        QTest::newRow("implied main") << ""_ba << u"a"_s << u"main a"_s;
        QTest::newRow("empty map") << "entries: {}"_ba << u"a"_s << u"main a"_s;
        QTest::newRow("empty list") << "list: []"_ba << u"a"_s << u"main a"_s;
        QTest::newRow("null list") << "list: null"_ba << u"a"_s << u"main a"_s;
        QTest::newRow("null entry") << "entries: {main: null}"_ba << u"a"_s << u"main a"_s;
        QTest::newRow("list") << "list: [{id: 'Z'} /* mine */]"_ba << u"0"_s << u"z 0"_s;
        QTest::newRow("main comes late") << "entries: {z: {}}"_ba << u"main"_s << u"z main"_s;
    }

    void addingAnAgentKeepsTheOthersAndTheDefault()
    {
        QFETCH(QByteArray, agents);
        QFETCH(QString, id);
        QFETCH(QString, expected);
        Rig rig;
        startWith(rig, agents);
        rig.must(u"agents.create"_s, {{u"name"_s, u"New"_s}, {u"id"_s, id}});
        QCOMPARE(ids(rig).join(u' '), expected);
        QCOMPARE(rig.files.read(u"config.json"_s).contains("entries"), !agents.startsWith("list"));
    }

    void noChangeMovesOrSharesAWorkspace()
    {
        QRandomGenerator random(5);
        for (const QByteArray &agents : {""_ba, "defaults: {workspace: 'shared'}, list: [{id: 'a'}]"_ba}) {
            Rig rig;
            startWith(rig, agents);
            QHash<QString, QString> folders;
            QString defaultId = ids(rig).first();
            for (int step = 0; step < 30; ++step) {
                const QStringList present = ids(rig);
                const QString id = present.value(random.bounded(present.size()));
                const QString name = QStringList{u"Main"_s, u"A"_s, u"b"_s}[random.bounded(3)];
                const int kind = random.bounded(4);
                if (kind == 0) {
                    rig.must(u"agents.create"_s, {{u"name"_s, name}});
                } else if (kind == 1) {
                    rig.must(u"agents.copy"_s, {{u"agentId"_s, id}, {u"name"_s, name}});
                } else if (kind == 2) {
                    rig.must(u"agents.setDefault"_s, {{u"agentId"_s, defaultId = id}});
                } else if (present.size() > 1) {
                    const QJsonValue deleted = rig.must(u"agents.delete"_s, {{u"agentId"_s, id}});
                    defaultId = id == defaultId ? deleted[u"defaultId"].toString() : defaultId;
                    folders.remove(id);
                }
                const QJsonValue list = rig.must(u"agents.list"_s);
                QCOMPARE(list[u"defaultId"], defaultId);
                QCOMPARE(column(list[u"agents"], u"workspace").removeDuplicates(), 0);
                for (const QJsonValue agent : list[u"agents"].toArray()) {
                    const QString folder = agent[u"workspace"].toString();
                    QCOMPARE(folders.value(agent[u"id"].toString(), folder), folder);
                    folders.insert(agent[u"id"].toString(), folder);
                }
            }
        }
    }

    void idsAreSafeAsFolderNames()
    {
        Rig rig;
        rig.connectLink();
        QCOMPARE(create(rig, R"({"name": "../../My: Bot"})"), u"my-bot");
        QCOMPARE(create(rig, R"({"name": "my bot"})"), u"my-bot-2");
        QCOMPARE(create(rig, R"({"name": "助手"})"), u"助手");
        QCOMPARE(create(rig, R"({"name": "🙂"})"), u"agent");

        const QByteArray before = rig.files.read(u"config.json"_s);
        for (const QString &id : {u".."_s, u"a/b"_s, u"a:b"_s, u"$include"_s, QString(300, u'a')})
            VERIFY_CONTAINS(refusal(rig, u"agents.create"_s, {{u"name"_s, u"A"_s}, {u"id"_s, id}}),
                            u"cannot be an id");
        VERIFY_CONTAINS(refusal(rig, u"agents.create"_s, json(R"({"name": "A", "id": "MAIN"})")), u"already");
        VERIFY_CONTAINS(refusal(rig, u"agents.create"_s, json(R"({"name": " "})")), u"Give the agent a name");
        QCOMPARE(rig.files.read(u"config.json"_s), before);
    }

    void aBrokenConfigIsLeftAlone()
    {
        Rig rig;
        rig.connectLink();
        rig.files.write(u"config.json"_s, "{agents: ");
        VERIFY_CONTAINS(refusal(rig, u"agents.create"_s, json(R"({"name": "A"})")), u"config.json:1:");
        QCOMPARE(rig.files.read(u"config.json"_s), "{agents: ");
    }

    void templatesBringTheirToolsAndWords()
    {
        Rig rig;
        rig.connectLink();
        QStringList prompts;
        for (const QString &id : column(rig.must(u"agents.templates"_s)[u"templates"], u"id")) {
            rig.must(u"agents.create"_s, {{u"name"_s, id}, {u"template"_s, id}});
            const QStringList tools = column(preview(rig, id)[u"tools"], u"name");
            QCOMPARE(tools.contains(u"exec"), id == u"assistant" || id == u"coder");
            QCOMPARE(tools.contains(u"write_file"), !id.startsWith(u"read-only"));
            QCOMPARE(tools.contains(u"canvas"), id != u"read-only");
            prompts += QString::fromUtf8(rig.files.read(u"state/workspace-%1/AGENTS.md"_s.arg(id)));
        }
        QCOMPARE(prompts.size(), 5);
        QCOMPARE(prompts.removeDuplicates(), 0);
        QCOMPARE(rig.must(u"config.get"_s)[u"warnings"], QJsonArray());

        rig.must(u"config.set"_s, json(R"({"path": "tools.alsoAllowed", "value": ["exec"]})"));
        QVERIFY(!column(preview(rig, u"read-only"_s)[u"tools"], u"name").contains(u"exec"));
    }

    void aReadOnlyResearcherAsksForSitesAndGainsNothingThatChanges()
    {
        Rig rig;
        rig.connectLink();
        rig.must(u"config.set"_s, json(R"({"path": "tools.alsoAllowed", "value": ["*"]})"));
        rig.must(u"agents.create"_s, json(R"({"name": "Scout", "template": "read-only-researcher"})"));
        QStringList tools = column(preview(rig, u"scout"_s)[u"tools"], u"name");
        tools.sort();
        QCOMPARE(tools.join(u' '), u"canvas list_dir read_file search_files web_fetch"_s);
        QCOMPARE(
            rig.must(u"policy.check"_s, json(R"({"agentId": "scout", "tool": "web_fetch"})"))[u"decision"],
            u"ask"_s);
    }

    void aFolderThatHasInstructionsKeepsThem()
    {
        Rig rig;
        rig.connectLink();
        rig.files.write(u"site/agents.md"_s, "Use tabs.");
        const QJsonValue added =
            rig.must(u"agents.create"_s, json(R"({"name": "A", "template": "coder", "workspace": "site"})"));
        QVERIFY(added[u"keptFiles"].toBool());
        QCOMPARE(QDir(rig.files.path(u"site"_s)).entryList(QDir::Files), {u"agents.md"_s});
        QCOMPARE(rig.files.read(u"site/agents.md"_s), "Use tabs.");
    }

    void aCopyKeepsSpellingAndBytesInAFolderOfItsOwn()
    {
        Rig rig;
        startWith(rig, "list: [{id: 'a', default: true, workspace: 'a', model: 'test/${USER}', tools: {deny: "
                       "['read']}}]");
        rig.files.write(u"a/SOUL.md"_s, "\xEF\xBB\xBFKind.\r\n");
        QFile::link(rig.files.write(u"diary"_s, "private"), rig.files.path(u"a/USER.md"_s));
        rig.must(u"agents.copy"_s, json(R"({"agentId": "a", "name": "B"})"));

        const QByteArray config = rig.files.read(u"config.json"_s);
        QCOMPARE(config.count("test/${USER}"), 2);
        QCOMPARE(rig.must(u"config.get"_s, {{u"path"_s, u"agents.list[1].tools"_s}})[u"value"],
                 json(R"({"deny": ["read"]})"));
        QCOMPARE(config.count("default: true"), 1);
        QCOMPARE(QDir(rig.files.path(u"state/workspace-b"_s)).entryList(QDir::Files), {u"SOUL.md"_s});
        QCOMPARE(rig.files.read(u"state/workspace-b/SOUL.md"_s), "\xEF\xBB\xBFKind.\r\n");
    }

    void deletingEndsItsWorkAndKeepsWhatItMade()
    {
        Rig rig;
        rig.connectLink();
        create(rig, R"({"name": "A"})");
        rig.model.callTool(u"exec"_s, uR"({"command": "sleep 600", "background": true})"_s);
        rig.model.callTool(u"exec"_s, execArguments(u"touch early"_s));
        rig.model.callTool(u"exec"_s, execArguments(u"touch late"_s));
        const QString run = rig.send(u"Go"_s, u"agent:a:main"_s);
        VERIFY_OK(rig.resolve(rig.waitForApproval(), u"allow-always"_s));
        QVERIFY(waitUntil([&] { return rig.events(u"exec.approval.requested"_s).size() == 2; }));
        const QString queued = rig.send(u"More"_s, u"agent:a:main"_s);
        const qint64 pid = rig.must(u"processes.list"_s)[u"processes"][0][u"pid"].toInteger();
        QVERIFY(isAlive(pid));
        QCOMPARE(rig.must(u"grants.list"_s)[u"grants"].toArray().size(), 1);

        VERIFY_CONTAINS(refusal(rig, u"agents.delete"_s, json(R"({"agentId": "a", "deleteFiles": true})")),
                        u"never deletes");
        QCOMPARE(rig.must(u"agents.delete"_s, json(R"({"agentId": "A"})"))[u"keptSessions"], 1);
        QCOMPARE(rig.waitForEnd(run)[u"status"], u"aborted"_s);
        QCOMPARE(rig.waitForEnd(queued)[u"status"], u"aborted"_s);
        QVERIFY(waitUntil([&] { return !isAlive(pid); }));
        QCOMPARE(rig.must(u"exec.approval.list"_s), QJsonArray());
        QCOMPARE(rig.must(u"grants.list"_s)[u"grants"], QJsonArray());
        QVERIFY(!rig.history(u"agent:a:main"_s).isEmpty());
        QVERIFY(rig.files.has(u"state/workspace-a/AGENTS.md"_s));
        QCOMPARE(create(rig, R"({"name": "A"})"), u"a-2");
    }

    void aSavedFileKeepsItsForm_data()
    {
        const auto wide = [](QStringView text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text));
        };
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("plain") << "ü\nz"_ba << "ü\nnew\nz"_ba;
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBFü\r\nz"_ba << "\xEF\xBB\xBFü\r\nnew\r\nz"_ba;
        QTest::newRow("UTF-16") << wide(u"\uFEFFü\r\nz") << wide(u"\uFEFFü\r\nnew\r\nz");
    }

    void aSavedFileKeepsItsForm()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Rig rig;
        rig.connectLink();
        rig.files.write(u"work/soul.md"_s, before);
        const QJsonValue file = rig.must(u"agents.files.get"_s, soul())[u"file"];
        QCOMPARE(file[u"content"], u"ü\nz"_s);
        rig.must(u"agents.files.set"_s,
                 soul({{u"content"_s, u"ü\nnew\nz"_s}, {u"baseHash"_s, file[u"hash"]}}));
        QCOMPARE(rig.files.read(u"work/soul.md"_s), after);
    }

    void anEditLeavesOtherLinesTheirEnds()
    {
        QRandomGenerator random(9);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes;
            const int count = random.bounded(1, 8);
            for (int line = 0; line < count; ++line)
                bytes += "line" + QByteArray::number(line) + (random.bounded(2) != 0 ? "\r\n" : "\n");
            const QByteArray word = "line" + QByteArray::number(random.bounded(count));
            QString text = editableText(bytes).value_or(QString());
            QCOMPARE(encodedLike(bytes, text), bytes);
            QByteArrayList lines =
                encodedLike(bytes, text.replace(QString::fromUtf8(word), u"new"_s)).split('\n');
            QByteArrayList others = bytes.split('\n');
            QCOMPARE(lines.removeIf([](const QByteArray &line) { return line.startsWith("new"); }), 1);
            others.removeIf([&](const QByteArray &line) { return line.startsWith(word); });
            QCOMPARE(lines, others);
        }
    }

    void aSaveThatWouldLoseSomethingIsRefused()
    {
        Rig rig;
        rig.connectLink();
        const auto save = [&](const QJsonObject &more) {
            return refusal(rig, u"agents.files.set"_s, merged(soul({{u"content"_s, u"Mine"_s}}), more));
        };
        const QJsonValue hash = rig.must(u"agents.files.get"_s, soul())[u"file"][u"hash"];
        rig.files.write(u"work/SOUL.md"_s, "Theirs");
        VERIFY_CONTAINS(save({{u"baseHash"_s, hash}}), u"has changed since");
        VERIFY_CONTAINS(save({{u"content"_s, QString(600'000, u'ü')}}), u"at most 1 MiB");
        VERIFY_CONTAINS(save({{u"name"_s, u"../config.json"_s}}), u"not a bootstrap file");
        QCOMPARE(rig.files.read(u"work/SOUL.md"_s), "Theirs");

        rig.files.write(u"work/SOUL.md"_s, "caf\xE9");
        VERIFY_CONTAINS(save({}), u"not UTF-8");
        QFile::remove(rig.files.path(u"work/SOUL.md"_s));
        QVERIFY(
            rig.must(u"agents.files.list"_s, {{u"agentId"_s, u"main"_s}})[u"files"][1][u"missing"].toBool());
        QFile::link(rig.files.write(u"diary"_s, "private"), rig.files.path(u"work/SOUL.md"_s));
        VERIFY_CONTAINS(save({}), u"leads out");
        QCOMPARE(rig.files.read(u"diary"_s), "private");
    }

    void thePreviewIsWhatATurnSends()
    {
        Rig rig;
        startWith(rig, "defaults: {model: 'test/scripted', workspace: 'w', bootstrapTotalMaxChars: 1000}",
                  "tools: {denied: ['exec']},");
        rig.files.write(u"w/AGENTS.md"_s, "The key is "_ba + rigKey);
        rig.files.write(u"w/SOUL.md"_s, QByteArray(5'000, 's'));
        rig.files.write(u"w/MEMORY.md"_s, QByteArray(500, 'm'));
        rig.files.write(u"w/skills/tidy/SKILL.md"_s, "---\nname: tidy\ndescription: Tidies up.\n---\nTidy.");
        const QJsonValue seen = preview(rig, u"main"_s);
        rig.model.reply(u"Hello."_s);
        rig.turn(u"Hi"_s);

        const QJsonValue request = rig.model.requests().at(0);
        const QString prompt = column(seen[u"parts"], u"text").join(u"\n\n"_s);
        QCOMPARE(request[u"messages"][0][u"content"].toString(), prompt);
        VERIFY_CONTAINS(prompt, u"The key is [secret removed]");
        QJsonArray tools;
        for (const QJsonValue tool : seen[u"tools"].toArray()) {
            const QJsonObject function{{u"description"_s, tool[u"description"]},
                                       {u"name"_s, tool[u"name"]},
                                       {u"parameters"_s, json(tool[u"parameters"].toString().toUtf8())}};
            tools.append(QJsonObject{{u"function"_s, function}, {u"type"_s, u"function"_s}});
        }
        QCOMPARE(request[u"tools"], tools);

        for (const QJsonValue part : seen[u"parts"].toArray()) {
            QCOMPARE(part[u"cut"].toBool(), part[u"title"] == u"SOUL.md"_s);
            QCOMPARE(part[u"chars"].toInteger(), part[u"text"].toString().size());
        }
        QCOMPARE(seen[u"leftOut"], QJsonArray{u"MEMORY.md"_s});
    }
};

const Registered<AgentsTest> agentsTest;

} // namespace wheelhouse::testing

#include "AgentsTest.moc"
