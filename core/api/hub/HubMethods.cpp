#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/base/Json.h"
#include "core/extensions/clawhub/HubInstall.h"
#include "core/extensions/clawhub/HubPublish.h"
#include "core/extensions/clawhub/HubRecords.h"

#include <QDir>

namespace wheelhouse {
namespace {

HubConsent hubConsentOf(const MethodCall &call)
{
    return {toStringList(call["accept"_L1]), call["force"_L1].toBool()};
}

/// The methods that deal with ClawHub, and what they share.
class HubDesk
{
public:
    explicit HubDesk(Services &services)
        : m_services(services)
    {}

    Task<Reply> search(MethodCall call)
    {
        const Result<HubClient> hub = co_await open(call);
        if (!hub)
            co_return failure(hub);
        const Result<QList<HubListing>> found = co_await searchHub(*hub, call.text("query"_L1));
        co_return found.transform([](const QList<HubListing> &listings) {
            return QJsonValue(QJsonObject{{u"results"_s, toJsonArray(listings)}});
        });
    }

    Task<Reply> detail(MethodCall call)
    {
        const Result<SkillRef> ref = SkillRef::parse(call.text("ref"_L1));
        if (!ref)
            co_return failure(ref);
        const Result<HubClient> hub = co_await open(call);
        if (!hub)
            co_return failure(hub);
        const Result<HubListing> found = co_await lookUpOnHub(*hub, *ref);
        co_return found.transform([](const HubListing &listing) { return QJsonValue(toJson(listing)); });
    }

    Task<Reply> install(MethodCall call)
    {
        const Result<HubDelivery> delivered = co_await deliver(call, orderOf(call, call.text("ref"_L1)));
        co_return delivered.transform([](const HubDelivery &delivery) {
            return QJsonValue(QJsonObject{
                {u"path"_s, delivery.folder}, {u"ref"_s, delivery.key}, {u"version"_s, delivery.version}});
        });
    }

    Task<Reply> update(MethodCall call)
    {
        const bool updatesAll = call.text("ref"_L1).isEmpty();
        const Result<HubLock> lock = workspaceOf(call).and_then(HubLock::read);
        if (!lock)
            co_return failure(lock);

        QJsonArray updated;
        QJsonArray skipped;
        const QStringList refs = updatesAll ? lock->keys() : QStringList(call.text("ref"_L1));
        for (const QString &ref : refs) {
            Result<HubOrder> order = orderOf(call, ref);
            if (order) {
                order->isUpdate = true;
                // A pin gives way only to a yes for that one skill.
                if (updatesAll && lock->entry(ref).value("pinned"_L1).toBool())
                    order->consent = {};
            }
            const Result<HubDelivery> done = co_await deliver(call, order);
            if (done && done->hasChanged) {
                updated.append(QJsonObject{
                    {u"from"_s, done->formerVersion}, {u"ref"_s, done->key}, {u"to"_s, done->version}});
            } else if (!done && !updatesAll && !done.error().details.contains("concerns"_L1)) {
                co_return failure(done);
            } else if (!done) {
                skipped.append(
                    merged(done.error().details, {{u"reason"_s, done.error().message}, {u"ref"_s, ref}}));
            }
        }
        co_return QJsonObject{{u"skipped"_s, skipped}, {u"updated"_s, updated}};
    }

    Task<Reply> uninstall(MethodCall call)
    {
        const Result<HubOrder> order = orderOf(call, call.text("ref"_L1));
        if (!order)
            co_return failure(order);
        co_await takeTurn();
        const Result<> removed = co_await uninstallHubSkill(*order);
        endTurn(removed.has_value());
        co_return acknowledge(removed);
    }

    Task<Reply> publish(MethodCall call)
    {
        const QString path = call.text("path"_L1);
        if (!QDir::isAbsolutePath(path))
            co_return failure(ErrorCode::InvalidRequest,
                              Tr::tr("Give the skill's folder as an absolute path."));
        const Result<HubClient> hub = co_await open(call);
        if (!hub)
            co_return failure(hub);
        const HubRelease release{.folder = QDir::cleanPath(path),
                                 .version = call.text("version"_L1),
                                 .slug = call.text("slug"_L1),
                                 .name = call.text("name"_L1),
                                 .owner = call.text("owner"_L1),
                                 .changelog = call.text("changelog"_L1),
                                 .consent = hubConsentOf(call),
                                 .secrets = m_services.secrets.redactor(),
                                 .progress = progressOf(path)};
        const Result<QJsonObject> published = co_await publishToHub(*hub, release);
        co_return published.transform([](const QJsonObject &reply) { return QJsonValue(reply); });
    }

private:
    Task<Result<HubClient>> open(MethodCall call)
    {
        const QJsonValue given = call["hub"_L1];
        const HubAddress address =
            given.isObject() ? HubAddress::fromJson(given) : HubAddress::fromEnvironment();
        const Result<HubClient> hub = co_await HubClient::open(&m_http, address, call.stop);
        if (hub && !hub->token().isEmpty())
            m_services.secrets.add(hub->token());
        co_return hub;
    }

    Task<Result<HubDelivery>> deliver(MethodCall call, Result<HubOrder> order)
    {
        if (!order)
            co_return failure(order);
        const Result<HubClient> hub = co_await open(call);
        if (!hub)
            co_return failure(hub);
        co_await takeTurn();
        const Result<HubDelivery> delivered = co_await installFromHub(*hub, *order);
        endTurn(delivered && delivered->hasChanged);
        co_return delivered;
    }

    Task<> takeTurn()
    {
        co_await m_turnEnded.until([this] { return !std::exchange(m_isChanging, true); });
    }

    void endTurn(bool hasChanged)
    {
        m_isChanging = false;
        m_turnEnded.notify();
        if (hasChanged)
            m_services.events.publish(u"skills.changed"_s);
    }

    Result<QString> workspaceOf(const MethodCall &call) const
    {
        return m_services.sessions.draft(call.text("agentId"_L1))
            .and_then(
                [this](const Session &session) { return agentSettings(m_services.config, session.agentId); })
            .transform(&AgentSettings::workspace);
    }

    Result<HubOrder> orderOf(const MethodCall &call, const QString &ref) const
    {
        return SkillRef::parse(ref).and_then([&](const SkillRef &parsed) {
            return workspaceOf(call).transform([&](const QString &workspace) {
                return HubOrder{.workspace = workspace,
                                .ref = parsed,
                                .version = call.text("version"_L1),
                                .consent = hubConsentOf(call),
                                .progress = progressOf(ref)};
            });
        });
    }

    HubProgress progressOf(const QString &source) const
    {
        return [events = &m_services.events, source](qint64 done, qint64 total, const QString &text) {
            events->publish(
                u"install.progress"_s,
                {{u"done"_s, done}, {u"source"_s, source}, {u"text"_s, text}, {u"total"_s, total}});
        };
    }

    Services &m_services;
    HttpClient m_http;
    bool m_isChanging = false; ///< One change at a time, since each rewrites a lock file.
    Condition m_turnEnded;
};

} // namespace

void addHubMethods(MethodTable &table, Services &services)
{
    const auto desk = std::make_shared<HubDesk>(services);
    const auto add = [&](const QString &name, Task<Reply> (HubDesk::*handler)(MethodCall),
                         QList<Param> params) {
        params.append({"hub"_L1, QJsonValue::Object});
        table.addAsync({name, Scope::Admin, std::move(params)}, std::bind_front(handler, desk));
    };
    constexpr Param ref = requiredText("ref"_L1);
    constexpr Param agent = optionalText("agentId"_L1);
    constexpr Param accept{"accept"_L1, QJsonValue::Array};
    constexpr Param force{"force"_L1, QJsonValue::Bool};

    add(u"skills.search"_s, &HubDesk::search, {requiredText("query"_L1)});
    add(u"skills.detail"_s, &HubDesk::detail, {ref});
    add(u"skills.install"_s, &HubDesk::install, {ref, agent, optionalText("version"_L1), accept, force});
    add(u"skills.update"_s, &HubDesk::update, {optionalText("ref"_L1), agent, accept, force});
    add(u"skills.uninstall"_s, &HubDesk::uninstall, {ref, agent, accept, force});
    add(u"skills.publish"_s, &HubDesk::publish,
        {requiredText("path"_L1), requiredText("version"_L1), optionalText("slug"_L1),
         optionalText("name"_L1), optionalText("owner"_L1), optionalText("changelog"_L1), accept, force});
}

} // namespace wheelhouse
