#include "core/gateway/Host.h"

#include "core/gateway/LocalConnection.h"
#include "core/gateway/StateLock.h"
#include "core/gateway/WebGateway.h"

#include <QLocalServer>

namespace wheelhouse {

Result<std::unique_ptr<Host>> Host::start(const Locations &locations, const StateLock &lock, bool resident)
{
    Result<std::unique_ptr<AgentRuntime>> runtime = AgentRuntime::open(locations);
    if (!runtime)
        return failure(runtime);
    std::unique_ptr<Host> host(new Host(std::move(*runtime), resident));

    QLocalServer::removeServer(lock.socketPath());
    if (!host->m_door->listen(lock.socketPath())) {
        return failure(ErrorCode::Storage,
                       Tr::tr("Cannot make a socket in %1: %2. Free some space there, or set "
                              "WHEELHOUSE_STATE_DIR to a folder on a local disk.")
                           .arg(locations.stateDir, host->m_door->errorString()));
    }

    TurnQueue &turns = host->runtime().services().turns;
    if (resident) {
        lock.markResident();
        host->m_gateway = std::make_unique<WebGateway>(host->runtime());
    }
    turns.recover();
    if (resident)
        turns.startQueued();
    return host;
}

Host::Host(std::unique_ptr<AgentRuntime> runtime, bool resident)
    : m_runtime(std::move(runtime))
    , m_resident(resident)
    , m_door(std::make_unique<QLocalServer>())
{
    connect(m_door.get(), &QLocalServer::newConnection, this, &Host::admitGuests);
    connect(&m_runtime->services().events, &EventBus::published, this, [this] { m_activity.notify(); });
    countGuests();
}

Host::~Host()
{
    m_runtime->services().events.disconnect(this);
    qDeleteAll(std::exchange(m_guests, {}));
}

Task<> Host::shutDown()
{
    co_await m_activity.until([this] {
        return m_resident
               || (!m_runtime->services().turns.isWorking()
                   && std::ranges::all_of(m_guests, &LocalConnection::isResident));
    });
    m_door->close();
    co_await m_runtime->shutDown();
}

void Host::admitGuests()
{
    while (QLocalSocket *socket = m_door->nextPendingConnection()) {
        auto *guest = new LocalConnection(socket, *m_runtime, this);
        m_guests.insert(guest);
        connect(guest, &LocalConnection::admitted, this, &Host::countGuests);
        connect(guest, &QObject::destroyed, this, [this, guest] {
            m_guests.remove(guest);
            countGuests();
        });
    }
}

void Host::countGuests()
{
    m_runtime->services().reach.attended =
        m_resident || std::ranges::any_of(m_guests, &LocalConnection::isResident);
    m_activity.notify();
}

} // namespace wheelhouse
