#pragma once

#include "core/tools/Descriptor.h"

#include <QString>

namespace wheelhouse {

/// Tells whether any of some files and folders has changed since it was added. Unlike
/// QFileSystemWatcher it can be filled on the pool, and knows of a change before the event loop does.
class ChangeWatch
{
public:
    ChangeWatch();

    /// A folder stands for its entries too.
    void add(const QString &path);
    /// Always true if the system had no watch to spare.
    bool sawChange() const;

private:
    Descriptor m_events;
    bool m_isComplete = true;
};

} // namespace wheelhouse
