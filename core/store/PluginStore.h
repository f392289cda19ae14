#pragma once

#include "core/store/Database.h"

#include <QJsonArray>

namespace wheelhouse {

/// What is kept of a plugin that was once enabled.
struct PluginRecord
{
    QString key; ///< Where the plugin is.
    QString id;
    QString folder; ///< The workspace that it belongs to, if any.
    bool enabled = false;
    qint64 firstEnabledAtMs = 0;
    QString fingerprint; ///< Of the files that were enabled.
    QString stamp;       ///< Of their sizes and times, which spares reading them again.
    QJsonArray tools;    ///< As it last listed them.
    QString toolsBasis;  ///< A hash of the files and settings with which it did. Empty if it never has.
};

class PluginStore
{
public:
    explicit PluginStore(Database &database)
        : m_database(database)
    {}

    QList<PluginRecord> all() const;
    /// Durably, or not at all.
    Result<> save(const PluginRecord &record);
    void remove(const QString &key);

private:
    Database &m_database;
};

} // namespace wheelhouse
