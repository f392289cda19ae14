#pragma once

#include "core/base/Condition.h"
#include "core/extensions/mcp/McpTransport.h"

namespace wheelhouse {

/// Speaks whichever generation of the protocol a server knows, and connects again when it has to.
class McpSession : public QObject
{
    Q_OBJECT

public:
    McpSession(std::unique_ptr<McpTransport> transport, std::chrono::milliseconds limit);

    Task<Result<>> open(std::stop_token stop);
    bool isOpen() const { return m_isAgreed && m_transport->isOpen(); }
    /// Opens the session if need be. An error that the server reports fails with Provider.
    Task<Result<JsonReply>> request(QString method, QJsonObject params, std::stop_token stop,
                                    QJsonObject toolSchema = {});

    bool offers(QLatin1StringView capability) const { return m_capabilities.contains(capability); }
    const McpTransport &transport() const { return *m_transport; }

signals:
    void toolsChanged();
    /// It has connected or begun to listen, so a change before now may have gone unheard.
    void renewed();
    void logged(const QString &line);
    void brokeDown(const QString &reason);

private:
    Task<Result<>> agree(std::stop_token stop);
    Task<Result<bool>> discover(std::chrono::milliseconds patience, std::stop_token stop);
    Task<Result<>> initialize(std::stop_token stop);
    Task<Result<JsonReply>> exchange(QString method, QJsonObject params, std::stop_token stop,
                                     QJsonObject toolSchema = {});
    QJsonObject messageFor(const QString &method, QJsonObject params) const;
    void keepListening();
    void take(const QJsonObject &message);

    std::unique_ptr<McpTransport> m_transport;
    std::chrono::milliseconds m_limit;
    QJsonObject m_capabilities;
    Condition m_turn;
    bool m_isAgreeing = false;
    bool m_isAgreed = false;
};

} // namespace wheelhouse
