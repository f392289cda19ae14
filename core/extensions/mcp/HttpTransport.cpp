#include "core/base/Json.h"
#include "core/extensions/mcp/McpHeaders.h"
#include "core/extensions/mcp/McpTransport.h"
#include "core/extensions/process/Patience.h"
#include "core/providers/EventStream.h"
#include "core/providers/HttpClient.h"

namespace wheelhouse {
namespace {

constexpr std::chrono::seconds mcpNoticeTimeout{10};
constexpr auto noIdleTimeout = std::chrono::milliseconds::max();

/// What has come of one HTTP request's body so far.
struct McpBody
{
    QJsonValue awaitedId;
    EventStream events;
    QByteArray whole; ///< Kept until an event shows that it is a stream.
    bool isStream = false;
    bool flooded = false;
    FloodGauge gauge;
    std::optional<JsonReply> reply;
};

/// Owns a share of the client, so that it may outlive the transport.
Task<HttpResponse> sendShared(std::shared_ptr<HttpClient> client, HttpRequest request, std::stop_token stop,
                              HttpClient::BodySink sink = {})
{
    co_return co_await client->send(request, stop, sink);
}

class HttpTransport : public McpTransport
{
public:
    HttpTransport(QUrl url, const QJsonObject &headers)
        : m_url(std::move(url))
        , m_headers(configuredHeaders(headers))
    {
        if (!m_url.isValid() || (m_url.scheme() != u"http" && m_url.scheme() != u"https"))
            m_headers =
                failure(ErrorCode::Config, Tr::tr("The server's url must start with http:// or https://."));
    }

    ~HttpTransport() override { m_background.request_stop(); }

    Task<Result<JsonReply>> request(McpRequest request) override
    {
        if (!m_headers)
            co_return breakDown(m_headers.error().message);
        const qint64 id = ++m_lastId;
        request.message.insert("id"_L1, id);
        const QByteArray session = m_session;
        const auto body = std::make_shared<McpBody>(McpBody{.awaitedId = id});
        std::stop_source abort;
        const auto giveUp = [&abort] { abort.request_stop(); };
        const Patience patience(request.limit, giveUp, request.stop, giveUp);
        const HttpResponse response = co_await m_client->send(toHttp(request.message, request.toolSchema),
                                                              abort.get_token(), sinkFor(body));
        if (response.end == HttpResponse::End::Stopped) {
            // Without a session, closing the stream has said it.
            if (!isStateless())
                emit cancelled(id);
            co_return request.stop.stop_requested() ? callCancelled()
                                                    : breakDown(noAnswerWithin(request.limit));
        }
        if (request.message["method"_L1] == "initialize"_L1)
            m_session = response.headers.value("mcp-session-id");
        co_return conclude(response, *body, session);
    }

    Task<> send(QJsonObject message) override
    {
        HttpRequest request = toHttp(message);
        request.idleTimeout = mcpNoticeTimeout;
        co_await sendShared(m_client, request, m_background.get_token());
    }

    bool listen(const QJsonObject &subscription) override
    {
        if (std::exchange(m_listens, true))
            return false;
        const std::stop_token stop = m_background.get_token();
        const auto body = std::make_shared<McpBody>(McpBody{.awaitedId = subscription["id"_L1]});
        sendShared(m_client, toHttp(subscription), stop, sinkFor(body))
            .then([this, stop, body](const HttpResponse &response) {
                if (stop.stop_requested())
                    return;
                if (body->flooded)
                    breakDown(floodedItsOutput());
                else if (response.isSuccess()) // A server that refused is not asked again.
                    m_listens = false;
            });
        return true;
    }

    bool isOpen() const override { return m_isOpen; }

    void close() override
    {
        std::exchange(m_background, {}).request_stop();
        m_session.clear();
        m_isOpen = false;
        m_listens = false;
    }

    QString objectionTo(const QJsonObject &toolSchema) const override
    {
        if (isStateless() && !hasValidHeaderMarks(toolSchema))
            return Tr::tr("its schema uses x-mcp-header wrongly");
        return {};
    }

private:
    /// An empty message makes the GET that opens a session's own stream.
    HttpRequest toHttp(const QJsonObject &message, const QJsonObject &toolSchema = {}) const
    {
        HttpRequest request{m_url, *m_headers, message.isEmpty() ? QByteArray() : toJsonText(message),
                            noIdleTimeout};
        request.headers.insert("accept", "application/json, text/event-stream");
        if (!version().isEmpty())
            request.headers.insert("mcp-protocol-version", version().toLatin1());
        if (!m_session.isEmpty())
            request.headers.insert("mcp-session-id", m_session);
        if (isStateless())
            request.headers.insert(mirroredHeaders(message, toolSchema));
        return request;
    }

    HttpClient::BodySink sinkFor(const std::shared_ptr<McpBody> &body)
    {
        return [this, body](const QByteArray &bytes) {
            if (!body->isStream)
                body->whole += bytes;
            for (const QByteArray &event : body->events.feed(bytes)) {
                body->isStream = true;
                takeMessage(event, *body);
            }
            if (std::max(body->whole.size(), body->events.pendingSize()) > JsonLinesChild::maxLineBytes)
                body->flooded = true;
            return !body->reply && !body->flooded;
        };
    }

    void takeMessage(const QByteArray &text, McpBody &body)
    {
        const Result<QJsonObject> message = parseJsonObject(text);
        if (message && !message->contains("method"_L1) && message->value("id"_L1) == body.awaitedId)
            body.reply = JsonReply{*message, text};
        else if (!body.gauge.admits(text.size()))
            body.flooded = true;
        else if (message)
            emit received(*message);
    }

    Result<JsonReply> conclude(const HttpResponse &response, McpBody &body, const QByteArray &session)
    {
        if (response.isSuccess() && !body.reply && !body.flooded) {
            const bool isJson =
                response.headers.value("content-type").toLower().startsWith("application/json");
            for (const QByteArray &text : isJson ? QByteArrayList{body.whole} : body.events.finish())
                takeMessage(text, body);
        }
        if (body.flooded || response.end == HttpResponse::End::TooLarge)
            return breakDown(floodedItsOutput());
        if (body.reply) {
            m_isOpen = true;
            return *body.reply;
        }
        if (response.status == 0)
            return breakDown(Tr::tr("Cannot reach %1: %2.").arg(m_url.host(), response.networkErrorText));
        if (response.isSuccess())
            return breakDown(Tr::tr("The server's response ended without an MCP answer."));
        return concludeRefusal(response, session);
    }

    Result<JsonReply> concludeRefusal(const HttpResponse &response, const QByteArray &session)
    {
        // The protocol says 404. Servers built on its examples say 400, and name the session.
        if (!session.isEmpty()
            && (response.status == 404
                || (response.status == 400 && response.body.toLower().contains("session")))) {
            if (session == m_session)
                close();
            return failure(ErrorCode::NotFound, Tr::tr("The server keeps forgetting its session."));
        }
        if (response.status == 401 || response.status == 403) {
            return breakDown(Tr::tr("The server refused access (HTTP %1). Check the token in its headers.")
                                 .arg(response.status));
        }
        if (const auto message = parseJsonObject(response.body);
            message && message->value("error"_L1).isObject())
            return JsonReply{*message, response.body};
        return breakDown(Tr::tr("The server answered with HTTP %1. Check that its url is the Streamable HTTP "
                                "address, which often ends in /mcp.")
                             .arg(response.status));
    }

    std::unexpected<Error> breakDown(const QString &reason)
    {
        m_isOpen = false;
        emit brokeDown(reason);
        return failure(ErrorCode::Unavailable, reason);
    }

    QUrl m_url;
    Result<McpHeaders> m_headers;
    std::shared_ptr<HttpClient> m_client = std::make_shared<HttpClient>();
    std::stop_source m_background;
    QByteArray m_session;
    qint64 m_lastId = 0;
    bool m_isOpen = false;
    bool m_listens = false;
};

} // namespace

std::unique_ptr<McpTransport> httpTransport(const QUrl &url, const QJsonObject &headers)
{
    return std::make_unique<HttpTransport>(url, headers);
}

} // namespace wheelhouse
