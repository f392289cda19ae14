#pragma once

#include <QQmlEngine>

namespace wheelhouse {

/// How values read in the window.
class Format : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// "8 ms", "1.4 s", "3 min 20 s", "2 h 5 min".
    Q_INVOKABLE static QString duration(double milliseconds);
    /// To the minute or coarser, for a text that is seldom renewed: "under a minute", "2 min", "23 h".
    Q_INVOKABLE static QString roughDuration(double milliseconds);
    /// The time of day for today, else the date. It never goes stale within a day, so needs no timer.
    Q_INVOKABLE static QString moment(double epochMs);
    /// The time of day, with the date unless it is today's.
    Q_INVOKABLE static QString dayAndTime(double epochMs);
    /// The date and the time to the second.
    Q_INVOKABLE static QString timestamp(double epochMs);
    Q_INVOKABLE static QString path(const QString &path);
    /// Spells out invisible and direction-changing characters.
    Q_INVOKABLE static QString revealed(const QString &text);
    /// The start of a text that may be too long to lay out, with a note of how much is left out.
    Q_INVOKABLE static QString abridged(const QString &text);
    /// Who decided what, from a call's `answer`: "Allowed once in the window".
    Q_INVOKABLE static QString answer(const QString &decision, const QString &resolvedBy, bool edited);
    /// The name of the icon that stands for a tool.
    Q_INVOKABLE static QString toolIcon(const QString &tool);
};

} // namespace wheelhouse
