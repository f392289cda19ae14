#pragma once

#include <QQmlEngine>

namespace wheelhouse {

/// Fits text of any size into a timeline row.
class TextFit : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// The start of the text, in as many pieces of a screen or so as the reader has asked for.
    Q_INVOKABLE static QString head(const QString &text, int pieces);
    Q_INVOKABLE static QString firstLine(const QString &text);

    /// Whole pixels for each column of a table. Short columns get what they need and long ones
    /// share the rest. The sum is past `width` only if the columns would be too narrow to read.
    Q_INVOKABLE static QList<int> columnWidths(const QList<int> &lengths, int width);
};

} // namespace wheelhouse
