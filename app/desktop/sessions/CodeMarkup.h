#pragma once

#include "app/desktop/markdown/Highlighting.h"

#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// Code as rich text: plain at once, and coloured when the highlighter has caught up.
class CodeMarkup : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString code MEMBER m_code NOTIFY inputChanged)
    Q_PROPERTY(QString language MEMBER m_language NOTIFY inputChanged)
    Q_PROPERTY(QString before MEMBER m_before NOTIFY inputChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY inputChanged)
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY markupChanged)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void inputChanged();
    void markupChanged();

private:
    CodeExcerpt excerpt() const { return {m_code, m_language, m_before, m_dark}; }
    void refresh();
    void setMarkup(const QString &markup);

    QString m_code;
    QString m_language;
    QString m_before;
    bool m_dark = false;
    QString m_markup;
    bool m_highlighting = false;
    bool m_coloured = false;
};

} // namespace wheelhouse
