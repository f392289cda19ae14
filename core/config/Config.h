#pragma once

#include "core/base/Locations.h"
#include "core/base/Result.h"
#include "core/config/Settings.h"

#include <QObject>

#include <memory>

namespace wheelhouse {

/// The live config: follows the file, and keeps the last good settings while the file is broken.
class Config : public QObject
{
    Q_OBJECT

public:
    explicit Config(Locations locations, QObject *parent = nullptr);
    ~Config() override;

    /// Never null. A snapshot: hold on to it for as long as one consistent view is needed.
    std::shared_ptr<const Settings> settings() const;

    /// Fails, naming file, line and remedy, while no good config has been read since the start.
    /// The settings are then only defaults, and no agent may run on them.
    Result<> usable() const;

signals:
    /// The file changed, for better or worse.
    void changed();
};

} // namespace wheelhouse
