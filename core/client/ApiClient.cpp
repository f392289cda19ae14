#include "core/client/ApiClient.h"

namespace wheelhouse {

Task<Reply> ApiClient::request(QString method, QJsonObject params)
{
    const Promise<Reply> reply;
    call(method, params, this, [reply](const Reply &value) { reply.settle(value); });
    co_return co_await reply.future();
}

} // namespace wheelhouse
