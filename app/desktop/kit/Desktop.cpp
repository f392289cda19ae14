#include "app/desktop/kit/Desktop.h"

#include "core/base/Strings.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QPalette>

namespace wheelhouse {

Desktop::Desktop()
{
    setPrefersDark(QGuiApplication::palette().window().color().lightnessF() < 0.5F);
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

bool Desktop::openPath(const QString &path)
{
    return QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

void Desktop::setPrefersDark(bool dark)
{
    if (std::exchange(m_prefersDark, dark) != dark)
        emit prefersDarkChanged();
}

} // namespace wheelhouse
