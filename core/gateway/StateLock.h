#pragma once

#include "core/base/Locations.h"
#include "core/base/Result.h"

#include <memory>

namespace wheelhouse {

/// The private folder in which the runtime of a state folder and its clients find each other.
/// Whoever locks it is the host, and the kernel unlocks it however that process ends.
class StateLock
{
public:
    static Result<std::unique_ptr<StateLock>> open(const Locations &locations);
    ~StateLock();
    Q_DISABLE_COPY_MOVE(StateLock)

    bool tryLock() const;
    void unlock() const;

    /// Says that the holder is a window or a gateway, which will not soon let go.
    void markResident() const;
    bool isHeldByResident() const;

    /// Short enough for a socket however deep the state folder lies. Valid while this lives.
    QString socketPath() const;

private:
    explicit StateLock(int folder)
        : m_folder(folder)
    {}

    int m_folder;
};

/// Whether the process at the other end of a local socket is one that this process started,
/// directly or not. True also where that cannot be told.
bool peerDescendsFromThisProcess(qintptr socket);

} // namespace wheelhouse
