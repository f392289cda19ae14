#include "core/extensions/mcp/McpHeaders.h"
#include "tests/extensions/mcp/McpBench.h"

namespace wheelhouse::testing {

class McpTest : public QObject
{
    Q_OBJECT

    static void addServers(const QStringList &scripts)
    {
        QTest::addColumn<QString>("server");
        for (const QString &script : scripts) {
            for (const QString &line : {script + " stdio"_L1, script + " http"_L1})
                QTest::newRow(qPrintable(line)) << line;
        }
    }

    const QString m_stateless = u"sdk-server.mjs"_s;
    const QString m_handshake = u"handshake-server.mjs"_s;

private slots:
    void speaksTheStatelessProtocol_data() { addServers({m_stateless}); }
    void speaksTheStatelessProtocol()
    {
        QFETCH(QString, server);
        McpBench mcp;
        VERIFY_OK(mcp.start(server));
        QVERIFY(!mcp.runner->isRunning());
        QCOMPARE(mcp.tools(), u"where events wait grow list_resources read_resource");
        const QByteArray schema = await(mcp.runner->listTools({}))->first().parameters;
        QVERIFY(schema.indexOf("region") < schema.indexOf("count"));
        for (const QString &region : {u"west"_s, u"世界"_s, u" a\r\nx: b"_s, u"=?base64?YQ==?="_s})
            QCOMPARE(mcp.call(u"where"_s, {{u"region"_s, region}}), region);
        VERIFY_CONTAINS(mcp.call(u"list_resources"_s), u"| note");
        VERIFY_CONTAINS(mcp.call(u"read_resource"_s, {{u"uri"_s, u"note://a"_s}}), u"A note");
        QVERIFY(mcp.runner->isRunning());
    }

    void followsAChangeAndCancels_data() { addServers({m_stateless, m_handshake}); }
    void followsAChangeAndCancels()
    {
        QFETCH(QString, server);
        McpBench mcp;
        VERIFY_OK(mcp.start(server));
        QVERIFY(!mcp.tools().contains(u"extra"));

        const std::stop_source stop;
        auto waiting = mcp.runner->call(u"wait"_s, {}, {.stop = stop.get_token()});
        QVERIFY(waitUntil([&mcp] { return mcp.call(u"events"_s) == u"waiting"; }));
        stop.request_stop();
        QCOMPARE(await(std::move(waiting)).error().code, ErrorCode::Interrupted);
        QVERIFY(waitUntil([&mcp] { return mcp.call(u"events"_s) == u"waiting,cancelled"; }));

        QCOMPARE(mcp.call(u"grow"_s), u"grown");
        QVERIFY(waitUntil([&mcp] { return mcp.changes > 0; }));
        VERIFY_CONTAINS(mcp.tools(), u"extra");
        QCOMPARE(mcp.call(u"extra"_s), u"extra");
        QCOMPARE(mcp.breakdowns, 0);
    }

    void pagesAndAnswersTheServer_data() { addServers({m_handshake}); }
    void pagesAndAnswersTheServer()
    {
        QFETCH(QString, server);
        McpBench mcp;
        VERIFY_OK(mcp.start(server));
        auto meanwhile = mcp.runner->call(u"measure"_s, {}, {});
        QCOMPARE(mcp.tools(), u"events wait ask grow forget crash refuse measure");
        QCOMPARE(await(std::move(meanwhile))->text, uR"({"degrees":21})");
        VERIFY_CONTAINS(mcp.log.join(u'\n'), u"shapeless is left out");
        QCOMPARE(mcp.call(u"ask"_s), u"[{},-32601]");
        QVERIFY(mcp.log.contains(u"info: asked"));
        QCOMPARE(mcp.call(u"refuse"_s), u"error: Not like that.");
        QCOMPARE(mcp.breakdowns, 0);
    }

    void renewsAForgottenSession()
    {
        McpBench mcp;
        VERIFY_OK(mcp.start(m_handshake + " http"_L1));
        QCOMPARE(mcp.call(u"forget"_s), u"session 0");
        QCOMPARE(mcp.call(u"forget"_s), u"session 1");
        QCOMPARE(mcp.breakdowns, 0);
    }

    void startsACrashedServerAgain()
    {
        McpBench mcp;
        VERIFY_OK(mcp.start(m_handshake + " stdio"_L1));
        QCOMPARE(mcp.call(u"grow"_s), u"grown");
        QCOMPARE(mcp.call(u"crash"_s), u"breakdown: It exited with code 5.");
        QVERIFY(!mcp.runner->isRunning());
        mcp.changes = 0;
        VERIFY_CONTAINS(mcp.call(u"extra"_s), u"no longer has a tool named extra");
        QCOMPARE(mcp.changes, 1);
        QCOMPARE(mcp.breakdowns, 1);
    }

    void givesUpOnAServerThatHangs()
    {
        McpBench mcp;
        mcp.setup.callTimeout = std::chrono::seconds(1);
        mcp.connectTo(json(R"({"command": "tail", "args": ["-f", "/dev/null"]})"));
        VERIFY_CONTAINS(mcp.tools(), u"did not answer within 1 seconds");
        QCOMPARE(mcp.breakdowns, 1);
    }

    void copesWithQuirks_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("stdio silent") << u"events wait"_s;
        QTest::newRow("stdio brittle") << u"events wait"_s;
        QTest::newRow("stdio ancient") << u"speaks MCP 2023-01-01"_s;
        QTest::newRow("stdio endless") << u"longer than 100 pages"_s;
    }

    void copesWithQuirks()
    {
        QFETCH(QString, expected);
        McpBench mcp;
        VERIFY_OK(mcp.start(m_handshake + u' ' + QString::fromUtf8(QTest::currentDataTag())));
        VERIFY_CONTAINS(mcp.tools(), expected);
    }

    void sendsItsHeadersAndNamesWhatIsWrong()
    {
        McpBench mcp;
        VERIFY_OK(mcp.start(m_handshake + " http locked"_L1));
        VERIFY_CONTAINS(mcp.tools(), u"refused access (HTTP 401)");
        const auto toolsWith = [&mcp](const QString &token) {
            mcp.connectTo(
                {{u"url"_s, mcp.server.baseUrl()}, {u"headers"_s, QJsonObject{{u"Authorization"_s, token}}}});
            return mcp.tools();
        };
        VERIFY_CONTAINS(toolsWith(u"Bearer open\r\nMore: text"_s), u"Authorization cannot be sent");
        VERIFY_CONTAINS(toolsWith(u"Bearer open"_s), u"events wait");
        VERIFY_CONTAINS(mcp.call(u"crash"_s), u"breakdown: ");
        mcp.connectTo({{u"url"_s, QUrl::fromLocalFile(mcp.home.path()).toString()}});
        VERIFY_CONTAINS(mcp.tools(), u"must start with http");
    }

    void judgesHeaderMarks()
    {
        const auto isValid = [](const QByteArray &properties) {
            return hasValidHeaderMarks(json(R"({"properties": {)" + properties + "}}"));
        };
        QVERIFY(isValid(R"("a": {"properties": {"b": {"type": "integer", "x-mcp-header": "B"}}})"));
        QVERIFY(!isValid(R"("a": {"type": "number", "x-mcp-header": "A"})"));
        QVERIFY(!isValid(R"("a": {"type": "string", "x-mcp-header": "A\r\nB"})"));
        QVERIFY(!isValid(R"("a": {"items": {"type": "string", "x-mcp-header": "A"}})"));
        QVERIFY(!isValid(
            R"("a": {"type": "string", "x-mcp-header": "A"}, "b": {"type": "string", "x-mcp-header": "a"})"));
    }
};

const Registered<McpTest> mcpTest;

} // namespace wheelhouse::testing

#include "McpTest.moc"
