#pragma once

#include "app/desktop/presence/TrayTypes.h"

#include <QDBusObjectPath>
#include <QImage>

namespace wheelhouse {

/// What a tray reads of our icon, served as org.kde.StatusNotifierItem.
class TrayItem : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.StatusNotifierItem")
    Q_PROPERTY(QString Category READ category CONSTANT)
    Q_PROPERTY(QString Id READ title CONSTANT)
    Q_PROPERTY(QString Title READ title CONSTANT)
    Q_PROPERTY(QString Status READ status)
    Q_PROPERTY(QList<wheelhouse::TrayPixmap> IconPixmap READ pixmaps)
    Q_PROPERTY(QList<wheelhouse::TrayPixmap> AttentionIconPixmap READ pixmaps)
    Q_PROPERTY(wheelhouse::TrayToolTip ToolTip READ toolTip)
    Q_PROPERTY(bool ItemIsMenu READ isMenu CONSTANT)
    Q_PROPERTY(QDBusObjectPath Menu READ menu CONSTANT)

public:
    TrayItem();

    void show(const QList<QImage> &pictures, const QString &description, bool needsAttention);

    static QString category();
    static QString title();
    QString status() const;
    QList<TrayPixmap> pixmaps() const { return m_pixmaps; }
    TrayToolTip toolTip() const { return {.title = title(), .description = m_description}; }
    static bool isMenu() { return false; }
    static QDBusObjectPath menu();

    // NOLINTBEGIN(readability-identifier-naming): the protocol names these.
public slots:
    Q_SCRIPTABLE void Activate(int x, int y);

signals:
    Q_SCRIPTABLE void NewIcon();
    Q_SCRIPTABLE void NewAttentionIcon();
    Q_SCRIPTABLE void NewToolTip();
    Q_SCRIPTABLE void NewStatus(const QString &status);
    // NOLINTEND(readability-identifier-naming)

    void activated();

private:
    QList<TrayPixmap> m_pixmaps;
    QString m_description;
    bool m_needsAttention = false;
};

} // namespace wheelhouse
