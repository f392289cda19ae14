#include "core/gate/Pause.h"

namespace wheelhouse {

Pause::Pause(Database &database)
    : m_database(database)
    , m_on(database.selectOne("SELECT 1 FROM switches WHERE name = 'paused'"_ba, {}, &SqlRow::integer))
{}

void Pause::set(bool on)
{
    m_on = on;
    m_database.write(on ? "REPLACE INTO switches VALUES ('paused')"_ba
                        : "DELETE FROM switches WHERE name = 'paused'"_ba,
                     {});
    std::ignore = m_database.commit(); // Pausing works on a full disk too.
    m_changes.notify();
}

Task<bool> Pause::lifted(std::stop_token stop)
{
    return m_changes.until([this] { return !m_on; }, std::move(stop));
}

} // namespace wheelhouse
