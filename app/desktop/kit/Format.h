#pragma once

#include <QQmlEngine>

namespace wheelhouse {

/// How values read in the window. A binding that calls these follows the language, as one with `qsTr` does.
class Format : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// In place of `Qt.locale()`, which tells no binding of a change.
    Q_INVOKABLE QVariant locale() const;
    /// "8 ms", "1.4 s", "3 min 20 s", "2 h 5 min".
    Q_INVOKABLE QString duration(double milliseconds) const;
    /// To the minute or coarser, for a text that is seldom renewed: "under a minute", "2 min", "23 h".
    Q_INVOKABLE QString roughDuration(double milliseconds) const;
    /// The time of day for today, else the date. It never goes stale within a day, so needs no timer.
    Q_INVOKABLE QString moment(double epochMs) const;
    /// The time of day, with the date unless it is today's.
    Q_INVOKABLE QString dayAndTime(double epochMs) const;
    /// The date and the time to the second.
    Q_INVOKABLE QString timestamp(double epochMs) const;
    Q_INVOKABLE static QString path(const QString &path);
    /// Spells out invisible and direction-changing characters.
    Q_INVOKABLE static QString revealed(const QString &text);
    /// The start of a text that may be too long to lay out, with a note of how much is left out.
    Q_INVOKABLE QString abridged(const QString &text) const;
    /// Who decided what, from a call's `answer`: "Allowed once in the window".
    Q_INVOKABLE QString answer(const QString &decision, const QString &resolvedBy, bool edited) const;
    /// What a session is called, also while its `title` is empty. One that is not listed, such as a deleted
    /// one, goes by its key unless that tells its kind.
    Q_INVOKABLE QString sessionName(const QString &key, const QString &title, bool isListed = true) const;
    /// The name of the icon that stands for a tool.
    Q_INVOKABLE static QString toolIcon(const QString &tool);

private:
    void dependOnLanguage() const;

    mutable QJSValue m_translation;
};

} // namespace wheelhouse
