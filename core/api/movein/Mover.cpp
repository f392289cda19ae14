#include "core/api/movein/Mover.h"

#include "core/api/CallMethod.h"
#include "core/api/MethodTable.h"
#include "core/api/Services.h"
#include "core/api/SessionRows.h"
#include "core/api/channels/ChannelKinds.h"
#include "core/api/movein/SessionMover.h"
#include "core/config/LoadedConfig.h"
#include "core/movein/FolderCopy.h"

namespace wheelhouse {
namespace {

/// The edits of the command rules that need the piece `agent`.
QList<ConfigEdit> commandEditsOf(const MovePlan &plan, const QString &agent)
{
    QList<ConfigEdit> all;
    for (const MovePiece &piece : plan.pieces) {
        const auto *edits = std::get_if<QList<ConfigEdit>>(&piece.step);
        if (edits && piece.comes() && piece.kind == MovePiece::Kind::Commands && piece.needs == agent)
            all += *edits;
    }
    return all;
}

} // namespace

Mover::Mover(const MethodTable &table, Services &services, std::stop_token stop)
    : m_table(table)
    , m_services(services)
    , m_stop(std::move(stop))
{}

Task<MoveTarget> Mover::survey()
{
    const Reply accounts = co_await call({u"auth.list"_s});
    Database &database = *m_services.database;
    MoveTarget target{
        .locations = m_services.config.locations(),
        .config = m_services.config.current().document,
        .hasMainSessions =
            database
                .selectOne("SELECT 1 FROM sessions WHERE agent_id = 'main' LIMIT 1"_ba, {}, &SqlRow::integer)
                .has_value()};
    for (const QJsonValue profile : accounts.value_or(QJsonValue())["profiles"_L1].toArray())
        target.profiles += profile["id"_L1].toString();
    for (const ChannelKind &kind : channelKinds(m_services))
        target.channelKinds += kind.id;
    const auto readMemo = [](SqlRow &row) { return std::pair{row.text(), row.text()}; };
    for (const auto &[id, value] : database.select("SELECT id, value FROM imported"_ba, {}, readMemo))
        target.imported.insert(id, value);
    co_return target;
}

Task<Result<>> Mover::carryOut(MovePlan *plan)
{
    for (const auto &[id, value] : plan->agentIds.asKeyValueRange())
        remember(id, value);
    QHash<QString, QString> failedNames;
    QSet<QString> ruledAgents;
    for (MovePiece &piece : plan->pieces) {
        if (!piece.comes())
            continue;
        if (const Result<> saved = m_services.database->commit(); !saved)
            co_return saved;
        if (m_stop.stop_requested())
            co_return failure(ErrorCode::Interrupted,
                              Tr::tr("The import was stopped. Run it again to go on."));

        // An agent's many rules go in with one save. If that fails, each is tried, and gives its own reason.
        if (piece.kind == MovePiece::Kind::Commands && !failedNames.contains(piece.needs)
            && !ruledAgents.contains(piece.needs)) {
            ruledAgents.insert(piece.needs);
            std::ignore = fillGaps(commandEditsOf(*plan, piece.needs));
        }
        if (failedNames.contains(piece.needs))
            piece.fail(Tr::tr("It needs %1, which did not come over.").arg(failedNames.value(piece.needs)));
        else if (const Result<> brought = co_await bring(&piece); !brought)
            piece.fail(brought.error().message);

        if (piece.state == MovePiece::State::Failed)
            failedNames.insert(piece.id, piece.name);
        else if (!piece.isPartial)
            remember(piece.id, {});
        co_await letOthersRun();
    }
    co_return m_services.database->commit();
}

Task<Result<>> Mover::bring(MovePiece *piece)
{
    if (const auto *edits = std::get_if<QList<ConfigEdit>>(&piece->step))
        co_return fillGaps(*edits);
    if (const auto *folder = std::get_if<FolderMove>(&piece->step))
        co_return co_await inPool([folder, this] { return copyMissingFiles(*folder, m_stop); });
    if (const auto *method = std::get_if<MethodMove>(&piece->step))
        co_return (co_await call(*method)).transform([](const QJsonValue &) {});
    if (const auto *session = std::get_if<SessionMove>(&piece->step))
        co_return co_await bringSession(piece, *session);
    co_return {};
}

Task<Result<>> Mover::bringSession(MovePiece *piece, SessionMove move)
{
    // A crash may have left a part of it, which goes unless it has been used since.
    const QString memo = "unfinished:"_L1 + piece->id;
    Database &database = *m_services.database;
    if (const auto id =
            database.selectOne("SELECT value FROM imported WHERE id = ?"_ba, {memo}, &SqlRow::text)) {
        const QString key =
            database
                .selectOne(
                    "SELECT key FROM sessions WHERE id = ? AND key NOT IN (SELECT session_key FROM runs)"_ba,
                    {*id}, &SqlRow::text)
                .value_or(QString());
        if (!key.isEmpty()) {
            m_services.store.sessions.remove(key);
            publishSession(m_services, key);
        }
    }
    remember(memo, move.session.id);
    const Result<qsizetype> skipped = co_await moveSession(&m_services, move);
    database.write("DELETE FROM imported WHERE id = ?"_ba, {memo});

    if (const int count = static_cast<int>(skipped.value_or(0)); count > 0) {
        piece->notes += Tr::tr("%n damaged lines had to be skipped.", nullptr, count);
        piece->needsCare = true;
    }
    co_return skipped.transform([](qsizetype) {});
}

Result<> Mover::fillGaps(const QList<ConfigEdit> &edits)
{
    m_services.config.refresh();
    const ConfigNode root = m_services.config.current().document.root();
    qsizetype routes = root[u"bindings"_s].members().size();
    QList<ConfigEdit> gaps;
    for (ConfigEdit edit : edits) {
        if (edit.path.first() == "bindings"_L1)
            edit.path += QString::number(routes++);
        if (!root.at(edit.path).isSet())
            gaps += edit;
    }
    return gaps.isEmpty() ? Result<>() : m_services.config.apply(gaps);
}

Task<Reply> Mover::call(MethodMove step)
{
    co_return co_await callMethod(m_table, step.method,
                                  {.params = step.params, .caller = u"import"_s, .stop = m_stop}, allScopes);
}

void Mover::remember(const QString &id, const QString &value)
{
    m_services.database->write("REPLACE INTO imported VALUES (?, ?)"_ba, {id, value});
}

} // namespace wheelhouse
