#include "app/desktop/presence/TrayItem.h"

#include "app/desktop/presence/TrayMenu.h"
#include "core/base/Strings.h"

#include <QDBusConnection>
#include <QDBusMetaType>
#include <QtEndian>

namespace wheelhouse {

TrayItem::TrayItem()
{
    qDBusRegisterMetaType<TrayPixmap>();
    qDBusRegisterMetaType<QList<TrayPixmap>>();
    qDBusRegisterMetaType<TrayToolTip>();
    QDBusConnection::sessionBus().registerObject(u"/StatusNotifierItem"_s, this,
                                                 QDBusConnection::ExportScriptableContents);
}

void TrayItem::show(const QList<QImage> &pictures, const QString &description, bool needsAttention)
{
    m_pixmaps.clear();
    for (const QImage &picture : pictures) {
        const QImage argb = picture.convertToFormat(QImage::Format_ARGB32);
        QByteArray pixels(argb.sizeInBytes(), Qt::Uninitialized);
        qToBigEndian<QRgb>(argb.constBits(), qsizetype{argb.width()} * argb.height(), pixels.data());
        m_pixmaps.append({argb.width(), argb.height(), pixels});
    }
    m_description = description;
    m_needsAttention = needsAttention;
    emit NewIcon();
    emit NewAttentionIcon();
    emit NewToolTip();
    emit NewStatus(status());
}

QString TrayItem::category()
{
    return u"ApplicationStatus"_s;
}

QString TrayItem::title()
{
    return u"Wheelhouse"_s;
}

QString TrayItem::status() const
{
    return m_needsAttention ? u"NeedsAttention"_s : u"Active"_s;
}

QDBusObjectPath TrayItem::menu()
{
    return QDBusObjectPath(TrayMenu::path());
}

void TrayItem::Activate(int /*x*/, int /*y*/)
{
    emit activated();
}

} // namespace wheelhouse
