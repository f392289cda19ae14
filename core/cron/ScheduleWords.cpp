#include "core/cron/Schedule.h"

#include <QLocale>

namespace wheelhouse {
namespace {

constexpr qsizetype mostTimesListed = 6;

QString nameOfMonth(int month)
{
    return QLocale().monthName(month);
}

QString weekdayName(int day)
{
    return QLocale().dayName(day == 0 ? 7 : day);
}

QString listed(const QStringList &items)
{
    return QLocale().createSeparatedList(items);
}

/// Three or more in a row become one run. Any other value is a run that starts and ends with it.
QList<std::pair<int, int>> runsIn(const CronField &field)
{
    const QList<int> values = field.list();
    QList<std::pair<int, int>> runs;
    for (qsizetype first = 0; first < values.size(); ++first) {
        qsizetype last = first;
        while (last + 1 < values.size() && values[last + 1] == values[last] + 1)
            ++last;
        last = last - first >= 2 ? last : first;
        runs.emplace_back(values[first], values[last]);
        first = last;
    }
    return runs;
}

QString numbersIn(const CronField &field)
{
    QStringList numbers;
    for (const auto &[first, last] : runsIn(field)) {
        numbers += first == last ? QString::number(first)
                                 : Tr::tr("%1 to %2", "A range of numbers").arg(first).arg(last);
    }
    return listed(numbers);
}

/// A phrase made of `singles` for the values that stand alone, and one made of `range` for each run.
QStringList namedPhrases(const CronField &field, QString (*name)(int), const QString &singles,
                         const QString &range)
{
    QStringList alone;
    QStringList phrases;
    for (const auto &[first, last] : runsIn(field)) {
        if (first == last)
            alone += name(first);
        else
            phrases += range.arg(name(first), name(last));
    }
    if (!alone.isEmpty())
        phrases.prepend(singles.arg(listed(alone)));
    return phrases;
}

/// The step of values that divide `cycle` evenly from 0 on, or else 0.
int evenStep(const CronField &field, int cycle)
{
    const QList<int> values = field.list();
    const int step = values.value(1);
    const bool isEven = values.size() * step == cycle
                        && std::ranges::all_of(values, [step](int value) { return value % step == 0; });
    return isEven ? step : 0;
}

QString intervalWords(qint64 ms)
{
    const auto count = [ms](qint64 unit) {
        return ms % unit == 0 && std::in_range<int>(ms / unit) ? int(ms / unit) : 0;
    };
    if (const int days = count(86'400'000); days > 1)
        return Tr::tr("Every %n days", nullptr, days);
    if (const int hours = count(3'600'000))
        return hours == 1 ? Tr::tr("Every hour") : Tr::tr("Every %n hours", nullptr, hours);
    if (const int minutes = count(60'000))
        return minutes == 1 ? Tr::tr("Every minute") : Tr::tr("Every %n minutes", nullptr, minutes);
    return ms == 1'000 ? Tr::tr("Every second")
                       : Tr::tr("Every %L1 seconds").arg(static_cast<double>(ms) / 1'000, 0, 'g', 12);
}

/// Empty if there are too many to list.
QStringList timesOfDay(const CronExpression &cron)
{
    QStringList times;
    if (std::cmp_greater(cron.hours.values.count() * cron.minutes.values.count()
                             * cron.seconds.values.count(),
                         mostTimesListed))
        return times;
    for (const int hour : cron.hours.list()) {
        for (const int minute : cron.minutes.list()) {
            for (const int second : cron.seconds.list())
                times += QTime(hour, minute, second).toString(second == 0 ? u"HH:mm" : u"HH:mm:ss");
        }
    }
    return times;
}

QString rhythmWords(const CronExpression &cron)
{
    const int minuteStep = evenStep(cron.minutes, 60);
    const int hourStep = evenStep(cron.hours, 24);
    const bool isOnMinute = cron.seconds.values == 1;
    if (const int step = evenStep(cron.seconds, 60); step > 0 && minuteStep == 1 && hourStep == 1)
        return intervalWords(step * qint64(1'000));
    if (isOnMinute && cron.minutes.values == 1 && hourStep > 0)
        return Tr::tr("%1, on the hour", "%1 is such as Every 2 hours")
            .arg(intervalWords(hourStep * qint64(3'600'000)));

    QString words = minuteStep > 0 ? intervalWords(minuteStep * qint64(60'000))
                                   : Tr::tr("At minute %1").arg(numbersIn(cron.minutes));
    if (!isOnMinute)
        words =
            Tr::tr("%1, at second %2", "%1 is such as Every 5 minutes").arg(words, numbersIn(cron.seconds));
    if (hourStep != 1)
        return Tr::tr("%1, in hour %2", "%1 is such as Every 5 minutes").arg(words, numbersIn(cron.hours));
    return minuteStep > 0 ? words : Tr::tr("%1, every hour", "%1 is such as At minute 5").arg(words);
}

QString dayWords(const CronExpression &cron)
{
    QStringList days;
    if (!cron.days.isAny && cron.days.values.any())
        days += Tr::tr("on day %1 of the month").arg(numbersIn(cron.days));
    if (cron.onLastDay)
        days += Tr::tr("on the last day of the month");
    if (!cron.weekdays.isAny) {
        days +=
            namedPhrases(cron.weekdays, weekdayName, Tr::tr("on %1", "%1 is days, such as Monday and Friday"),
                         Tr::tr("from %1 to %2", "Days of the week"));
    }
    const QStringList nths{Tr::tr("on the last %1 of the month"),   Tr::tr("on the first %1 of the month"),
                           Tr::tr("on the second %1 of the month"), Tr::tr("on the third %1 of the month"),
                           Tr::tr("on the fourth %1 of the month"), Tr::tr("on the fifth %1 of the month")};
    for (int day = 0; const CronField &field : cron.nths) {
        for (const int nth : field.list())
            days += nths[nth].arg(weekdayName(day));
        ++day;
    }
    return listed(days);
}

/// Each step wraps the words so far, so that a language can choose their order and punctuation.
QString cronWords(const CronExpression &cron)
{
    const QStringList times = timesOfDay(cron);
    QString words =
        times.isEmpty() ? rhythmWords(cron) : Tr::tr("At %1", "%1 is times of day").arg(listed(times));
    if (const QString days = dayWords(cron); !days.isEmpty())
        words = Tr::tr("%1, %2", "%1 is such as At 09:00, and %2 such as on Monday").arg(words, days);
    else if (!times.isEmpty())
        words = Tr::tr("%1, every day", "%1 is such as At 09:00").arg(words);
    if (cron.months.isAny)
        return words;
    const QStringList months = namedPhrases(cron.months, nameOfMonth, Tr::tr("in %1", "%1 is months"),
                                            Tr::tr("from %1 to %2", "Months"));
    return Tr::tr("%1, %2", "%1 is a schedule, and %2 such as in May").arg(words, listed(months));
}

} // namespace

QString Schedule::inWords() const
{
    if (kind == Kind::At)
        return Tr::tr("Once, on %1").arg(onClock(anchorMs));
    return kind == Kind::Every ? intervalWords(everyMs) : cronWords(cron);
}

QString Schedule::onClock(qint64 timeMs) const
{
    const bool needsSeconds = kind == Kind::Cron ? cron.seconds.values != 1 : everyMs % 60'000 != 0;
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(timeMs, zone),
                              needsSeconds ? Tr::tr("ddd d MMM yyyy, HH:mm:ss", "A format of QDateTime")
                                           : Tr::tr("ddd d MMM yyyy, HH:mm", "A format of QDateTime"));
}

} // namespace wheelhouse
