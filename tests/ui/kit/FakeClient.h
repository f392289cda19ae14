#pragma once

#include "core/client/ApiClient.h"

namespace wheelhouse::testing {

/// Keeps each call until the test answers it, in any order.
class FakeClient : public ApiClient
{
public:
    void call(const QString &method, const QJsonObject & /*params*/, QObject * /*owner*/,
              ReplyHandler handler) override
    {
        calls[method].append(std::move(handler));
    }

    QHash<QString, QList<ReplyHandler>> calls;
};

} // namespace wheelhouse::testing
