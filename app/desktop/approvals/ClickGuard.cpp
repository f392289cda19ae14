#include "app/desktop/approvals/ClickGuard.h"

namespace wheelhouse {

ClickGuard::ClickGuard(QQuickItem *parent)
    : QQuickItem(parent)
{
    m_wait.setSingleShot(true);
    m_wait.setInterval(std::chrono::milliseconds(500));
    connect(&m_wait, &QTimer::timeout, this, [this] { setArmed(true); });
    connect(this, &QQuickItem::visibleChanged, this, &ClickGuard::disarm);
    connect(this, &QQuickItem::windowChanged, this, &ClickGuard::watch);
}

void ClickGuard::disarm()
{
    setArmed(false);
    if (isVisible())
        m_wait.start();
    else
        m_wait.stop();
}

void ClickGuard::watch(QQuickWindow *window)
{
    if (m_window)
        m_window->disconnect(this);
    m_window = window;
    if (!window)
        return;
    // No signal tells that an ancestor has moved, but nothing is seen to move without a frame.
    connect(window, &QQuickWindow::afterAnimating, this, &ClickGuard::checkPlace);
    connect(window, &QWindow::visibilityChanged, this, &ClickGuard::disarm);
    connect(window, &QWindow::activeChanged, this, &ClickGuard::disarm);
    disarm();
}

void ClickGuard::checkPlace()
{
    const QPointF place = mapToScene({width(), height()});
    if (std::exchange(m_place, place) != place)
        disarm();
}

void ClickGuard::setArmed(bool armed)
{
    if (std::exchange(m_armed, armed) != armed)
        emit armedChanged();
}

} // namespace wheelhouse
