#pragma once

#include <QPointer>
#include <QQmlEngine>
#include <QQuickTextDocument>

namespace KSyntaxHighlighting {
class SyntaxHighlighter;
}

namespace wheelhouse {

/// Colours the text of an editor, and reads it exactly.
class CodeDocument : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument *document MEMBER m_document NOTIFY inputChanged)
    /// "JSON5", or a name that KSyntaxHighlighting knows.
    Q_PROPERTY(QString language MEMBER m_language NOTIFY inputChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY inputChanged)

public:
    explicit CodeDocument(QObject *parent = nullptr);

    /// Unlike `TextEdit.text`, this keeps no-break spaces.
    Q_INVOKABLE QString contents() const;
    /// Lines and columns count from 1.
    Q_INVOKABLE int positionAt(int line, int column) const;
    Q_INVOKABLE int lineAt(int position) const;

signals:
    void inputChanged();

private:
    void highlight();

    QQuickTextDocument *m_document = nullptr;
    QString m_language;
    bool m_dark = false;
    QPointer<KSyntaxHighlighting::SyntaxHighlighter> m_highlighter;
};

} // namespace wheelhouse
