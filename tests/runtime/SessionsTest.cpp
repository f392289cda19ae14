#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

class SessionsTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->configure(trustAll);
        m_rig->connectLink();
    }

    void cleanup() { m_rig.reset(); }

    void aProjectSessionWorksInItsFolder()
    {
        m_rig->files.write(u"site/AGENTS.md"_s, "Use tabs.");
        const QString key =
            m_rig->must(u"sessions.create"_s, {{u"folder"_s, m_rig->files.path(u"site"_s)}})[u"key"]
                .toString();
        m_rig->model.callTool(u"exec"_s, execArguments(u"touch made"_s));
        m_rig->model.reply(u"done"_s);
        m_rig->turn(u"Build\nthe site"_s, key);
        QCOMPARE(QDir(m_rig->files.path(u"site"_s)).entryList(QDir::Files),
                 QStringList({u"AGENTS.md"_s, u"made"_s}));
        VERIFY_CONTAINS(m_rig->model.requests()[0][u"messages"][0][u"content"].toString(), u"Use tabs.");
        QCOMPARE(m_rig->must(u"sessions.list"_s)[u"sessions"][0][u"title"], u"Build the site"_s);
        QCOMPARE(
            m_rig->must(u"sessions.patch"_s, {{u"key"_s, key}, {u"label"_s, u"Site"_s}})[u"entry"][u"title"],
            u"Site"_s);

        QDir(m_rig->files.path(u"site"_s)).removeRecursively();
        VERIFY_CONTAINS(m_rig->turn(u"more"_s, key)[u"error"][u"message"].toString(), u"no longer exists");
    }

    void deletingStopsItsWorkAndLeavesNothing()
    {
        m_rig->model.callTool(u"exec"_s, execArguments(u"seq 100000"_s));
        m_rig->model.callTool(u"exec"_s, execArguments(u"echo $$ > pid; exec sleep 600"_s));
        m_rig->send(u"go"_s);
        m_rig->send(u"queued"_s);
        QVERIFY(waitUntil([&] { return m_rig->files.read(u"work/pid"_s).endsWith('\n'); }));
        const QString output = m_rig->must(u"tools.log"_s)[u"calls"][1][u"details"][u"outputFile"].toString();
        QVERIFY(QFile::exists(output));

        QVERIFY(m_rig->must(u"sessions.delete"_s, json(R"({"key": "main"})"))[u"deleted"].toBool());
        QVERIFY(waitUntil([&] { return !isAlive(m_rig->files.read(u"work/pid"_s).trimmed().toLongLong()); }));
        QVERIFY(!QFile::exists(output));
        QVERIFY(m_rig->history().isEmpty());
        QVERIFY(m_rig->latestCall().isUndefined());

        m_rig->model.reply(u"fresh"_s);
        m_rig->turn(u"again"_s);
        QCOMPARE(m_rig->model.requests().last()[u"messages"].toArray().size(), 2);
    }

    void pagesOfHistoryJoinUp()
    {
        for (int turn = 0; turn < 11; ++turn) {
            m_rig->model.reply(u"reply"_s);
            m_rig->turn(QString::number(turn));
        }
        QJsonArray joined;
        QJsonObject params = json(R"({"sessionKey": "main", "limit": 5})");
        for (bool more = true; more;) {
            const QJsonValue page = m_rig->must(u"chat.history"_s, params);
            const QJsonArray messages = page[u"messages"].toArray();
            for (qsizetype index = 0; index < messages.size(); ++index)
                joined.insert(index, messages[index]);
            params[u"before"] = messages[0][u"seq"];
            more = page[u"hasMore"].toBool();
        }
        QCOMPARE(joined.size(), 22);
        QCOMPARE(joined, m_rig->history());
    }

    void theLogFindsTextAsText()
    {
        for (const QString &command : {u"echo ÄPFEL"_s, u"echo 100%"_s, u"echo \"it's\""_s})
            m_rig->must(u"tools.invoke"_s,
                        {{u"name"_s, u"exec"_s}, {u"args"_s, QJsonObject{{u"command"_s, command}}}});
        for (const QString &query : {u"äpfel"_s, u"%"_s, u"\"it's\""_s})
            QCOMPARE(m_rig->must(u"tools.log"_s, {{u"query"_s, query}})[u"calls"].toArray().size(), 1);
    }

    void badRequestsNameTheMistake_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QByteArray>("params");
        QTest::addColumn<QString>("named");
        const auto row = [](const QString &method, const QByteArray &params, const QString &named) {
            QTest::newRow(qPrintable(named)) << method << params << named;
        };
        row(u"chat.sned"_s, "{}", u"chat.sned"_s);
        row(u"chat.history"_s, "{}", u"sessionKey"_s);
        row(u"chat.history"_s, R"({"sessionKey": 5})", u"a string"_s);
        row(u"chat.history"_s, R"({"sessionKey": "a", "limt": 5})", u"limt"_s);
        row(u"chat.history"_s, R"({"sessionKey": "a", "limit": -1})", u"whole number"_s);
        row(u"chat.history"_s, R"({"sessionKey": "agent:main:"})", u"not a session key"_s);
        row(u"chat.send"_s, R"({"sessionKey": "a", "message": " ", "idempotencyKey": "k"})", u"empty"_s);
        row(u"sessions.create"_s, R"({"agentId": "nobody"})", u"nobody"_s);
        row(u"sessions.create"_s, R"({"folder": "/no/such"})", u"/no/such"_s);
    }

    void badRequestsNameTheMistake()
    {
        QFETCH(QString, method);
        QFETCH(QByteArray, params);
        QFETCH(QString, named);
        const Reply reply = m_rig->call(method, json(params));
        QVERIFY(!reply);
        VERIFY_CONTAINS(reply.error().message, named);
    }
};

const Registered<SessionsTest> sessionsTest;

} // namespace wheelhouse::testing

#include "SessionsTest.moc"
