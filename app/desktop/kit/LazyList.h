#pragma once

#include <QAbstractItemModel>
#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

namespace wheelhouse {

/// A column or row in something that scrolls, for a list of any length. It builds an entry when that comes
/// near the window and then keeps it, and leaves room for the others. An entry is given its `index`.
class LazyList : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY countChanged)
    /// In place of `count`. An entry is also given each role for which it has a property.
    Q_PROPERTY(QAbstractItemModel *model READ model WRITE setModel)
    Q_PROPERTY(QQmlComponent *delegate MEMBER m_delegate)
    /// In place of `delegate`: one for each value of the model's role `kind`.
    Q_PROPERTY(QVariantMap delegates MEMBER m_delegates)
    /// A list that is no longer than this is built whole.
    Q_PROPERTY(int few MEMBER m_few NOTIFY inputChanged)
    Q_PROPERTY(qreal spacing MEMBER m_spacing NOTIFY inputChanged)
    Q_PROPERTY(bool horizontal MEMBER m_horizontal NOTIFY inputChanged)

public:
    explicit LazyList(QQuickItem *parent = nullptr);

    int count() const { return static_cast<int>(m_entries.size()); }
    void setCount(int wanted);
    QAbstractItemModel *model() const { return m_model; }
    void setModel(QAbstractItemModel *model);

    /// Builds the entry if need be, so that a view can scroll to it.
    Q_INVOKABLE QQuickItem *itemAt(int index);

signals:
    void countChanged();
    void inputChanged();

private:
    void updatePolish() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

    void buildToNextStop(bool forward);
    int indexHolding(const QQuickItem *item) const;
    void restart();
    void insert(int first, int number);
    void remove(int first, int number);
    void refresh(int index);
    void build(int index);
    QVariantMap inputsOf(int index) const;
    void followAncestors();
    qreal lengthOf(const QQuickItem *entry) const;
    qreal usualLength() const;

    QList<QQuickItem *> m_entries; ///< Null where not built.
    QPointer<QAbstractItemModel> m_model;
    QQmlComponent *m_delegate = nullptr;
    QVariantMap m_delegates;
    int m_few = 12;
    qreal m_spacing = 0;
    bool m_horizontal = false;
};

} // namespace wheelhouse
