#include "core/gateway/WebGateway.h"

#include "core/gateway/StoredToken.h"
#include "core/gateway/WebConnection.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocket>
#include <QWebSocketCorsAuthenticator>
#include <QWebSocketServer>

namespace wheelhouse {
namespace {

constexpr qsizetype mostWebClients = 256;

} // namespace

WebGateway::WebGateway(AgentRuntime &runtime)
    : m_runtime(runtime)
    , m_listener(new QTcpServer(this))
    , m_upgrader(new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this))
{
    connect(m_listener, &QTcpServer::newConnection, this, &WebGateway::upgradePending);
    connect(m_upgrader, &QWebSocketServer::newConnection, this, &WebGateway::admitUpgraded);
    // Only a browser sends an origin, and no web page has any business here.
    connect(m_upgrader, &QWebSocketServer::originAuthenticationRequired, this,
            [](QWebSocketCorsAuthenticator *request) { request->setAllowed(request->origin().isEmpty()); });
    connect(&runtime.services().config, &Config::changed, this, &WebGateway::followConfig);
    followConfig();
}

void WebGateway::followConfig()
{
    Services &services = m_runtime.services();
    const GatewaySettings settings = services.config.settings()->gateway;
    if (m_serving && m_serving->port == settings.port && m_serving->token == settings.token)
        return;

    m_listener->close();
    for (WebConnection *client : findChildren<WebConnection *>(Qt::FindDirectChildrenOnly))
        client->deleteLater(); // It may be the one whose request changed the config.
    const Result<> listening = services.config.usable().and_then([&] { return listen(settings); });
    m_serving = listening ? std::optional(settings) : std::nullopt;
    services.reach.gateway = listening ? QJsonObject{{u"port"_s, m_listener->serverPort()}}
                                       : QJsonObject{{u"problem"_s, listening.error().message}};
    services.events.publish(u"gateway.changed"_s);
}

Result<> WebGateway::listen(const GatewaySettings &settings)
{
    const Result<QString> token =
        settings.token.isEmpty() ? storedOrNewToken(m_runtime.services().config.locations()) : settings.token;
    if (!token)
        return failure(token);
    m_token = *token;
    m_runtime.services().secrets.add(m_token);
    if (m_listener->listen(QHostAddress::LocalHost, settings.port))
        return {};
    return failure(
        ErrorCode::Unavailable,
        Tr::tr("The gateway cannot use port %1: %2. Stop the program that has it, or set gateway.port "
               "to another.")
            .arg(QString::number(settings.port), m_listener->errorString()));
}

void WebGateway::upgradePending()
{
    while (QTcpSocket *socket = m_listener->nextPendingConnection()) {
        // Nagle's algorithm would hold a turn's second small frame back for 40 ms.
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_upgrader->handleConnection(socket);
    }
}

void WebGateway::admitUpgraded()
{
    while (QWebSocket *socket = m_upgrader->nextPendingConnection()) {
        if (findChildren<WebConnection *>(Qt::FindDirectChildrenOnly).size() < mostWebClients)
            new WebConnection(socket, m_token, m_runtime, this);
        else
            socket->deleteLater();
    }
}

} // namespace wheelhouse
