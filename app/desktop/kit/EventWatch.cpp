#include "app/desktop/kit/EventWatch.h"

#include "app/desktop/kit/Runtime.h"

namespace wheelhouse {

void EventWatch::componentComplete()
{
    connect(&Runtime::of(this).client(), &ApiClient::eventReceived, this,
            [this](const QString &name, const QJsonObject &payload) {
                if (m_enabled && name == m_name)
                    emit received(payload);
            });
}

} // namespace wheelhouse
