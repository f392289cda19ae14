#include "app/desktop/sessions/Timeline.h"

#include "tests/desktop/LiveRuntime.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace wheelhouse::testing {

namespace {

/// A timeline of the main session, whose every change is checked.
struct CheckedTimeline : Timeline
{
    explicit CheckedTimeline(ApiClient &client)
        : Timeline(client)
    {
        new QAbstractItemModelTester(rows(), this);
        new QAbstractItemModelTester(queued(), this);
        open(LiveRuntime::sessionKey);
    }

    bool shows(const QString &content)
    {
        return waitUntil(
            [&] { return std::ranges::count(rows()->rows(), content, &TimelineRow::content) > 0; });
    }

    bool reaches(qint64 seq)
    {
        return waitUntil([&] { return rows()->lastSeq() == seq; });
    }

    bool turnsPage(void (Timeline::*load)())
    {
        (this->*load)();
        const QSignalSpy arrived(this, &Timeline::stateChanged);
        return waitUntil([&] { return !arrived.isEmpty(); });
    }

    QList<int> kinds()
    {
        QList<int> kinds;
        for (const TimelineRow &row : rows()->rows())
            kinds.append(row.kind);
        return kinds;
    }

    /// Whether it holds each of the user's numbered messages in its stretch, once and in order.
    bool isGapless()
    {
        qint64 next = rows()->firstSeq() / 2;
        for (const TimelineRow &row : rows()->rows()) {
            if (row.kind == RowKind::User && row.content != QString::number(next++))
                return false;
        }
        return next == (rows()->lastSeq() + 1) / 2;
    }
};

} // namespace

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void reopeningShowsWhatStreamed()
    {
        LiveRuntime runtime;
        CheckedTimeline live(runtime.link);
        runtime.model.callTool(u"exec"_s, uR"({"command": "echo out; exit 3"})"_s);
        runtime.model.callTool(u"write_file"_s, uR"({"path": "a.txt", "content": "one\n"})"_s);
        runtime.model.think(u"Hm."_s, u"# Done\n\n|a|\n|-|\n|1|\n\n---\n```sh\nls\n```"_s);
        runtime.model.fail(401, u"{}"_s);
        runtime.send(u"Go"_s);
        runtime.send(u"Again"_s);
        QVERIFY(live.reaches(8));

        using namespace RowKind;
        const QList<int> kinds{User,     Tool, Tool, Reasoning, Prose, TableRow,
                               TableRow, Rule, Code, Ending,    User,  RowKind::Error};
        QCOMPARE(live.kinds(), kinds);
        const QList<TimelineRow> &rows = live.rows()->rows();
        QCOMPARE(rows[1].exitCode, 3);
        VERIFY_CONTAINS(rows[1].output, "out"_L1);
        VERIFY_CONTAINS(rows[2].diff, "+one"_L1);
        QCOMPARE(rows.last().outcome, "AUTH"_L1);

        CheckedTimeline reopened(runtime.link);
        QVERIFY(reopened.reaches(8));
        QVERIFY(reopened.rows()->rows() == rows);
    }

    void aTokenChangesOneRoleOfOneRow()
    {
        LiveRuntime runtime;
        CheckedTimeline timeline(runtime.link);
        runtime.model.hold();
        runtime.model.feed(u"Earlier.\n\n"_s.repeated(100) + "Last"_L1);
        runtime.send(u"Go"_s);
        QVERIFY(timeline.shows(u"Last"_s));

        const QSignalSpy changes(timeline.rows(), &QAbstractItemModel::dataChanged);
        const QSignalSpy removals(timeline.rows(), &QAbstractItemModel::rowsRemoved);
        runtime.model.feed(u" word"_s);
        runtime.model.release();
        QVERIFY(timeline.reaches(2));
        QCOMPARE(removals.size(), 0);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toModelIndex().row(), 101);
        QCOMPARE(changes[0][2].value<QList<int>>(), QList<int>{timeline.rows()->roleNames().key("content")});
    }

    void openingInMidReplyMissesAndRepeatsNothing()
    {
        LiveRuntime runtime;
        CheckedTimeline first(runtime.link);
        runtime.model.hold();
        runtime.model.feed(u"One"_s);
        runtime.send(u"Go"_s);
        runtime.send(u"Later"_s);
        QVERIFY(first.shows(u"One"_s));

        CheckedTimeline second(runtime.link);
        runtime.model.feed(u" two"_s);
        QVERIFY(second.shows(u"One two"_s));
        QCOMPARE(second.messageText(1), "One two"_L1);
        QCOMPARE(second.queued()->rows().value(0).preview, "Later"_L1);
    }

    void aLongCodeBlockIsCopiedWhole()
    {
        LiveRuntime runtime;
        const QString code = u"line\n"_s.repeated(100) + "end"_L1;
        runtime.converse(u"Go"_s, u"```\nother\n```\n```\n%1\n```"_s.arg(code));
        CheckedTimeline timeline(runtime.link);
        QVERIFY(timeline.reaches(2));
        QCOMPARE(timeline.kinds().count(RowKind::Code), 4);
        QCOMPARE(timeline.wholeCode(1), "other"_L1);
        QCOMPARE(timeline.wholeCode(2), code);
        QCOMPARE(timeline.codeBefore(3), u"line\n"_s.repeated(40));
    }

    void anyWalkThroughHistoryIsGaplessAndBounded()
    {
        LiveRuntime runtime;
        CheckedTimeline timeline(runtime.link);
        int turns = 0;
        const auto converse = [&] { runtime.converse(QString::number(turns++), u"Text.\n\n"_s.repeated(8)); };
        while (turns < 150)
            converse();
        QVERIFY(timeline.reaches(300));
        QVERIFY(timeline.hasEarlier());

        timeline.setProperty("following", false);
        QRandomGenerator random(4);
        for (int step = 0; step < 60; ++step) {
            const bool upwards = random.bounded(10) < (step / 15 % 2 ? 2 : 8);
            if (random.bounded(3) == 0)
                converse();
            if (upwards ? timeline.hasEarlier() : timeline.hasLater())
                QVERIFY(timeline.turnsPage(upwards ? &Timeline::loadEarlier : &Timeline::loadLater));
            QVERIFY(timeline.isGapless());
            QVERIFY(timeline.rows()->rowCount() < 3 * Timeline::keptRows);
        }

        timeline.follow();
        converse();
        QVERIFY(timeline.reaches(2 * turns));
        QVERIFY(timeline.isGapless() && !timeline.hasLater());
    }
};

const Registered<TimelineTest> timelineTest;

} // namespace wheelhouse::testing

#include "TimelineTest.moc"
