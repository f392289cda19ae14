#pragma once

#include "core/base/Locations.h"
#include "core/base/Result.h"
#include "core/config/ConfigEdit.h"
#include "core/config/ConfigHistory.h"
#include "core/config/Settings.h"

#include <QObject>

#include <memory>

namespace wheelhouse {

class FileFollower;
class SecretStore;
struct ConfigDocument;
struct ConfigDraft;
struct LoadedConfig;

/// The live config: follows the file, and keeps the last good settings while the file is broken.
class Config : public QObject
{
    Q_OBJECT

public:
    explicit Config(Locations locations, QObject *parent = nullptr);
    ~Config() override;

    const Locations &locations() const { return m_locations; }

    /// Never null. A snapshot: hold on to it for as long as one consistent view is needed.
    std::shared_ptr<const Settings> settings() const;

    /// Fails, naming file, line and remedy, while no good config has been read since the start.
    /// The settings are then only defaults, and no agent may run on them.
    Result<> usable() const;

    /// The current file's errors as text, with file, line and remedy. Empty if there are none.
    QString problem() const;

    /// The file as it was last read, good or not. Valid until the next change.
    const LoadedConfig &current() const { return *m_current; }

    const ConfigHistory &history() const { return m_history; }

    /// Makes all the edits or none, changing only the bytes of their values. Secrets go to the
    /// secret store. With `baseHash`, fails if the file is no longer the one that had this hash.
    /// On success `settings()` is current at once.
    Result<> apply(const QList<ConfigEdit> &edits, const QString &baseHash = {});

    /// What the config would be with the draft. Changes nothing.
    LoadedConfig load(const ConfigDraft &draft) const;
    /// The same, but fails with the mistakes that the draft would add.
    Result<LoadedConfig> preview(const ConfigDraft &draft) const;
    /// Writes a draft of `current()`, unless `preview` fails.
    Result<> save(const ConfigDraft &draft);
    /// Picks up any outside edit, then fails if there is a `baseHash` and the files no longer have it.
    Result<> ensureUnchanged(const QString &baseHash);

    /// Picks up an outside edit now, without waiting to be told of it.
    void refresh();

signals:
    /// The file changed, for better or worse.
    void changed();

private:
    void adopt(ConfigDocument document);
    /// Adds a version to the history, since `next` is about to take its place.
    void remember(const ConfigDocument &outgoing, const ConfigDocument &next);

    Locations m_locations;
    ConfigHistory m_history;
    FileFollower *m_follower;
    SecretStore *m_secrets;
    std::unique_ptr<const LoadedConfig> m_current;
    std::shared_ptr<const Settings> m_settings;
    bool m_usable = false;
};

} // namespace wheelhouse
