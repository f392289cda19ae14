#include "core/extensions/mcp/McpTransport.h"

namespace wheelhouse {
namespace {

class StdioTransport : public McpTransport
{
public:
    explicit StdioTransport(const Program &program)
        : m_child(program)
    {
        connect(&m_child, &JsonLinesChild::started, this, [this] { m_listens = false; });
        connect(&m_child, &JsonLinesChild::received, this, &McpTransport::received);
        connect(&m_child, &JsonLinesChild::cancelled, this, &McpTransport::cancelled);
        connect(&m_child, &JsonLinesChild::logged, this, &McpTransport::logged);
        connect(&m_child, &JsonLinesChild::brokeDown, this, &McpTransport::brokeDown);
    }

    Task<Result<JsonReply>> request(McpRequest request) override
    {
        return m_child.request(request.message, request.limit, request.stop);
    }

    Task<> send(QJsonObject message) override
    {
        m_child.send(message);
        co_return;
    }

    bool listen(const QJsonObject &subscription) override
    {
        if (subscription.isEmpty() || std::exchange(m_listens, true))
            return false;
        m_child.send(subscription);
        return true;
    }

    bool isOpen() const override { return m_child.isRunning(); }
    void close() override { m_child.end(Tr::tr("The server was stopped.")); }

private:
    JsonLinesChild m_child;
    bool m_listens = false;
};

} // namespace

std::unique_ptr<McpTransport> stdioTransport(const Program &program)
{
    return std::make_unique<StdioTransport>(program);
}

} // namespace wheelhouse
