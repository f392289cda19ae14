#include "app/desktop/kit/LazyList.h"

#include "core/base/Strings.h"

#include <QQmlInfo>
#include <QQmlProperty>
#include <QQuickWindow>

namespace wheelhouse {

LazyList::LazyList(QQuickItem *parent)
    : QQuickItem(parent)
{
    connect(this, &LazyList::inputChanged, this, &QQuickItem::polish);
    connect(this, &LazyList::countChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
}

void LazyList::setCount(int wanted)
{
    if (wanted > count())
        insert(count(), wanted - count());
    else if (wanted < count())
        remove(wanted, count() - wanted);
}

void LazyList::setModel(QAbstractItemModel *model)
{
    m_model = model;
    setCount(model->rowCount());
    connect(model, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex &, int first, int last) { insert(first, last - first + 1); });
    connect(model, &QAbstractItemModel::rowsRemoved, this,
            [this](const QModelIndex &, int first, int last) { remove(first, last - first + 1); });
    connect(model, &QAbstractItemModel::modelReset, this, [this] {
        setCount(0);
        setCount(m_model->rowCount());
    });
    connect(model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                for (int index = first.row(); index <= last.row(); ++index)
                    refresh(index);
            });
}

QQuickItem *LazyList::itemAt(int index)
{
    if (index >= 0 && index < count() && !m_entries.at(index)) {
        build(index);
        updatePolish();
    }
    return m_entries.value(index);
}

void LazyList::updatePolish()
{
    if (!window() || !isVisible())
        return;
    followAncestors();
    const QRectF sight = mapRectFromScene({QPointF(), window()->size()});
    const qreal from = m_horizontal ? sight.left() : sight.top();
    const qreal to = m_horizontal ? sight.right() : sight.bottom();

    qreal position = 0;
    qreal usual = 0;
    for (int index = 0; index < count(); ++index) {
        // Tab must find both ends, and the neighbours of what is in sight.
        const bool isEnd = index == 0 || index == count() - 1;
        const bool isNear = position + (2 * usual) >= from && position - usual <= to;
        if (!m_entries.at(index) && (count() <= m_few || isEnd || isNear))
            build(index);
        if (QQuickItem *entry = m_entries.at(index)) {
            entry->setProperty("index", index);
            if (!m_horizontal)
                entry->setWidth(width());
            entry->setPosition(m_horizontal ? QPointF(position, entry->y()) : QPointF(0, position));
            position += lengthOf(entry) + m_spacing;
        } else {
            position += usual + m_spacing;
        }
        if (index == 0)
            usual = usualLength();
    }
    const qreal length = std::max<qreal>(0, position - m_spacing);
    m_horizontal ? setImplicitWidth(length) : setImplicitHeight(length);
}

void LazyList::insert(int first, int number)
{
    m_entries.insert(first, number, nullptr);
    emit countChanged();
}

void LazyList::remove(int first, int number)
{
    const QList<QQuickItem *> gone = m_entries.sliced(first, number);
    m_entries.remove(first, number);
    for (QQuickItem *entry : gone) {
        if (entry) {
            entry->setParentItem(nullptr);
            // One of its own signal handlers may be what removed it.
            entry->deleteLater();
        }
    }
    emit countChanged();
}

void LazyList::refresh(int index)
{
    QQuickItem *entry = m_entries.at(index);
    if (!entry)
        return;
    const QVariantMap inputs = inputsOf(index);
    for (const auto &[name, value] : inputs.asKeyValueRange())
        QQmlProperty::write(entry, name, value);
}

void LazyList::build(int index)
{
    QVariantMap inputs = inputsOf(index);
    QQmlComponent *delegate =
        m_delegate ? m_delegate
                   : m_delegates.value(inputs.value(u"kind"_s).toString()).value<QQmlComponent *>();
    auto *entry = qobject_cast<QQuickItem *>(delegate->beginCreate(delegate->creationContext()));
    if (!entry) {
        qmlWarning(this, delegate->errors());
        return;
    }
    inputs.removeIf(
        [entry](QVariantMap::iterator input) { return !QQmlProperty(entry, input.key()).isValid(); });
    delegate->setInitialProperties(entry, inputs);
    entry->setParent(this);
    entry->setParentItem(this);
    if (!m_horizontal)
        entry->setWidth(width());
    // The order of the children is that of the Tab key.
    const auto next = std::find_if(m_entries.cbegin() + index, m_entries.cend(), std::identity());
    if (next != m_entries.cend())
        entry->stackBefore(*next);
    m_entries[index] = entry;
    delegate->completeCreate();
    connect(entry, m_horizontal ? &QQuickItem::widthChanged : &QQuickItem::heightChanged, this,
            &QQuickItem::polish);
}

QVariantMap LazyList::inputsOf(int index) const
{
    QVariantMap inputs{{u"index"_s, index}};
    const QHash<int, QByteArray> roles = m_model ? m_model->roleNames() : QHash<int, QByteArray>();
    for (const auto &[role, name] : roles.asKeyValueRange())
        inputs.insert(QString::fromLatin1(name), m_model->index(index, 0).data(role));
    return inputs;
}

void LazyList::followAncestors()
{
    for (const QQuickItem *item = this; item; item = item->parentItem()) {
        for (const auto changed : {m_horizontal ? &QQuickItem::xChanged : &QQuickItem::yChanged,
                                   &QQuickItem::widthChanged, &QQuickItem::heightChanged})
            connect(item, changed, this, &QQuickItem::polish, Qt::UniqueConnection);
    }
}

qreal LazyList::lengthOf(const QQuickItem *entry) const
{
    // New entries may have no size yet, and would all fit.
    constexpr qreal least = 16;
    return std::max(least, m_horizontal ? entry->width() : entry->height());
}

/// Of the entries before the first gap. Were later ones to count, building them would move them.
qreal LazyList::usualLength() const
{
    QList<qreal> lengths;
    for (int index = 0; index < count() && m_entries.at(index); ++index)
        lengths += lengthOf(m_entries.at(index));
    std::ranges::sort(lengths);
    return lengths.value((lengths.size() - 1) / 2);
}

} // namespace wheelhouse
