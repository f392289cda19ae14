#include "app/desktop/markdown/Links.h"

#include "core/base/Strings.h"

namespace wheelhouse {

std::optional<QUrl> openableLink(const QString &address)
{
    QUrl url(address);
    if (!url.isValid())
        return std::nullopt;
    if ((url.scheme() == "https"_L1 || url.scheme() == "http"_L1) && !url.host().isEmpty())
        return url;
    // Some mail programs take a local file to attach from the query.
    if (url.scheme() == "mailto"_L1 && !url.path().isEmpty())
        return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    return std::nullopt;
}

QString linkDestination(const QUrl &url)
{
    return url.scheme() == "mailto"_L1 ? url.path(QUrl::FullyEncoded) : url.host(QUrl::FullyEncoded);
}

} // namespace wheelhouse
