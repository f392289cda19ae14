#include "app/desktop/sessions/SessionList.h"

#include "tests/desktop/LiveRuntime.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>

namespace wheelhouse::testing {

class SessionListTest : public QObject
{
    Q_OBJECT

private slots:
    void pagesAndEventsAddUpToTheRuntimesList()
    {
        LiveRuntime runtime;
        QStringList keys;
        const auto create = [&] { keys.append(runtime.call(u"sessions.create"_s)["key"_L1].toString()); };
        while (keys.size() < 130)
            create();

        SessionList list(runtime.link);
        const QAbstractItemModelTester tester(list.rows());
        list.reload();
        QVERIFY(waitUntil([&] { return list.settled(); }));
        QCOMPARE(list.rows()->rowCount(), 100);

        QRandomGenerator random(5);
        for (int step = 0; step < 40; ++step) {
            const QString key = keys[random.bounded(keys.size())];
            if (const int action = random.bounded(4); action == 0)
                create();
            else if (action == 1)
                runtime.converse(u"Hello"_s, u"Hi"_s, key);
            else if (action == 2)
                runtime.call(u"sessions.patch"_s, {{u"key"_s, key}, {u"label"_s, QString::number(step)}});
            else if (keys.removeOne(key))
                runtime.call(u"sessions.delete"_s, {{u"key"_s, key}});
        }
        list.loadMore();
        QVERIFY(waitUntil([&] { return list.settled(); }));

        const QList<SessionRow> &rows = list.rows()->rows();
        QCOMPARE(rows.size(), keys.size());
        QVERIFY(std::ranges::is_sorted(rows, std::greater(), &SessionRow::updatedAt));
        for (const QJsonValue session :
             runtime.call(u"sessions.list"_s, {{u"limit"_s, 200}})["sessions"_L1].toArray())
            QVERIFY(rows.contains(SessionRow::fromJson(session)));
    }
};

const Registered<SessionListTest> sessionListTest;

} // namespace wheelhouse::testing

#include "SessionListTest.moc"
