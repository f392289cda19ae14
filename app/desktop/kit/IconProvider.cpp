#include "app/desktop/kit/IconProvider.h"

#include "core/base/Strings.h"

#include <QPainter>
#include <QSvgRenderer>

namespace wheelhouse {

IconProvider::IconProvider()
    : QQuickImageProvider(QQuickImageProvider::Image)
{}

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QSvgRenderer shape(u":/icons/%1.svg"_s.arg(id.section(u'/', 0, 0)));
    if (!shape.isValid())
        return {};

    QImage image(requestedSize.isEmpty() ? shape.defaultSize() : requestedSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    shape.render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor(u'#' + id.section(u'/', 1)));
    *size = image.size();
    return image;
}

} // namespace wheelhouse
