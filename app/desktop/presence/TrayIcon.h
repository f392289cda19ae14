#pragma once

#include "app/desktop/presence/TrayItem.h"
#include "app/desktop/presence/TrayMenu.h"

#include <QDBusServiceWatcher>
#include <QFont>
#include <QQmlEngine>
#include <QQmlParserStatus>

namespace wheelhouse {

/// The application's icon in the desktop's tray, with a count and a menu.
///
/// Qt's own tray icon needs the widgets library, and looks for a tray only once. A window that
/// hides in the tray has to learn when that tray goes away.
class TrayIcon : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// Whether a tray shows the icon now.
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged)
    Q_PROPERTY(int count MEMBER m_count NOTIFY lookChanged)
    Q_PROPERTY(bool dimmed MEMBER m_dimmed NOTIFY lookChanged)
    Q_PROPERTY(QString description MEMBER m_description NOTIFY lookChanged)
    Q_PROPERTY(QColor badgeColor MEMBER m_badgeColor NOTIFY lookChanged)
    Q_PROPERTY(QColor countColor MEMBER m_countColor NOTIFY lookChanged)
    Q_PROPERTY(QFont countFont MEMBER m_countFont NOTIFY lookChanged)
    /// Each is `{text, enabled?, checked?}`.
    Q_PROPERTY(QVariantList menu MEMBER m_entries NOTIFY menuChanged)

public:
    using QObject::QObject;

    bool isShown() const { return m_shown; }

    void classBegin() override {}
    void componentComplete() override;

signals:
    void shownChanged();
    void lookChanged();
    void menuChanged();
    void activated();
    void triggered(int index);

private slots:
    void checkForHost();

private:
    void enrol();
    void setShown(bool shown);
    void redraw();
    QImage picture(int size) const;

    TrayItem m_item;
    TrayMenu m_menu;
    QDBusServiceWatcher m_registry;
    bool m_enrolled = false;
    bool m_shown = false;
    int m_count = 0;
    bool m_dimmed = false;
    QString m_description;
    QColor m_badgeColor;
    QColor m_countColor;
    QFont m_countFont;
    QVariantList m_entries;
};

} // namespace wheelhouse
