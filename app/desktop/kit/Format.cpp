#include "app/desktop/kit/Format.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDateTime>
#include <QLocale>

namespace wheelhouse {

/// Qt 6.6 has markCurrentFunctionAsTranslationBinding for this.
void Format::dependOnLanguage() const
{
    if (m_translation.isUndefined())
        m_translation = qjsEngine(this)->evaluate(u"() => qsTranslate('', '')"_s);
    m_translation.call();
}

QVariant Format::locale() const
{
    dependOnLanguage();
    return QLocale();
}

QString Format::duration(double milliseconds) const
{
    dependOnLanguage();
    const qint64 whole = std::max<qint64>(0, qRound64(milliseconds));
    const qint64 seconds = whole / 1000;
    if (seconds == 0)
        return tr("%1 ms").arg(whole);
    if (seconds < 10)
        return tr("%L1 s").arg(milliseconds / 1000, 0, 'f', 1);
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

QString Format::roughDuration(double milliseconds) const
{
    dependOnLanguage();
    const qint64 minutes = qRound64(milliseconds) / 60'000;
    const qint64 hours = (minutes + 30) / 60;
    if (minutes < 1)
        return tr("under a minute");
    if (minutes < 90)
        return tr("%1 min").arg(minutes);
    return hours < 48 ? tr("%1 h").arg(hours) : tr("%n days", nullptr, int(hours / 24));
}

QString Format::moment(double epochMs) const
{
    dependOnLanguage();
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(qRound64(epochMs));
    return QLocale().toString(time, time.date() == QDate::currentDate()
                                        ? tr("HH:mm", "A format of QDateTime")
                                        : tr("d MMM", "A format of QDateTime"));
}

QString Format::dayAndTime(double epochMs) const
{
    dependOnLanguage();
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(qRound64(epochMs));
    return QLocale().toString(time, time.date() == QDate::currentDate()
                                        ? tr("HH:mm", "A format of QDateTime")
                                        : tr("d MMM, HH:mm", "A format of QDateTime"));
}

QString Format::timestamp(double epochMs) const
{
    dependOnLanguage();
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(qRound64(epochMs)),
                              tr("d MMM yyyy, HH:mm:ss", "A format of QDateTime"));
}

QString Format::path(const QString &path)
{
    return revealHidden(displayPath(path));
}

QString Format::revealed(const QString &text)
{
    return revealHidden(text);
}

QString Format::abridged(const QString &text) const
{
    dependOnLanguage();
    const QStringView head = textHead(text, 4000);
    if (head.size() == text.size())
        return text;
    return head.toString() + u'\n' + tr("… and %Ln more characters", nullptr, int(text.size() - head.size()));
}

QString Format::answer(const QString &decision, const QString &resolvedBy, bool edited) const
{
    dependOnLanguage();
    if (decision == "expired"_L1)
        return tr("Not answered in time");
    if (decision == "cancelled"_L1)
        return tr("Withdrawn before an answer");

    QString who = tr("by %1", "Who answered; ends \"Allowed once %1\" and its like").arg(resolvedBy);
    if (resolvedBy == "window"_L1)
        who = tr("in the window");
    else if (resolvedBy == "terminal"_L1)
        who = tr("at the terminal");

    if (decision == "allow-once"_L1)
        return (edited ? tr("Edited and allowed %1", "%1 is \"in the window\" or \"by Ann\"")
                       : tr("Allowed once %1", "%1 is \"in the window\" or \"by Ann\""))
            .arg(who);
    if (decision == "allow-session"_L1)
        return tr("Allowed for the session %1", "%1 is \"in the window\" or \"by Ann\"").arg(who);
    if (decision == "allow-timed"_L1)
        return tr("Allowed for a time %1", "%1 is \"in the window\" or \"by Ann\"").arg(who);
    if (decision == "allow-always"_L1)
        return tr("Always allowed %1", "%1 is \"in the window\" or \"by Ann\"").arg(who);
    return decision == "deny"_L1 ? tr("Denied %1", "%1 is \"in the window\" or \"by Ann\"").arg(who)
                                 : QString();
}

QString Format::sessionName(const QString &key, const QString &title, bool isListed) const
{
    dependOnLanguage();
    if (!title.isEmpty())
        return title;
    const QString name = key.section(u':', 2);
    if (name == "main"_L1)
        return tr("Main session");
    if (name.startsWith("cron:"_L1))
        return tr("Session of a job");
    return isListed ? tr("New session") : key;
}

QString Format::toolIcon(const QString &tool)
{
    static const QHash<QString, QString> icons{
        {u"exec"_s, u"terminal"_s},        {u"process"_s, u"activity"_s},
        {u"read_file"_s, u"file-text"_s},  {u"write_file"_s, u"file-plus"_s},
        {u"edit_file"_s, u"file-pen"_s},   {u"apply_patch"_s, u"file-diff"_s},
        {u"list_dir"_s, u"folder"_s},      {u"search_files"_s, u"search"_s},
        {u"memory_search"_s, u"search"_s}, {u"web_search"_s, u"search"_s},
        {u"web_fetch"_s, u"globe"_s},      {u"browser"_s, u"app-window"_s},
        {u"canvas"_s, u"chart-column"_s},  {u"cron"_s, u"calendar-clock"_s},
        {u"image"_s, u"image"_s},          {u"message"_s, u"message-circle"_s},
        {u"pairing"_s, u"user-round"_s},   {u"skill"_s, u"book-open"_s},
    };
    return icons.value(tool, tool.startsWith("sessions_"_L1) ? u"messages-square"_s : u"wrench"_s);
}

} // namespace wheelhouse
