#include "core/cron/Schedule.h"

#include "tests/support/Testing.h"

namespace wheelhouse::testing {
namespace {

Result<Schedule> scheduleOf(const QString &text, const QString &zone = u"UTC"_s, qint64 now = 0)
{
    return Schedule::read({{u"text"_s, text}, {u"tz"_s, zone}}, now);
}

class ScheduleTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheNextTimes_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("times");
        const char *berlin = "Europe/Berlin";
        QTest::newRow("30 2 * * *") << berlin << "2026-03-28T12:00Z" << "2026-03-29T01:00 2026-03-30T00:30";
        QTest::newRow("0,30 2,3 * * *")
            << berlin << "2026-03-29T00:59:59Z" << "2026-03-29T01:00 2026-03-29T01:30";
        QTest::newRow("15 2 * * *") << berlin << "2026-10-24T12:00Z" << "2026-10-25T00:15 2026-10-26T01:15";
        QTest::newRow("45 2 * * *") << berlin << "2026-10-25T01:10Z" << "2026-10-26T01:45";
        QTest::newRow("30 * * * *") << berlin << "2026-10-25T00:00Z" << "2026-10-25T00:30 2026-10-25T01:30";
        QTest::newRow("20 * * * *") << berlin << "2026-03-29T00:00Z" << "2026-03-29T00:20 2026-03-29T01:20";
        QTest::newRow("@DAILY") << "america/santiago" << "2026-09-05T12:00Z"
                                << "2026-09-06T04:00 2026-09-07T03:00";
        QTest::newRow("0 0 13 * fri") << "UTC" << "2026-01-08" << "2026-01-09T00:00 2026-01-13T00:00";
        QTest::newRow("0 0 * * sat-sun") << "UTC" << "2026-01-01" << "2026-01-03T00:00 2026-01-04T00:00";
        QTest::newRow("0 0 29 2 *") << "UTC" << "2096-03-01" << "2104-02-29T00:00";
        QTest::newRow("50/5 0 1 1 *") << "UTC" << "2026-01-01" << "2026-01-01T00:50 2026-01-01T00:55";
        QTest::newRow("every 1h30m") << "UTC" << "2026-01-01" << "2026-01-01T01:30 2026-01-01T03:00";
        QTest::newRow("in 20 minutes") << "UTC" << "2026-01-01" << "2026-01-01T00:20";
        QTest::newRow("2026-03-29 02:30") << berlin << "2026-01-01" << "2026-03-29T01:00";
        QTest::newRow("2026-10-25T02:30") << berlin << "2026-01-01" << "2026-10-25T00:30";
        QTest::newRow("2026-10-25T03:00") << berlin << "2026-01-01" << "2026-10-25T02:00";
    }

    void findsTheNextTimes()
    {
        QFETCH(const QString, zone);
        QFETCH(const QString, from);
        QFETCH(const QString, times);
        const qint64 now = readTime(from, QTimeZone::utc()).value_or(0);
        const Result<Schedule> schedule = scheduleOf(QString::fromUtf8(QTest::currentDataTag()), zone, now);
        VERIFY_OK(schedule);
        QStringList found;
        for (const qint64 time : schedule->upcoming(now, times.count(u' ') + 1))
            found += utcText(time).chopped(4);
        QCOMPARE(found.join(u' '), times);
    }

    void aDailyTimeRunsOnceEachDayInAnyZone()
    {
        const qint64 start = readTime(u"2026-01-01"_s, QTimeZone::utc()).value_or(0);
        for (const QString &zone :
             u"Europe/Dublin America/Havana Australia/Lord_Howe Pacific/Chatham"_s.split(u' ')) {
            for (int quarter = 0; quarter < 16; ++quarter) {
                const Result<Schedule> daily =
                    scheduleOf(u"%1 %2 * * *"_s.arg(quarter % 4 * 15).arg(quarter / 4), zone);
                VERIFY_OK(daily);
                QDate last;
                for (const qint64 time : daily->upcoming(start, 366)) {
                    const QDate day = QDateTime::fromMSecsSinceEpoch(time, daily->zone).date();
                    QVERIFY2(last.isNull() || last.daysTo(day) == 1, qPrintable(zone + u' ' + utcText(time)));
                    last = day;
                }
            }
        }
    }

    void refusesWhatCannotRun()
    {
        for (const QString &text :
             u"|* * * *|60 * * * *|0 24 * * *|0 0 0 * *|0 0 30 2 *|0 0 31 apr,jun *|*/0 * * * *|5-1 * * * *|"
             "1,,2 * * * *|0 0 * * 8|0 0 * * 1#6|@reboot|every 0s|every day|in a while|2026-02-30T10:00"_s
                 .split(u'|'))
            QVERIFY2(!scheduleOf(text), qPrintable(text));
        QVERIFY(!scheduleOf(u"@daily"_s, u"Mars/Olympus"_s));
    }

    void putsItInWords()
    {
        const QList<std::pair<QString, QString>> cases{
            {u"0 9 * * 1-5"_s, u"At 09:00, from Monday to Friday"_s},
            {u"0 9 * 5 1,3-5"_s, u"At 09:00, on Monday and from Wednesday to Friday, in May"_s},
            {u"*/5 9-17 * * *"_s, u"Every 5 minutes, in hour 9 to 17"_s},
            {u"every 1d"_s, u"Every 24 hours"_s},
            {u"every 3d"_s, u"Every 3 days"_s},
            {u"@daily"_s, u"At 00:00, every day"_s},
            {u"*/15 * * * *"_s, u"Every 15 minutes"_s},
            {u"*/25 * * * *"_s, u"At minute 0, 25, and 50, every hour"_s},
            {u"0 */2 * * *"_s, u"Every 2 hours, on the hour"_s},
            {u"30 8 1 jan-mar 5L"_s, u"At 08:30, on day 1 of the month and on the last Friday of the month, "
                                     "from January to March"_s},
            {u"every 90m"_s, u"Every 90 minutes"_s}};
        QLocale::setDefault(QLocale(u"en_US"_s));
        for (const auto &[text, words] : cases)
            QCOMPARE(scheduleOf(text).transform(&Schedule::inWords).value_or(QString()), words);
    }
};

const Registered<ScheduleTest> scheduleTest;

} // namespace
} // namespace wheelhouse::testing

#include "ScheduleTest.moc"
