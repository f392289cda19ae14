#include "core/extensions/mcp/McpSession.h"

#include "core/base/Json.h"
#include "core/base/Version.h"
#include "core/extensions/process/Patience.h"

namespace wheelhouse {
namespace {

constexpr std::array handshakeVersions{"2025-11-25"_L1, "2025-06-18"_L1, "2025-03-26"_L1, "2024-11-05"_L1};
constexpr int rpcMethodNotFound = -32601;
constexpr int rpcUnsupportedVersion = -32022;
/// Some older servers say nothing to a request that they do not know.
constexpr std::chrono::milliseconds discoveryPatience{5000};

QJsonObject mcpClientInfo()
{
    return {{u"name"_s, u"wheelhouse"_s}, {u"version"_s, version()}};
}

QJsonObject rpcMessage(const QJsonObject &fields)
{
    return merged({{u"jsonrpc"_s, u"2.0"_s}}, fields);
}

bool refusesVersion(const Error &error)
{
    return error.details["code"_L1] == rpcUnsupportedVersion;
}

std::unexpected<Error> noSharedVersion(const QStringList &theirs)
{
    return failure(
        ErrorCode::Unavailable,
        Tr::tr("The server speaks MCP %1, which Wheelhouse does not know. Update the older of the two.")
            .arg(theirs.join(", "_L1)));
}

} // namespace

McpSession::McpSession(std::unique_ptr<McpTransport> transport, std::chrono::milliseconds limit)
    : m_transport(std::move(transport))
    , m_limit(limit)
{
    connect(m_transport.get(), &McpTransport::received, this, &McpSession::take);
    connect(m_transport.get(), &McpTransport::logged, this, &McpSession::logged);
    connect(m_transport.get(), &McpTransport::brokeDown, this, [this](const QString &reason) {
        // While agreeing, only the last attempt's failure counts.
        if (std::exchange(m_isAgreed, false))
            emit brokeDown(reason);
    });
    connect(m_transport.get(), &McpTransport::cancelled, this, [this](qint64 id) {
        if (m_isAgreed)
            m_transport->send(messageFor(u"notifications/cancelled"_s, {{u"requestId"_s, id}}));
    });
}

Task<Result<>> McpSession::open(std::stop_token stop)
{
    if (!co_await m_turn.until([this] { return !m_isAgreeing; }, stop))
        co_return callCancelled();
    if (isOpen()) {
        keepListening();
        co_return {};
    }
    m_isAgreed = false;
    m_isAgreeing = true;
    m_transport->close();
    const Result<> agreed = co_await agree(stop);
    m_isAgreeing = false;
    m_turn.notify();
    if (agreed) {
        m_isAgreed = true;
        keepListening();
        emit renewed();
        co_return {};
    }
    m_transport->close();
    if (stop.stop_requested())
        co_return callCancelled();
    emit brokeDown(agreed.error().message);
    co_return failure(ErrorCode::Unavailable, agreed.error().message);
}

Task<Result<JsonReply>> McpSession::request(QString method, QJsonObject params, std::stop_token stop,
                                            QJsonObject toolSchema)
{
    for (bool isRetry = false;; isRetry = true) {
        if (const Result<> opened = co_await open(stop); !opened)
            co_return failure(opened);
        Result<JsonReply> reply = co_await exchange(method, params, stop, toolSchema);
        if (reply || reply.error().code != ErrorCode::NotFound || isRetry)
            co_return reply;
    }
}

Task<Result<>> McpSession::agree(std::stop_token stop)
{
    Result<bool> discovered = co_await discover(std::min(discoveryPatience, m_limit / 2), stop);
    if (discovered && !*discovered) {
        Result<> initialized = co_await initialize(stop);
        if (initialized || !refusesVersion(initialized.error()))
            co_return initialized;
        // It is a new server after all, which was slow to start.
        discovered = co_await discover(m_limit, stop);
        if (discovered && !*discovered)
            co_return initialized;
    }
    co_return discovered.transform([](bool /*isStateless*/) {});
}

Task<Result<bool>> McpSession::discover(std::chrono::milliseconds patience, std::stop_token stop)
{
    std::stop_source probe;
    const auto giveUp = [&probe] { probe.request_stop(); };
    const Patience waiting(patience, giveUp, stop, giveUp);
    m_transport->setVersion(statelessMcpVersion);
    const Result<JsonReply> reply = co_await exchange(u"server/discover"_s, {}, probe.get_token());
    const QJsonValue result = reply ? reply->object["result"_L1] : QJsonValue();
    QStringList theirs = toStringList(result["supportedVersions"_L1]);
    if (theirs.contains(statelessMcpVersion)) {
        m_capabilities = result["capabilities"_L1].toObject();
        co_return true;
    }
    if (!reply && refusesVersion(reply.error()))
        theirs = toStringList(reply.error().details["data"_L1]["supported"_L1]);
    const auto isShared = [&theirs](QLatin1StringView ours) { return theirs.contains(ours); };
    if (theirs.isEmpty() || std::ranges::any_of(handshakeVersions, isShared))
        co_return false;
    co_return noSharedVersion(theirs);
}

Task<Result<>> McpSession::initialize(std::stop_token stop)
{
    m_transport->setVersion({});
    const QJsonObject params{{u"protocolVersion"_s, handshakeVersions.front()},
                             {u"capabilities"_s, QJsonObject()},
                             {u"clientInfo"_s, mcpClientInfo()}};
    const Result<JsonReply> reply = co_await exchange(u"initialize"_s, params, stop);
    if (!reply)
        co_return failure(reply);
    const QJsonValue result = reply->object["result"_L1];
    const QString theirs = result["protocolVersion"_L1].toString(u"?"_s);
    if (std::ranges::find(handshakeVersions, theirs) == handshakeVersions.end())
        co_return noSharedVersion({theirs});
    m_transport->setVersion(theirs);
    m_capabilities = result["capabilities"_L1].toObject();
    co_await m_transport->send(messageFor(u"notifications/initialized"_s, {}));
    co_return {};
}

Task<Result<JsonReply>> McpSession::exchange(QString method, QJsonObject params, std::stop_token stop,
                                             QJsonObject toolSchema)
{
    const McpRequest request{messageFor(method, params), m_limit, stop, toolSchema};
    Result<JsonReply> reply = co_await m_transport->request(request);
    if (!reply || reply->object.value("result"_L1).isObject())
        co_return reply;
    const QJsonObject error = reply->object.value("error"_L1).toObject();
    co_return failure(ErrorCode::Provider,
                      error["message"_L1].toString(Tr::tr("The server's answer has no result.")), error);
}

QJsonObject McpSession::messageFor(const QString &method, QJsonObject params) const
{
    if (m_transport->isStateless()) {
        params.insert("_meta"_L1,
                      QJsonObject{{u"io.modelcontextprotocol/protocolVersion"_s, statelessMcpVersion},
                                  {u"io.modelcontextprotocol/clientCapabilities"_s, QJsonObject()},
                                  {u"io.modelcontextprotocol/clientInfo"_s, mcpClientInfo()}});
    }
    return rpcMessage({{u"method"_s, method}, {u"params"_s, params}});
}

void McpSession::keepListening()
{
    if (!m_capabilities.value("tools"_L1)["listChanged"_L1].toBool())
        return;
    QJsonObject subscription;
    if (m_transport->isStateless()) {
        subscription = messageFor(u"subscriptions/listen"_s,
                                  {{u"notifications"_s, QJsonObject{{u"toolsListChanged"_s, true}}}});
        subscription.insert("id"_L1, "listen"_L1);
    }
    if (m_transport->listen(subscription))
        emit renewed();
}

void McpSession::take(const QJsonObject &message)
{
    const QString method = message["method"_L1].toString();
    const QJsonValue params = message["params"_L1];
    if (!method.isEmpty() && message.contains("id"_L1) && !m_transport->isStateless()) {
        // We declare no capabilities, so a server may ask for nothing but a sign of life.
        QJsonObject response = rpcMessage({{u"id"_s, message["id"_L1]}});
        if (method == u"ping")
            response.insert("result"_L1, QJsonObject());
        else
            response.insert("error"_L1, QJsonObject{{u"code"_s, rpcMethodNotFound},
                                                    {u"message"_s, u"Method not found"_s}});
        m_transport->send(response);
    } else if (method == u"notifications/tools/list_changed") {
        emit toolsChanged();
    } else if (method == u"notifications/message") {
        const QJsonValue data = params["data"_L1];
        emit logged(u"%1: %2"_s.arg(params["level"_L1].toString(),
                                    data.toString(QString::fromUtf8(toJsonText(data)))));
    }
}

} // namespace wheelhouse
