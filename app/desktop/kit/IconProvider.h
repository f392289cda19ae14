#pragma once

#include <QQuickImageProvider>

namespace wheelhouse {

/// Draws `image://icon/<name>/<colour>` from the embedded Lucide icons. Tinting here, not in a
/// shader, also works with the software renderer.
class IconProvider : public QQuickImageProvider
{
public:
    IconProvider();

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

} // namespace wheelhouse
