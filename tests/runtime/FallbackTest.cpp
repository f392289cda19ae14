#include "tests/runtime/Rig.h"

namespace wheelhouse::testing {

class FallbackTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    void useModels(const QByteArray &primary, const QByteArray &fallbacks)
    {
        m_rig->configure(trustAll);
        QByteArray config = m_rig->files.read(u"config.json"_s);
        config.replace("'test/scripted'", "{primary: '" + primary + "', fallbacks: [" + fallbacks + "]}");
        m_rig->files.write(u"config.json"_s, config);
        m_rig->connectLink();
    }

    QString modelsAsked() const
    {
        QStringList models;
        for (const QJsonValue request : m_rig->model.requests())
            models.append(request[u"model"].toString());
        return models.join(u' ');
    }

private slots:
    void init()
    {
        m_rig.emplace();
        useModels("test/a", "'test/b', 'test/a', 'test/c', 'test/b'");
    }

    void cleanup() { m_rig.reset(); }

    void onlyAModelThatCannotAnswerIsReplaced_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("body");
        QTest::addColumn<bool>("fallsBack");
        QTest::newRow("key") << 401 << u"no"_s << true;
        QTest::newRow("credit") << 402 << u"no"_s << true;
        QTest::newRow("retired") << 404 << u"model a not found"_s << true;
        QTest::newRow("timeout") << 408 << u"slow"_s << true;
        QTest::newRow("rate") << 429 << u"later"_s << true;
        QTest::newRow("server") << 503 << u"down"_s << true;
        QTest::newRow("malformed") << 400 << u"bad field"_s << false;
        QTest::newRow("unprocessable") << 422 << u"bad field"_s << false;
        QTest::newRow("filtered") << 200
                                  << uR"(data: {"choices": [{"finish_reason": "content_filter"}]})"
                                     "\n\n"_s
                                  << false;
        QTest::newRow("malformed, said in the stream")
            << 200
            << uR"(data: {"error": {"code": 400, "message": "bad field"}})"
               "\n\n"_s
            << false;
        QTest::newRow("overflow") << 400 << u"context length exceeded"_s << false;
        QTest::newRow("overflow as a 500") << 500 << u"context size exceeded"_s << false;
    }

    void onlyAModelThatCannotAnswerIsReplaced()
    {
        QFETCH(const int, status);
        QFETCH(const QString, body);
        QFETCH(const bool, fallsBack);
        m_rig->model.fail(status, body);
        m_rig->model.reply(u"here"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"status"], fallsBack ? u"ok"_s : u"error"_s);
        QCOMPARE(modelsAsked(), fallsBack ? u"a b"_s : u"a"_s);
    }

    void aProviderThatIsNotSetUpIsPassedOver()
    {
        useModels("nowhere/a", "'test/b'");
        m_rig->model.reply(u"here"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"text"], u"here"_s);
    }

    void holdsForTheRestOfTheTurnAndRepeatsNoTool()
    {
        m_rig->model.callTool(u"exec"_s, execArguments(u"echo one >> log"_s));
        m_rig->model.fail(500, u"down"_s);
        m_rig->model.callTool(u"exec"_s, execArguments(u"echo two >> log"_s));
        m_rig->model.reply(u"done"_s);
        m_rig->model.reply(u"again"_s);
        QCOMPARE(m_rig->turn(u"go"_s)[u"text"], u"done"_s);
        QCOMPARE(m_rig->files.read(u"work/log"_s), "one\ntwo\n");
        QCOMPARE(m_rig->model.requests()[2][u"messages"], m_rig->model.requests()[1][u"messages"]);
        m_rig->turn(u"more"_s);
        QCOMPARE(modelsAsked(), u"a a b b a"_s);
    }

    void triesEachModelOnceAndEndsWithTheLastError()
    {
        for (const int status : {500, 429, 401})
            m_rig->model.fail(status, u"no"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"error"][u"code"], u"AUTH"_s);
        QCOMPARE(modelsAsked(), u"a b c"_s);
    }

    void keepsTheTextThatWasShown()
    {
        m_rig->model.hold();
        m_rig->model.feed(u"Half a"_s);
        m_rig->model.reply(u"Whole"_s);
        const QString runId = m_rig->send(u"hi"_s);
        QVERIFY(waitUntil([this] { return m_rig->streamed() == u"Half a"; }));
        m_rig->model.cut();
        QCOMPARE(m_rig->waitForEnd(runId)[u"text"], u"Whole"_s);

        const QJsonArray history = m_rig->history();
        QCOMPARE(history.size(), 3);
        QCOMPARE(history[1][u"content"][0][u"text"], u"Half a"_s);
        VERIFY_CONTAINS(history[1][u"errorMessage"].toString(), u"goes on with test/b");
        QCOMPARE(history[2][u"model"], u"b"_s);
        for (const QJsonObject &event : m_rig->events(u"chat"_s))
            QVERIFY(event[u"state"] != u"error"_s);
    }

    void aStopIsNoFailure()
    {
        m_rig->model.hold();
        const QString runId = m_rig->send(u"hi"_s);
        QVERIFY(waitUntil([this] { return m_rig->model.openStreams() == 1; }));
        m_rig->must(u"chat.abort"_s, json(R"({"sessionKey": "main"})"));
        QCOMPARE(m_rig->waitForEnd(runId)[u"status"], u"aborted"_s);
        QCOMPARE(modelsAsked(), u"a"_s);
    }

    void aPickedModelNeverFallsBack()
    {
        m_rig->model.reply(u"hello"_s);
        m_rig->turn(u"hi"_s);
        m_rig->must(u"sessions.patch"_s, json(R"({"key": "main", "model": "test/mine"})"));
        m_rig->model.fail(500, u"down"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"status"], u"error"_s);
        QCOMPARE(modelsAsked(), u"a mine"_s);
    }

    void theCommandLineSaysSoBesideTheReply()
    {
        m_rig->model.fail(429, u"later"_s);
        m_rig->model.reply(u"here"_s);
        m_rig->closeLink();
        const auto cli = m_rig->start({u"agent"_s, u"-m"_s, u"hi"_s});
        QVERIFY(finishes(*cli));
        VERIFY_CONTAINS(QString::fromUtf8(cli->readAllStandardError()),
                        u"test/a could not answer, so this turn goes on with test/b.");
        QCOMPARE(cli->readAllStandardOutput(), "here\n");
        QCOMPARE(cli->exitCode(), 0);
    }
};

const Registered<FallbackTest> fallbackTest;

} // namespace wheelhouse::testing

#include "FallbackTest.moc"
