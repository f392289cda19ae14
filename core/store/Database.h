#pragma once

#include "core/store/Sqlite.h"

#include <QTimer>

#include <optional>

namespace wheelhouse {

/// The state database. Writes gather in an open transaction, where reads already see them, and
/// reach the disk at `commit` or a moment later. While the disk refuses them they stay there and
/// are tried again, so a full disk loses nothing. At the end, room that was set aside takes them.
class Database
{
public:
    static Result<std::unique_ptr<Database>> open(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    void write(const QByteArray &sql, const SqlValues &values);

    /// Makes every write so far durable.
    Result<> commit();
    /// The same, except that a failure takes back what `writes` did: for input that the user
    /// still holds, and for records of what must then not happen.
    Result<> commitOrDiscard(const std::function<void()> &writes);
    /// True from a failed commit until one succeeds.
    bool isBehind() const { return m_behind; }

    template<typename Convert>
    auto select(const QByteArray &sql, const SqlValues &values, Convert convert)
    {
        QList<std::invoke_result_t<Convert, SqlRow &>> items;
        read(sql, values, [&](SqlRow &row) { items.append(std::invoke(convert, row)); });
        return items;
    }

    template<typename Convert>
    auto selectOne(const QByteArray &sql, const SqlValues &values, Convert convert)
    {
        auto items = select(sql, values, convert);
        return items.isEmpty() ? std::nullopt : std::optional(items.takeFirst());
    }

    /// Fails once a read has failed: the file is damaged, and rows may be missing from any result.
    Result<> intact() const { return m_intact; }
    /// Fails if the file is damaged, or if it still refuses the writes that it is behind with.
    Result<> sound() { return m_behind && m_intact ? commit() : m_intact; }

private:
    struct Write
    {
        QByteArray sql;
        SqlValues values;
    };

    Database(std::unique_ptr<Sqlite> connection, QString spareRoom);

    void read(const QByteArray &sql, const SqlValues &values, const Sqlite::RowSink &onRow);
    void apply(const Write &write);
    void replayUnsaved();

    std::unique_ptr<Sqlite> m_connection;
    QString m_spareRoom;
    QList<Write> m_unsaved;
    Result<> m_applied; ///< Whether the open transaction holds all of m_unsaved.
    Result<> m_intact;
    bool m_behind = false;
    QTimer m_commitTimer;
};

} // namespace wheelhouse
