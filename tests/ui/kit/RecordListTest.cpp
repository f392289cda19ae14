#include "app/desktop/approvals/ApprovalQueue.h"
#include "app/desktop/kit/Lookup.h"
#include "app/desktop/kit/Runtime.h"
#include "app/desktop/kit/SessionIndex.h"
#include "tests/support/Testing.h"
#include "tests/ui/kit/FakeClient.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <random>
#include <span>

namespace wheelhouse::testing {

class RecordListTest : public QObject
{
    Q_OBJECT

    struct Fixture
    {
        FakeClient client;
        QQmlEngine engine;
        SessionIndex list{*new Runtime(client, engine)};

        void answer(qsizetype call, const QJsonArray &sessions)
        {
            client.calls[u"sessions.list"_s].at(call)(QJsonObject{{u"sessions"_s, sessions}});
        }
    };

    static QJsonObject session(int key, int title)
    {
        return {{u"key"_s, QString::number(key)}, {u"title"_s, QString::number(title)}};
    }

private slots:
    void anyReloadEndsInTheNewListWithoutAReset()
    {
        Fixture fixture;
        const QAbstractItemModelTester tester(&fixture.list);
        const QSignalSpy resets(&fixture.list, &QAbstractItemModel::modelReset);
        std::mt19937 random(1);
        std::array keys{0, 1, 2, 3, 4, 5, 6, 7};
        for (int round = 0; round < 300; ++round) {
            std::ranges::shuffle(keys, random);
            QJsonArray wanted;
            for (const int key : std::span(keys).first(random() % (keys.size() + 1)))
                wanted.append(session(key, static_cast<int>(random() % 2)));
            fixture.answer(round, wanted);
            QCOMPARE(fixture.list.search({}, 100), wanted);
            fixture.list.reload();
        }
        QCOMPARE(resets.size(), 0);
    }

    void anOvertakenAnswerIsIgnored()
    {
        Fixture fixture;
        fixture.list.reload();
        fixture.answer(1, {session(2, 0)});
        fixture.answer(0, {session(1, 0)});
        QCOMPARE(fixture.list.firstKey(), u"2"_s);
    }

    void aReconnectionLoadsWhatWasMissed()
    {
        Fixture fixture;
        emit fixture.client.connected();
        fixture.answer(0, {session(1, 0)});
        emit fixture.client.disconnected({ErrorCode::Unavailable, u"Gone."_s});
        QCOMPARE(Runtime::create(&fixture.engine)->property("linkProblem"), u"Gone."_s);

        emit fixture.client.connected();
        fixture.answer(1, {session(2, 0)});
        QCOMPARE(fixture.list.firstKey(), u"2"_s);
        QCOMPARE(Runtime::create(&fixture.engine)->property("linkProblem"), QString());
    }

    void aBurstOfAnswersChangesTheQueueOnce()
    {
        Fixture fixture;
        ApprovalQueue queue(*Runtime::create(&fixture.engine));
        for (const QString &id : {u"a"_s, u"b"_s, u"c"_s})
            emit fixture.client.eventReceived(u"exec.approval.requested"_s, {{u"id"_s, id}});
        const QSignalSpy changes(&queue, &RecordList::recordsChanged);
        const QSignalSpy settled(&queue, &ApprovalQueue::settled);
        for (const QString &id : {u"a"_s, u"b"_s})
            emit fixture.client.eventReceived(u"exec.approval.resolved"_s, {{u"id"_s, id}});
        QVERIFY(waitUntil([&queue] { return queue.firstKey() == u"c"_s; }));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(settled.size(), 2);
    }

    void aLookupKeepsARecordThatHasGone()
    {
        Fixture fixture;
        Lookup lookup;
        lookup.setList(&fixture.list);
        lookup.setProperty("key", u"1"_s);
        fixture.answer(0, {session(1, 7)});
        QVERIFY(lookup.property("found").toBool());

        emit fixture.client.eventReceived(u"sessions.changed"_s,
                                          json(R"({"sessionKey": "1", "reason": "deleted"})"));
        QVERIFY(!lookup.property("found").toBool());
        QCOMPARE(lookup.record().toJsonObject(), session(1, 7));
    }
};

const Registered<RecordListTest> recordListTest;

} // namespace wheelhouse::testing

#include "RecordListTest.moc"
