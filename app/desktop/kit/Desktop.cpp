#include "app/desktop/kit/Desktop.h"

#include "app/desktop/kit/Runtime.h"

#include <QClipboard>
#include <QDBusConnection>
#include <QDesktopServices>
#include <QGuiApplication>

namespace wheelhouse {

Desktop::Desktop()
    : m_colorScheme(QDBusConnection::sessionBus())
{
    connect(&m_colorScheme, &ColorSchemeWatcher::changed, this, &Desktop::prefersDarkChanged);
}

void Desktop::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

bool Desktop::openLink(const QString &link)
{
    const QUrl url(link, QUrl::StrictMode);
    const QStringList harmless{u"http"_s, u"https"_s, u"mailto"_s};
    return url.isValid() && harmless.contains(url.scheme()) && QDesktopServices::openUrl(url);
}

void Desktop::openPath(const QString &path)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        emit Runtime::of(this).failed(tr("No program is set up to open %1. Open it by hand.").arg(path));
}

} // namespace wheelhouse
