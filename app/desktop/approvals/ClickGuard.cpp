#include "app/desktop/approvals/ClickGuard.h"

#include <QQuickWindow>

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
    disconnect(m_frames);
    if (!window)
        return;
    // No signal tells that an ancestor has moved, but nothing is seen to move without a frame.
    m_frames = connect(window, &QQuickWindow::afterAnimating, this, &ClickGuard::checkPlace);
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
