#include "app/desktop/kit/Lazy.h"

#include <QQmlInfo>

namespace wheelhouse {

Lazy::Lazy(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemIsFocusScope);
    connect(this, &Lazy::inputChanged, this, &Lazy::rebuild);
}

void Lazy::componentComplete()
{
    QQuickItem::componentComplete();
    rebuild();
}

void Lazy::geometryChange(const QRectF &now, const QRectF &before)
{
    passSizeDown();
    QQuickItem::geometryChange(now, before);
}

void Lazy::rebuild()
{
    if (!isComponentComplete())
        return;
    discard();
    if (m_active && m_component)
        build();
    takeImplicitSize();
    emit itemChanged();
}

void Lazy::build()
{
    m_object = m_component->beginCreate(m_component->creationContext());
    if (!m_object) {
        qmlWarning(this, m_component->errors());
        return;
    }
    m_object->setParent(this);
    if (QQuickItem *item = content()) {
        item->setParentItem(this);
        passSizeDown();
        connect(item, &QQuickItem::implicitWidthChanged, this, &Lazy::takeImplicitSize);
        connect(item, &QQuickItem::implicitHeightChanged, this, &Lazy::takeImplicitSize);
    } else {
        m_object->setProperty("parent", QVariant::fromValue<QQuickItem *>(this)); // A popup.
    }
    m_component->completeCreate();
}

void Lazy::discard()
{
    if (QQuickItem *item = content()) {
        item->disconnect(this);
        item->setVisible(false);
    }
    // One of its own signal handlers may be what made it inactive.
    if (m_object)
        std::exchange(m_object, nullptr)->deleteLater();
}

void Lazy::passSizeDown()
{
    QQuickItem *item = content();
    if (item && widthValid())
        item->setWidth(width());
    if (item && heightValid())
        item->setHeight(height());
}

void Lazy::takeImplicitSize()
{
    const QQuickItem *item = content();
    setImplicitSize(item ? item->implicitWidth() : 0, item ? item->implicitHeight() : 0);
}

} // namespace wheelhouse
