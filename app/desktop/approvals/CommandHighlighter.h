#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>

namespace wheelhouse {

/// Colours the plain text of `target`, which shows `command` with its hidden characters spelled
/// out. It sets formats alone, so it cannot change what the text says.
class CommandHighlighter : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument *target MEMBER m_target NOTIFY inputChanged)
    Q_PROPERTY(QString command MEMBER m_command NOTIFY inputChanged)
    /// A colour for each of `program`, `operator`, `quoted`, `expansion`, `comment` and `hidden`.
    Q_PROPERTY(QVariantMap colors MEMBER m_colors NOTIFY inputChanged)

public:
    explicit CommandHighlighter(QObject *parent = nullptr);

signals:
    void inputChanged();

private:
    class Painter : public QSyntaxHighlighter
    {
    public:
        using QSyntaxHighlighter::QSyntaxHighlighter;

        QList<QColor> inks; ///< One for each character; invalid where it keeps the text's own.

    private:
        void highlightBlock(const QString &text) override;
    };

    void paint();

    QQuickTextDocument *m_target = nullptr;
    QString m_command;
    QVariantMap m_colors;
    Painter m_painter{this};
};

} // namespace wheelhouse
