#include "app/desktop/sessions/CodeMarkup.h"

#include <QFutureWatcher>

namespace wheelhouse {

void CodeMarkup::componentComplete()
{
    connect(this, &CodeMarkup::inputChanged, this, &CodeMarkup::refresh);
    refresh();
}

void CodeMarkup::refresh()
{
    // Once there are colours, a moment of older text is better than a flash without them.
    if (!m_coloured || m_language.isEmpty())
        setMarkup(plainCodeMarkup(m_code));
    if (m_language.isEmpty() || std::exchange(m_highlighting, true))
        return;

    auto *watcher = new QFutureWatcher<QString>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, asked = excerpt()] {
        watcher->deleteLater();
        m_highlighting = false;
        m_coloured = true;
        setMarkup(watcher->result());
        if (asked != excerpt())
            refresh();
    });
    watcher->setFuture(highlightCode(excerpt()));
}

void CodeMarkup::setMarkup(const QString &markup)
{
    if (std::exchange(m_markup, markup) != markup)
        emit markupChanged();
}

} // namespace wheelhouse
