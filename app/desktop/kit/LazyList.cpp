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
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow *window) {
        if (window)
            window->installEventFilter(this);
    });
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
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    restart();
    if (!model)
        return;
    connect(model, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex &, int first, int last) { insert(first, last - first + 1); });
    connect(model, &QAbstractItemModel::rowsRemoved, this,
            [this](const QModelIndex &, int first, int last) { remove(first, last - first + 1); });
    connect(model, &QAbstractItemModel::modelReset, this, &LazyList::restart);
    connect(model, &QAbstractItemModel::rowsMoved, this, &LazyList::restart);
    connect(model, &QAbstractItemModel::layoutChanged, this, &LazyList::restart);
    connect(model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                for (int index = first.row(); index <= last.row(); ++index)
                    refresh(index);
            });
}

QQuickItem *LazyList::itemAt(int index)
{
    // Were those before it built only after a scroll to it, they would push it out of sight.
    qreal room = window() ? (m_horizontal ? window()->width() : window()->height()) : 0;
    for (int next = index; next >= 0 && next < count() && room >= 0; --next) {
        build(next);
        if (next < index)
            room -= lengthOf(m_entries.value(next));
    }
    updatePolish();
    return m_entries.value(index);
}

bool LazyList::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !isVisible() || !window() || !m_entries.contains(nullptr))
        return false;
    const auto *press = static_cast<const QKeyEvent *>(event);
    if (press->key() == Qt::Key_Tab || press->key() == Qt::Key_Backtab)
        buildToNextStop(press->key() == Qt::Key_Tab && !press->modifiers().testFlag(Qt::ShiftModifier));
    return false;
}

/// Tab finds only what is built.
void LazyList::buildToNextStop(bool forward)
{
    QQuickItem *focused = window()->activeFocusItem();
    if (!focused)
        return;
    const int from = indexHolding(focused);
    if (from < 0) {
        // As a stop itself, the list learns whether Tab would pass it.
        setActiveFocusOnTab(true);
        const QQuickItem *next = focused->nextItemInFocusChain(forward);
        setActiveFocusOnTab(false);
        if (next != this && !isAncestorOf(next))
            return;
    }
    const int step = forward ? 1 : -1;
    const int end = forward ? 0 : count() - 1;
    for (int index = from < 0 ? end : from; index >= 0 && index < count(); index += step) {
        build(index);
        if (const QQuickItem *entry = m_entries.value(index)) {
            for (LazyList *inner : entry->findChildren<LazyList *>())
                inner->updatePolish();
        }
        if (indexHolding(focused->nextItemInFocusChain(forward)) == index)
            break;
    }
    updatePolish();
}

int LazyList::indexHolding(const QQuickItem *item) const
{
    while (item && item->parentItem() != this)
        item = item->parentItem();
    return item ? static_cast<int>(m_entries.indexOf(item)) : -1;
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
        // The first gives the usual length, and the last makes the end stay where it is.
        const bool isEnd = index == 0 || index == count() - 1;
        const bool isNear = position + (2 * usual) >= from && position - usual <= to;
        if (count() <= m_few || isEnd || isNear)
            build(index);
        if (QQuickItem *entry = m_entries.value(index)) {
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

void LazyList::restart()
{
    setCount(0);
    setCount(m_model ? m_model->rowCount() : 0);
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
    if (m_entries.at(index))
        return;
    QVariantMap inputs = inputsOf(index);
    QQmlComponent *delegate =
        m_delegate ? m_delegate
                   : m_delegates.value(inputs.value(u"kind"_s).toString()).value<QQmlComponent *>();
    if (!delegate) {
        qmlWarning(this) << "No delegate for entry " << index;
        return;
    }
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
    return !entry ? least : std::max(least, m_horizontal ? entry->width() : entry->height());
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
