#include "core/movein/MovePlanner.h"

#include "core/providers/Vendors.h"

#include <QRegularExpression>

namespace wheelhouse {

QString MovePlanner::idOf(QLatin1StringView kind, const QString &name) const
{
    return u"%1:%2:%3"_s.arg(kind, name, home.folder().path());
}

const OldAgent *MovePlanner::findAgent(const QString &id) const
{
    const auto found = id.isEmpty() ? agents.begin() : std::ranges::find(agents, id.toLower(), &OldAgent::id);
    return found == agents.end() ? nullptr : &*found;
}

QString MovePlanner::newKeyOf(const QString &sessionKey) const
{
    const OldAgent *agent =
        sessionKey.startsWith("agent:"_L1) ? findAgent(sessionKey.section(u':', 1, 1)) : nullptr;
    return (agent ? u"agent:%1:%2"_s.arg(agent->newId, sessionKey.section(u':', 2)) : sessionKey).toLower();
}

bool MovePlanner::hasProvider(const QString &id) const
{
    const auto bringsIt = [&id](const MovePiece &piece) {
        return piece.kind == MovePiece::Kind::Provider && piece.name == id && piece.comes();
    };
    return findVendor(id) || !isFree({u"models"_s, u"providers"_s, id})
           || std::ranges::any_of(plan.pieces, bringsIt);
}

void MovePlanner::add(MovePiece piece)
{
    const auto agent = std::ranges::find(agents, piece.needs, &OldAgent::pieceId);
    if (target.imported.contains(piece.id))
        piece = {.kind = piece.kind, .name = piece.name, .state = MovePiece::State::Present, .id = piece.id};
    else if (agent != agents.end() && target.imported.contains(piece.needs)
             && isFree({u"agents"_s, u"entries"_s, agent->newId}))
        piece.leave(Tr::tr("Its agent no longer exists."));
    plan.pieces.append(std::move(piece));
}

void MovePlanner::addValue(MovePiece piece, const ConfigEdit &edit, const QList<ConfigEdit> &more)
{
    piece.id = idOf("config"_L1, edit.path.join(u'.'));
    piece.step = QList{edit} + more;
    if (!isFree(edit.path))
        piece.leave(Tr::tr("Wheelhouse has its own, which is kept."));
    add(std::move(piece));
}

bool isGuestKey(const QString &sessionKey)
{
    static const QRegularExpression guest(u"(^|:)(direct|dm|group|channel|hook):"_s);
    return sessionKey.contains(guest);
}

MovePlan planMove(const QString &folder, const MoveTarget &target, const QString &scratch,
                  const std::stop_token &stop)
{
    OldHome home(folder, scratch);
    const OldSettings settings(home);
    MovePlanner planner{home, settings, target};
    for (const auto part : {findOldAgents, planModels, planAgents, planChannels, planSkills, planExtras,
                            planJobs, planSessions}) {
        if (!stop.stop_requested())
            part(planner);
    }
    planner.plan.pieces += home.damage();
    return std::move(planner.plan);
}

} // namespace wheelhouse
