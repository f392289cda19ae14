#pragma once

#include "tests/support/Testing.h"

#include <QProcess>

namespace wheelhouse::testing {

/// A D-Bus daemon of the test's own, which starts no services.
class PrivateBus
{
public:
    static constexpr auto skipMessage = "dbus-daemon is not installed.";

    PrivateBus();
    ~PrivateBus();

    /// Empty if the daemon could not be started.
    QString address() const { return m_address; }

private:
    Scratch m_folder;
    QProcess m_daemon;
    QString m_address;
};

} // namespace wheelhouse::testing
