#pragma once

#include "core/config/ConfigDocument.h"
#include "core/movein/MovePiece.h"
#include "core/movein/OldDatabase.h"

#include <QDir>

namespace wheelhouse {

/// An OpenClaw state folder, which is only ever read. All of it blocks.
class OldHome
{
public:
    /// Whether the folder is one.
    static bool isAt(const QString &folder);

    OldHome(const QString &folder, QString scratch);
    Q_DISABLE_COPY_MOVE(OldHome)
    ~OldHome() = default;

    const QDir &folder() const { return m_folder; }
    /// Where a path of the config leads, also if the folder has been copied from elsewhere.
    QString resolve(const QString &path) const;

    ConfigNode config() const { return m_config.root(); }
    bool isConfigWhole() const { return m_config.faults.isEmpty(); }
    /// What OpenClaw adds to its environment, from .env and the config.
    QString variable(const QString &name) const { return m_variables.value(name); }

    QFileInfoList foldersIn(const QString &name) const;
    /// Nothing if the file is missing or damaged.
    QJsonObject readJson(const QString &name);
    /// Null if the file is missing or damaged.
    std::shared_ptr<OldDatabase> openDatabase(const QString &name);
    /// Reads from the database that all agents share.
    void readState(const QByteArray &table, const QByteArray &sql, const Sqlite::RowSink &onRow);

    /// Keeps a failure as damage to that file.
    void check(const QString &name, const Result<> &read);
    bool isDamaged(const QString &name) const { return m_damage.contains(name); }
    QList<MovePiece> damage() const { return m_damage.values(); }

    static constexpr auto stateFile = "state/openclaw.sqlite"_L1;

private:
    void readVariables();

    QDir m_folder;
    QString m_scratch;
    ConfigDocument m_config;
    QHash<QString, QString> m_variables;
    QMap<QString, MovePiece> m_damage;
    std::shared_ptr<OldDatabase> m_state;
};

} // namespace wheelhouse
