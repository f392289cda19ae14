#include "tests/ui/harness/ItemTree.h"

namespace wheelhouse::testing {

QList<QQuickItem *> visibleItems(QQuickItem *root)
{
    if (!root->isVisible())
        return {};
    QList<QQuickItem *> items{root};
    for (QQuickItem *child : root->childItems())
        items += visibleItems(child);
    return items;
}

QString textOf(const QQuickItem *item)
{
    return item->property("text").toString();
}

bool scrollIntoView(const QQuickItem *item)
{
    for (QQuickItem *ancestor = item->parentItem(); ancestor; ancestor = ancestor->parentItem()) {
        const QPointF centre = item->mapToItem(ancestor, item->boundingRect().center());
        const bool clips = ancestor->clip() || !ancestor->parentItem();
        if (!clips || ancestor->contains(centre))
            continue;
        if (const QVariant contentY = ancestor->property("contentY"); contentY.isValid()) {
            const qreal beyond = centre.y() < 0 ? centre.y() - item->height() / 2
                                                : centre.y() + item->height() / 2 - ancestor->height();
            ancestor->setProperty("contentY", contentY.toReal() + beyond);
        }
        return false;
    }
    return true;
}

} // namespace wheelhouse::testing
