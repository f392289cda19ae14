#pragma once

#include <QQmlComponent>
#include <QQuickItem>

namespace wheelhouse {

/// Builds `sourceComponent` while `active`, and sizes it as a Loader would. It exists because the
/// Loader of Qt 6.4 cannot build a component from a file with `pragma ComponentBehavior: Bound`.
class Lazy : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_active NOTIFY inputChanged)
    Q_PROPERTY(QQmlComponent *sourceComponent MEMBER m_component NOTIFY inputChanged)
    Q_PROPERTY(QObject *item MEMBER m_object NOTIFY itemChanged)

public:
    explicit Lazy(QQuickItem *parent = nullptr);

signals:
    void inputChanged();
    void itemChanged();

private:
    void componentComplete() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

    void rebuild();
    void build();
    void discard();
    void passSizeDown();
    void takeImplicitSize();
    QQuickItem *content() const { return qobject_cast<QQuickItem *>(m_object); }

    bool m_active = true;
    QQmlComponent *m_component = nullptr;
    QObject *m_object = nullptr;
};

} // namespace wheelhouse
