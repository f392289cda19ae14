#pragma once

#include "core/extensions/process/JsonLinesChild.h"

#include <QUrl>

namespace wheelhouse {

/// The first version without a handshake or a session. Versions are dates, and so compare as text.
inline constexpr QLatin1StringView statelessMcpVersion{"2026-07-28"};

struct McpRequest
{
    QJsonObject message; ///< Without an `id`.
    std::chrono::milliseconds limit{};
    std::stop_token stop;
    QJsonObject toolSchema; ///< For a tool call: it may ask for arguments to be repeated as headers.
};

/// Carries JSON-RPC messages to one MCP server and back.
class McpTransport : public QObject
{
    Q_OBJECT

public:
    /// An error from the server is a reply too. Fails with NotFound if the server has forgotten the session,
    /// in which case it has not acted on the request.
    virtual Task<Result<JsonReply>> request(McpRequest request) = 0;
    /// Sends a notification or a response. The task need not be awaited.
    virtual Task<> send(QJsonObject message) = 0;
    /// Has the server's notices delivered, by a subscription or, if that is empty, in the older way.
    /// False if there was nothing to do.
    virtual bool listen(const QJsonObject &subscription) = 0;
    /// False once the process or the session has ended.
    virtual bool isOpen() const = 0;
    virtual void close() = 0;
    /// Why a tool with this schema cannot be called this way, if so.
    virtual QString objectionTo(const QJsonObject & /*toolSchema*/) const { return {}; }

    /// Empty until one is agreed.
    QString version() const { return m_version; }
    void setVersion(const QString &version) { m_version = version; }
    bool isStateless() const { return m_version >= statelessMcpVersion; }

signals:
    /// A notification or a request from the server.
    void received(const QJsonObject &message);
    /// Nobody waits for this request any more, and the server has yet to be told.
    void cancelled(qint64 id);
    void logged(const QString &line);
    void brokeDown(const QString &reason);

private:
    QString m_version;
};

std::unique_ptr<McpTransport> stdioTransport(const Program &program);
std::unique_ptr<McpTransport> httpTransport(const QUrl &url, const QJsonObject &headers);

} // namespace wheelhouse
