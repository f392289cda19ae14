#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTimer>

namespace wheelhouse {

/// Is `armed` once it has been in sight and in one place for half a second, and its window has not
/// just come forward. Buttons that wait for that cannot catch a click or a key that was meant for
/// whatever was there before.
class ClickGuard : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool armed READ armed NOTIFY armedChanged)

public:
    explicit ClickGuard(QQuickItem *parent = nullptr);

    bool armed() const { return m_armed; }
    /// Starts the wait again.
    Q_INVOKABLE void disarm();

signals:
    void armedChanged();

private:
    void watch(QQuickWindow *window);
    void checkPlace();
    void setArmed(bool armed);

    QTimer m_wait;
    QPointer<QQuickWindow> m_window;
    QPointF m_place;
    bool m_armed = false;
};

} // namespace wheelhouse
