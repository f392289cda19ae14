#include "core/agent/LoopGuard.h"
#include "tests/runtime/Rig.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {

class TurnTest : public QObject
{
    Q_OBJECT

    std::optional<Rig> m_rig;

    QJsonValue abort() { return m_rig->must(u"chat.abort"_s, json(R"({"sessionKey": "main"})")); }

private slots:
    void init()
    {
        m_rig.emplace();
        m_rig->configure(trustAll);
        m_rig->connectLink();
    }

    void cleanup() { m_rig.reset(); }

    void streamsAReplyAndKeepsIt()
    {
        m_rig->model.reply(u"Grüß dich, 世界"_s);
        QCOMPARE(m_rig->turn(u"hi"_s)[u"text"], u"Grüß dich, 世界"_s);
        QCOMPARE(m_rig->streamed(), u"Grüß dich, 世界"_s);

        m_rig->connectLink();
        const QJsonArray history = m_rig->history(u"agent:main:MAIN"_s);
        QCOMPARE(history.size(), 2);
        QCOMPARE(history[0][u"content"], u"hi"_s);
        QCOMPARE(history[1][u"content"][0][u"text"], u"Grüß dich, 世界"_s);
    }

    void runsCallsInOrderAndTellsTheModel()
    {
        m_rig->model.callTools({QVariantList{u"write_file"_s, uR"({"path": "a.txt", "content": "one"})"_s},
                                QVariantList{u"exec"_s, execArguments(u"tr a-z A-Z < a.txt"_s)}});
        m_rig->model.reply(u"done"_s);
        QCOMPARE(m_rig->turn(u"go"_s)[u"status"], u"ok"_s);
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"ONE");
    }

    void badArgumentsGoBackToTheModel()
    {
        m_rig->model.callTool(u"read_file"_s, u"{}"_s);
        m_rig->model.reply(u"sorry"_s);
        QCOMPARE(m_rig->turn(u"go"_s)[u"status"], u"ok"_s);
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"path");
        QCOMPARE(m_rig->latestCall()[u"state"], u"failed"_s);
    }

    void queuesWithinASessionAndRunsSessionsSideBySide()
    {
        m_rig->model.hold();
        m_rig->model.reply(u"for the other"_s);
        m_rig->model.reply(u"for the second"_s);
        m_rig->send(u"first"_s);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 1; }));
        const QString second = m_rig->send(u"second"_s);
        QCOMPARE(m_rig->turn(u"meanwhile"_s, u"other"_s)[u"text"], u"for the other"_s);
        QCOMPARE(m_rig->history().size(), 1);

        m_rig->model.feed(u"for the first"_s);
        m_rig->model.release();
        QCOMPARE(m_rig->waitForEnd(second)[u"text"], u"for the second"_s);
        QCOMPARE(m_rig->history()[2][u"content"], u"second"_s);
    }

    void stopKeepsWhatArrivedAndReturnsWhatWasQueued()
    {
        m_rig->model.hold();
        m_rig->model.feed(u"Half a"_s);
        const QString run = m_rig->send(u"first"_s);
        m_rig->send(u"second"_s);
        QVERIFY(waitUntil([&] { return m_rig->streamed() == u"Half a"; }));

        QCOMPARE(abort()[u"unsent"], QJsonArray{u"second"_s});
        const QJsonValue end = m_rig->waitForEnd(run);
        QCOMPARE(end[u"status"], u"aborted"_s);
        QCOMPARE(end[u"text"], u"Half a"_s);
        QVERIFY(waitUntil([&] { return m_rig->model.openStreams() == 0; }));
        QCOMPARE(m_rig->model.requests().size(), 1);
    }

    void stopEndsTheWholeProcessGroupAndSkipsLaterCalls()
    {
        m_rig->model.callTools({QVariantList{u"exec"_s, execArguments(u"sleep 600 & echo $! > pid; wait"_s)},
                                QVariantList{u"exec"_s, execArguments(u"touch later"_s)}});
        const QString run = m_rig->send(u"go"_s);
        QVERIFY(waitUntil([&] { return m_rig->files.read(u"work/pid"_s).endsWith('\n'); }));
        abort();
        QCOMPARE(m_rig->waitForEnd(run)[u"status"], u"aborted"_s);
        QVERIFY(waitUntil([&] { return !isAlive(m_rig->files.read(u"work/pid"_s).trimmed().toLongLong()); }));
        QVERIFY(!m_rig->files.has(u"work/later"_s));
        QCOMPARE(m_rig->latestCall()[u"state"], u"interrupted"_s);
    }

    void stopsAModelThatRepeatsItself()
    {
        for (int call = 0; call < 25; ++call)
            m_rig->model.callTool(u"exec"_s,
                                  execArguments(u"echo >> count"_s).insert(1, QString(call, u' ')));
        const QJsonValue end = m_rig->turn(u"go"_s);
        QCOMPARE(end[u"error"][u"code"], u"LOOP"_s);
        QCOMPARE(m_rig->model.requests().size(), 20);
        QCOMPARE(m_rig->files.read(u"work/count"_s).size(), 19);
    }

    void letsCallsThatDifferGoOn()
    {
        for (int call = 0; call < 45; ++call)
            m_rig->model.callTool(u"exec"_s,
                                  execArguments(call == 19 || call == 39 ? u"false"_s : u"true"_s));
        m_rig->model.reply(u"done"_s);
        QCOMPARE(m_rig->turn(u"go"_s)[u"status"], u"ok"_s);
    }

    void pollsThatBringNewsAreNoRepeatsButEveryTurnEnds()
    {
        LoopGuard guard;
        int calls = 0;
        while (guard.admit({.name = u"process"_s, .arguments = u"{}"_s}))
            guard.noteResult(u"process"_s, QString::number(++calls));
        QCOMPARE(calls, 500);
    }

    void aCutStreamKeepsItsTextAndCanBeRetried()
    {
        m_rig->model.hold();
        m_rig->model.feed(u"So far"_s);
        const QString run = m_rig->send(u"go"_s);
        QVERIFY(waitUntil([&] { return m_rig->streamed() == u"So far"; }));
        m_rig->model.cut();
        const QJsonValue end = m_rig->waitForEnd(run);
        QCOMPARE(end[u"error"][u"code"], u"NETWORK"_s);
        QCOMPARE(end[u"text"], u"So far"_s);

        m_rig->model.reply(u"All of it"_s);
        const QJsonObject session = json(R"({"sessionKey": "main"})");
        QCOMPARE(m_rig->waitForEnd(m_rig->must(u"chat.retry"_s, session)[u"runId"].toString())[u"text"],
                 u"All of it"_s);
        QVERIFY(!m_rig->call(u"chat.retry"_s, session));
    }

    void aRepeatedKeyRunsOnce()
    {
        QJsonObject message = json(R"({"sessionKey": "main", "message": "hi", "idempotencyKey": "k"})");
        m_rig->model.hold();
        QCOMPARE(m_rig->must(u"chat.send"_s, message)[u"status"], u"started"_s);
        QCOMPARE(m_rig->must(u"chat.send"_s, message)[u"status"], u"in_flight"_s);
        m_rig->model.feed(u"hello"_s);
        m_rig->model.release();
        m_rig->waitForEnd(u"k"_s);
        QCOMPARE(m_rig->must(u"chat.send"_s, message)[u"status"], u"ok"_s);
        message[u"message"] = u"other"_s;
        QCOMPARE(m_rig->call(u"chat.send"_s, message).error().details.value(u"reason"),
                 u"chat-request-conflict"_s);
        QCOMPARE(m_rig->history().size(), 2);
    }

    void keysInOutputReachNeitherModelNorStore()
    {
        m_rig->files.write(u"work/leak.txt"_s, "key="_ba + rigKey + " token=" + rigToken);
        m_rig->files.write(u"work/TOOLS.md"_s, rigKey);
        m_rig->model.callTool(u"exec"_s, execArguments(u"cat leak.txt"_s));
        m_rig->model.reply(u"done"_s);
        m_rig->turn(u"go"_s);
        VERIFY_CONTAINS(m_rig->lastToldToModel(), u"key=[secret removed] token=[secret removed]");
        QVERIFY(!toJsonText(m_rig->model.requests()).contains(rigKey));
        m_rig->closeLink();
        QVERIFY(m_rig->files.read(u"state/wheelhouse.db"_s).contains("leak.txt"));
        QVERIFY(!m_rig->files.read(u"state/wheelhouse.db"_s).contains(rigKey));
    }

    void everyCallHasOneResultHoweverSendsAndStopsInterleave()
    {
        QRandomGenerator random(7);
        for (int step = 0; step < 300; ++step) {
            if (random.bounded(2))
                m_rig->model.reply(u"text"_s);
            else
                m_rig->model.callTools(
                    QVariantList(2, QVariantList{u"exec"_s, execArguments(u"echo %1"_s.arg(step))}));
        }
        QStringList runs;
        for (int step = 0; step < 60; ++step) {
            const int action = random.bounded(4);
            if (action == 0)
                abort();
            else if (action == 1 && !runs.isEmpty())
                m_rig->waitForEnd(runs.last());
            else
                runs.append(m_rig->send(QString::number(step)));
        }
        for (const QString &run : std::as_const(runs))
            QVERIFY(m_rig->waitForEnd(run)[u"status"] != u"error"_s);

        QStringList open;
        const QJsonValue history =
            m_rig->must(u"chat.history"_s, json(R"({"sessionKey": "main", "limit": 1000})"));
        for (const QJsonValue message : history[u"messages"].toArray()) {
            if (message[u"role"] == u"toolResult"_s) {
                QCOMPARE(message[u"callId"].toString(), open.value(0));
                open.removeFirst();
                continue;
            }
            QCOMPARE(open, QStringList());
            for (const QJsonValue part : message[u"content"].toArray()) {
                if (part[u"type"] == u"toolCall"_s)
                    open.append(part[u"callId"].toString());
            }
        }
        QCOMPARE(open, QStringList());
    }
};

const Registered<TurnTest> turnTest;

} // namespace wheelhouse::testing

#include "TurnTest.moc"
