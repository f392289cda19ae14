#pragma once

#include "core/base/Condition.h"
#include "core/store/Database.h"

namespace wheelhouse {

/// The "pause all agents" switch. While it is on, no model is asked and no tool starts.
/// It stays on across a restart.
class Pause
{
public:
    explicit Pause(Database &database);

    bool isOn() const { return m_on; }
    void set(bool on);
    /// False if `stop` fired first.
    Task<bool> lifted(std::stop_token stop);

private:
    Database &m_database;
    bool m_on;
    Condition m_changes;
};

} // namespace wheelhouse
