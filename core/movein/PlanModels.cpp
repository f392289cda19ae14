#include "core/base/Json.h"
#include "core/config/Secrets.h"
#include "core/movein/MovePlanner.h"
#include "core/providers/Vendors.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

QStringList providerPath(const QString &id)
{
    return {u"models"_s, u"providers"_s, id};
}

/// Anthropic's subscription tokens are sometimes saved as if they were keys.
bool isSubscriptionToken(const QString &key)
{
    return key.startsWith("sk-ant-oat"_L1);
}

QString signInAdvice()
{
    return Tr::tr(
        "This sign-in was granted to another program. Sign in again in Wheelhouse, or add an API key.");
}

void planProvider(MovePlanner &planner, const ConfigNode &node)
{
    const CarriedValue carried = planner.settings.carry(node);
    QJsonObject provider = carried.value.toObject();
    MovePiece piece{.kind = MovePiece::Kind::Provider, .name = node.key(), .notes = carried.notes()};
    if (provider.value("api"_L1) == "ollama"_L1) {
        // Ollama also speaks OpenAI's protocol, one folder further down.
        static const QRegularExpression ending(u"(/v1)?/*$"_s);
        provider["api"_L1] = nameOf(WireApi::OpenAiCompletions);
        if (QString address = provider.value("baseUrl"_L1).toString(); !address.isEmpty())
            provider["baseUrl"_L1] = QString(address.remove(ending) + "/v1"_L1);
    }
    if (isSubscriptionToken(provider.value("apiKey"_L1).toString())) {
        provider.remove("apiKey"_L1);
        piece.notes += signInAdvice();
    }
    if (const QString api = provider.value("api"_L1).toString(); !api.isEmpty() && !fromName<WireApi>(api))
        piece.leave(Tr::tr("Wheelhouse does not speak its protocol, %1.").arg(api));
    planner.addValue(piece, {providerPath(node.key()), provider});
}

/// By id. Those that all agents share beat an agent's own.
QJsonObject oldProfiles(MovePlanner &planner)
{
    QJsonObject profiles;
    const auto take = [&profiles](const QJsonObject &store) {
        profiles = merged(store["profiles"_L1].toObject(), profiles);
    };
    const auto takeRow = [&take](SqlRow &row) { take(row.json()); };
    planner.home.readState(
        "config_machine_state"_ba,
        "SELECT value_json FROM config_machine_state WHERE state_key = 'authProfiles.store'"_ba, takeRow);
    for (const OldAgent &agent : std::as_const(planner.agents)) {
        for (const OldAgent::Folder &folder : agent.folders) {
            if (folder.database) {
                planner.home.check(folder.databaseFile(),
                                   folder.database->read("auth_profile_store"_ba,
                                                         "SELECT store_json FROM auth_profile_store"_ba, {},
                                                         takeRow));
            }
            take(planner.home.readJson(folder.name + "/auth-profiles.json"_L1));
        }
    }
    for (const Vendor &vendor : knownVendors()) {
        if (const QString key = planner.home.variable(vendor.keyVariable); !key.isEmpty()) {
            profiles.insert(
                vendor.id + ":openclaw-env"_L1,
                QJsonObject{{u"key"_s, key}, {u"provider"_s, vendor.id}, {u"type"_s, "api_key"_L1}});
        }
    }
    return profiles;
}

/// A key must never reach another server than the one that it was made for.
bool isSameServer(const MovePlanner &planner, const QString &provider)
{
    const QStringList path = providerPath(provider);
    const auto serverIn = [&](const ConfigNode &root) {
        const Vendor *vendor = findVendor(provider);
        const QString address =
            root.at(path)[u"baseUrl"_s].given().toString(vendor ? vendor->baseUrl : QString());
        return QUrl(address).adjusted(QUrl::RemovePath);
    };
    const auto piece =
        std::ranges::find(planner.plan.pieces, planner.idOf("config"_L1, path.join(u'.')), &MovePiece::id);
    return (piece != planner.plan.pieces.end() && piece->comes())
           || (planner.home.isConfigWhole()
               && serverIn(planner.home.config()) == serverIn(planner.target.config.root()));
}

void planKey(MovePlanner &planner, const QString &id, const QJsonObject &profile)
{
    const QString provider = profile["provider"_L1].toString(id.section(u':', 0, 0));
    const QString given = id.section(u':', 1).toLower();
    const QString name = given.isEmpty() || given == "default"_L1 ? u"openclaw"_s : given;
    const QString key =
        planner.settings.secretOf(profile[profile.contains("keyRef"_L1) ? "keyRef"_L1 : "key"_L1]);
    MovePiece piece{.kind = MovePiece::Kind::Key,
                    .name = id,
                    .id = planner.idOf("key"_L1, id),
                    .needs = planner.idOf("config"_L1, providerPath(provider).join(u'.')),
                    .step = MethodMove{u"auth.addKey"_s,
                                       {{u"key"_s, key}, {u"name"_s, name}, {u"provider"_s, provider}}}};
    if (profile["type"_L1] != "api_key"_L1 || isSubscriptionToken(key))
        piece.leave(signInAdvice());
    else if (!isLiteralSecret(key))
        piece.leave(Tr::tr("The secret of %1 is kept elsewhere. Enter it again.").arg(id));
    else if (!planner.hasProvider(provider) || !isSameServer(planner, provider))
        piece.leave(
            Tr::tr("Wheelhouse has no provider %1 at the address that this key is for.").arg(provider));
    else if (planner.target.profiles.contains(provider + u':' + name, Qt::CaseInsensitive))
        piece.leave(Tr::tr("Wheelhouse has its own, which is kept."));
    planner.add(piece);
}

} // namespace

void planModels(MovePlanner &planner)
{
    for (const ConfigNode &provider : planner.home.config().at({u"models"_s, u"providers"_s}).members())
        planProvider(planner, provider);
    const QJsonObject profiles = oldProfiles(planner);
    for (const QString &id : profiles.keys())
        planKey(planner, id, profiles[id].toObject());
}

} // namespace wheelhouse
