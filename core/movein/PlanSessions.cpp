#include "core/base/Files.h"
#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/movein/MovePlanner.h"

#include <QDateTime>

#include <zstd.h>

namespace wheelhouse {
namespace {

constexpr qint64 largestOldTranscript = 256LL << 20;
constexpr qsizetype largestPackedEvent = 4 << 20; ///< OpenClaw compresses none that is larger.

struct OldSession
{
    QString id;
    QString key;
    QJsonObject entry; ///< What the index says of the key, whose present session may be another.
    qint64 updatedAt = 0;
    bool isCold = false;
    std::function<Result<QByteArray>()> read;
};

/// What cannot be unpacked becomes a line that is reported as damaged.
QByteArray unpackedEvent(QByteArrayView packed, QByteArray &room)
{
    room.resize(largestPackedEvent);
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    return ZSTD_isError(size) != 0 ? "?"_ba : room.first(static_cast<qsizetype>(size));
}

Result<QByteArray> storedLines(const std::shared_ptr<OldDatabase> &database, const QString &id,
                               bool mayBePacked)
{
    QByteArray lines;
    QByteArray room;
    const QByteArray sql = "SELECT event_json, " + (mayBePacked ? "event_zstd"_ba : "NULL"_ba)
                           + " FROM transcript_events WHERE session_id = ? ORDER BY seq";
    const Result<> read = database->read("transcript_events"_ba, sql, {id}, [&](SqlRow &row) {
        const QByteArray plain = row.bytes().toByteArray();
        if (lines.size() <= largestOldTranscript)
            lines += (plain.isEmpty() ? unpackedEvent(row.bytes(), room) : plain) + '\n';
    });
    if (lines.size() > largestOldTranscript)
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("It is larger than %1 MiB.").arg(largestOldTranscript >> 20));
    return read.transform([&lines] { return lines; });
}

void addStoredSessions(QMap<QString, OldSession> &sessions, OldHome &home, const OldAgent::Folder &folder)
{
    const auto read = [&](const QByteArray &table, const QByteArray &sql, const Sqlite::RowSink &onRow) {
        home.check(folder.databaseFile(), folder.database->read(table, sql, {}, onRow));
    };
    bool mayBePacked = false;
    read("transcript_events"_ba,
         "SELECT 1 FROM pragma_table_info('transcript_events') WHERE name = 'event_zstd'"_ba,
         [&mayBePacked](SqlRow &) { mayBePacked = true; });
    QSet<QString> cold;
    read("session_transcript_cold_archives"_ba, "SELECT session_id FROM session_transcript_cold_archives"_ba,
         [&cold](SqlRow &row) { cold += row.text(); });
    // The first event is only a header.
    read("transcript_events"_ba,
         "SELECT w.session_id, w.session_key, n.entry_json, w.updated_at, "
         "(SELECT 1 FROM transcript_events e WHERE e.session_id = w.session_id LIMIT 1 OFFSET 1) "
         "FROM session_windows w LEFT JOIN session_nodes n USING (session_key)"_ba,
         [&](SqlRow &row) {
             OldSession session{row.text(), row.text(), row.json(), row.integer()};
             session.isCold = cold.contains(session.id);
             session.read = std::bind_front(storedLines, folder.database, session.id, mayBePacked);
             if (row.integer() != 0 || session.isCold)
                 sessions.insert(session.id, session);
         });
}

void addSessionFiles(QMap<QString, OldSession> &sessions, OldHome &home, const OldAgent &agent)
{
    const QJsonObject index = home.readJson(agent.fileOf("sessions/sessions.json"_L1));
    QHash<QString, QString> keys;
    for (auto entry = index.begin(); entry != index.end(); ++entry)
        keys.insert(entry->toObject().value("sessionId"_L1).toString(), entry.key());
    const QDir folder(home.folder().filePath(agent.fileOf("sessions"_L1)));
    for (const QFileInfo &file : folder.entryInfoList({u"*.jsonl"_s}, QDir::Files)) {
        // Traces and checkpoints lie beside the transcripts, with a further suffix.
        if (file.completeSuffix().contains(u'.'))
            continue;
        const QString id = file.baseName();
        const QString key = keys.value(id.section("-topic-"_L1, 0, 0));
        sessions.insert(id, {.id = id,
                             .key = key,
                             .entry = index[key].toObject(),
                             .updatedAt = file.lastModified().toMSecsSinceEpoch(),
                             .read = std::bind_front(readFile, file.filePath(), largestOldTranscript)});
    }
}

void planSession(MovePlanner &planner, const OldAgent &agent, const OldSession &old)
{
    const QString name = old.key.startsWith("agent:"_L1) ? old.key.section(u':', 2) : old.key;
    const QString parent = old.entry["spawnedBy"_L1].toString();
    const QString currentId = old.entry["sessionId"_L1].toString();
    const bool isErrand = name.startsWith("cron:"_L1) || name.startsWith("subagent:"_L1);
    const bool goesOn = !currentId.isEmpty() && old.id.startsWith(currentId) && !isErrand;
    const QString label = old.entry["label"_L1].toString(old.entry["displayName"_L1].toString());
    const QString id = newId();
    const QString spareKey = u"agent:%1:openclaw-%2"_s.arg(agent.newId, id.left(13));
    const Session session{
        .key = goesOn ? u"agent:%1:%2"_s.arg(agent.newId, name) : spareKey,
        .id = id,
        .agentId = agent.newId,
        .label = oneLine(label, 200),
        .origin = isGuestKey(old.key) || isGuestKey(parent) ? SessionOrigin::Channel : SessionOrigin::Owner,
        .shelf = goesOn && !old.entry.contains("archivedAt"_L1) ? Shelf::Listed : Shelf::Archived};

    MovePiece piece{.kind = MovePiece::Kind::Session,
                    .name = label.isEmpty() ? (old.key.isEmpty() ? old.id : old.key) : label,
                    .id = u"session:%1:%2"_s.arg(agent.id, old.id),
                    .needs = agent.pieceId,
                    .step = SessionMove{session, spareKey, old.read}};
    if (session.shelf == Shelf::Archived)
        piece.notes += Tr::tr("It goes to the archive.");
    if (old.isCold)
        piece.leave(Tr::tr("OpenClaw has put it in cold storage. Open it there once, then import again."));
    planner.add(piece);
}

} // namespace

void planSessions(MovePlanner &planner)
{
    for (const OldAgent &agent : std::as_const(planner.agents)) {
        QMap<QString, OldSession> byId;
        addSessionFiles(byId, planner.home, agent);
        for (const OldAgent::Folder &folder : agent.folders) {
            if (folder.database)
                addStoredSessions(byId, planner.home, folder);
        }
        QList<OldSession> sessions = byId.values();
        std::ranges::sort(sessions, std::greater(), &OldSession::updatedAt);
        for (const OldSession &session : std::as_const(sessions))
            planSession(planner, agent, session);
    }
}

} // namespace wheelhouse
