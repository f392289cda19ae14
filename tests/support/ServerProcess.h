#pragma once

#include "core/base/Result.h"

#include <QProcess>

namespace wheelhouse::testing {

/// Another project's server, which picks a free loopback port and lives as long as this object.
class ServerProcess
{
public:
    ServerProcess() = default;
    ~ServerProcess();

    /// Returns once the program prints "listening on" and its address.
    Result<> start(const QString &program, const QStringList &arguments, const QStringList &variables = {});

    /// Such as `http://127.0.0.1:4321/v1`.
    QString baseUrl() const { return m_origin + "/v1"_L1; }

private:
    QByteArray m_log;
    QString m_origin;
    QProcess m_process;
};

} // namespace wheelhouse::testing
