#include "core/gateway/WebConnection.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/gateway/Frames.h"
#include "core/gateway/ProtocolEvents.h"

#include <QCryptographicHash>
#include <QWebSocket>

namespace wheelhouse {
namespace {

constexpr int tickIntervalMs = 30'000;
constexpr auto serviceRestart = static_cast<QWebSocketProtocol::CloseCode>(1012);
constexpr std::array everyScope{Scope::Read, Scope::Write, Scope::Approvals, Scope::Admin};

/// Compares digests, so that the time it takes says nothing of the token.
bool sameToken(const QString &given, const QString &expected)
{
    const auto digest = [](const QString &text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    };
    return digest(given) == digest(expected);
}

Scopes scopesNamed(const QStringList &names)
{
    Scopes scopes;
    for (const Scope scope : everyScope)
        scopes.setFlag(scope, names.contains(scopeName(scope)));
    if (scopes.testFlag(Scope::Write))
        scopes |= Scope::Read;
    return scopes.testFlag(Scope::Admin) ? allScopes : scopes;
}

} // namespace

WebConnection::WebConnection(QWebSocket *socket, QString token, AgentRuntime &runtime, QObject *parent)
    : Connection(runtime, parent)
    , m_socket(socket)
    , m_token(std::move(token))
{
    socket->setParent(this);
    limitFrames(largestGreetingBytes);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString &text) { receive(text.toUtf8()); });
    connect(socket, &QWebSocket::disconnected, this, &QObject::deleteLater);
    m_tick.callOnTimeout([this] { sendEvent(u"tick"_s, {{u"ts"_s, nowMs()}}); });
    WebConnection::write(eventFrame(u"connect.challenge"_s, {{u"nonce"_s, newId()}, {u"ts"_s, nowMs()}}));
}

WebConnection::~WebConnection()
{
    if (isAdmitted())
        sendEvent(u"shutdown"_s, {{u"reason"_s, "gateway stopping"_L1}});
    m_socket->close(serviceRestart);
}

Result<Connection::Admission> WebConnection::admit(const QJsonObject &params)
{
    if (params["minProtocol"_L1].toInt() > protocolVersion
        || params["maxProtocol"_L1].toInt() < protocolVersion) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("This gateway speaks protocol %1.").arg(protocolVersion),
                       {{u"code"_s, "PROTOCOL_MISMATCH"_L1}, {u"expectedProtocol"_s, protocolVersion}});
    }
    if (!sameToken(params["auth"_L1]["token"_L1].toString(), m_token)) {
        return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("The token is wrong. Use gateway.auth.token of the config or, if it has none, the "
                   "file gateway.token in the state folder."),
            {{u"code"_s, "AUTH_TOKEN_MISMATCH"_L1}, {u"canRetryWithDeviceToken"_s, false}});
    }
    if (params["role"_L1].toString(u"operator"_s) != "operator"_L1)
        return failure(ErrorCode::InvalidRequest, Tr::tr("This gateway takes only the role \"operator\"."));

    limitFrames(largestFrameBytes);
    m_tick.start(tickIntervalMs);
    m_wantsToolEvents = params["caps"_L1].toArray().contains("tool-events"_L1);
    const QJsonValue client = params["client"_L1];
    const QString name = client["displayName"_L1].toString(client["id"_L1].toString());
    const Scopes scopes = scopesNamed(toStringList(params["scopes"_L1]));
    // The prefix keeps a client from passing for the window in the record of who decided what.
    return Admission{u"gateway: "_s + oneLine(name, 60), scopes, hello(scopes)};
}

void WebConnection::forward(const QString &name, const QJsonObject &payload)
{
    if (name == "chat"_L1) {
        if (const std::optional<QJsonObject> event = protocolChatEvent(payload, runtime().services().turns))
            sendEvent(name, *event);
    } else if (name == "tool.call"_L1 && m_wantsToolEvents) {
        for (const QJsonObject &event : protocolAgentEvents(payload))
            sendEvent(u"agent"_s, event);
    } else if (protocolEventNames().contains(name)
               && (m_wantsSessionEvents || !name.startsWith("session"_L1))) {
        sendEvent(name, payload);
    }
}

void WebConnection::observe(const QString &method)
{
    m_wantsSessionEvents |= method == "sessions.subscribe"_L1;
}

void WebConnection::write(const QByteArray &frame)
{
    if (m_socket->bytesToWrite() > largestBacklogBytes)
        m_socket->abort();
    if (m_socket->isValid())
        m_socket->sendTextMessage(QString::fromUtf8(frame));
}

void WebConnection::hangUp(const Error &why)
{
    const bool mismatch = why.details["code"_L1] == "PROTOCOL_MISMATCH"_L1;
    m_socket->close(mismatch ? QWebSocketProtocol::CloseCodeProtocolError
                             : QWebSocketProtocol::CloseCodePolicyViolated);
}

void WebConnection::limitFrames(qint64 bytes)
{
    m_socket->setMaxAllowedIncomingFrameSize(bytes);
    m_socket->setMaxAllowedIncomingMessageSize(bytes);
}

QJsonObject WebConnection::hello(Scopes scopes) const
{
    QJsonArray methods;
    for (const Method &method : runtime().methods().methods())
        methods.append(method.name);
    QJsonArray granted;
    for (const Scope scope : everyScope) {
        if (scopes.testFlag(scope))
            granted.append(scopeName(scope));
    }
    const QString agentId = runtime().services().config.settings()->agents.first().id;
    const QJsonObject sessionDefaults{{u"defaultAgentId"_s, agentId},
                                      {u"mainKey"_s, "main"_L1},
                                      {u"mainSessionKey"_s, u"agent:%1:main"_s.arg(agentId)}};
    return {
        {u"type"_s, "hello-ok"_L1},
        {u"protocol"_s, protocolVersion},
        {u"server"_s, QJsonObject{{u"version"_s, version()}, {u"connId"_s, newId()}}},
        {u"features"_s, QJsonObject{{u"methods"_s, methods},
                                    {u"events"_s, QJsonArray::fromStringList(protocolEventNames())}}},
        {u"snapshot"_s, QJsonObject{{u"authMode"_s, "token"_L1}, {u"sessionDefaults"_s, sessionDefaults}}},
        {u"auth"_s,
         QJsonObject{{u"method"_s, "token"_L1}, {u"role"_s, "operator"_L1}, {u"scopes"_s, granted}}},
        {u"policy"_s, QJsonObject{{u"maxPayload"_s, largestFrameBytes},
                                  {u"maxBufferedBytes"_s, largestBacklogBytes},
                                  {u"tickIntervalMs"_s, tickIntervalMs}}},
    };
}

} // namespace wheelhouse
