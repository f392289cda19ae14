#include "core/extensions/clawhub/HubInstall.h"

#include "core/base/Ids.h"
#include "core/extensions/clawhub/SkillSlot.h"

namespace wheelhouse {
namespace {

Result<SkillSlot> slotOfOrder(const HubOrder &order, bool mustBeInstalled)
{
    Result<SkillSlot> slot = SkillSlot::inspect(order.workspace, order.ref);
    if (slot && mustBeInstalled && !slot->isInLock()) {
        return failure(
            ErrorCode::NotFound,
            Tr::tr("%1 was not installed from ClawHub for this agent. Check the name and the agent.")
                .arg(order.ref.text()));
    }
    return slot;
}

Result<> clearToInstall(const HubClient &hub, const HubOrder &order, const HubListing &listing,
                        const SkillSlot &slot)
{
    HubConcerns concerns = slot.concerns();
    if (listing.isSuspicious) {
        concerns[HubConcern::Suspicious] =
            Tr::tr("ClawHub has flagged %1 as suspicious: it may hold harmful instructions or code.")
                .arg(listing.ref.text());
    }
    if (!slot.registry().isEmpty() && !hub.isRegistry(slot.registry())) {
        concerns[HubConcern::Registry] = Tr::tr("%1 came from %2, and would be replaced from %3.")
                                             .arg(slot.key(), slot.registry(), hub.registry());
    }
    return order.consent.covers(concerns);
}

} // namespace

Task<Result<HubDelivery>> installFromHub(HubClient hub, HubOrder order)
{
    const Result<SkillSlot> slot = co_await inPool([&] { return slotOfOrder(order, order.isUpdate); });
    if (!slot)
        co_return failure(slot);
    order.progress(0, 0, Tr::tr("Looking up %1").arg(slot->key()));
    const Result<HubListing> listing = co_await lookUpOnHub(hub, slot->ref());
    if (!listing)
        co_return failure(listing);
    if (listing->isBlocked) {
        co_return failure(ErrorCode::Forbidden,
                          Tr::tr("ClawHub has blocked %1 as malware. Do not use it.").arg(slot->key()));
    }
    const QString version = order.version.isEmpty() ? listing->version : order.version;
    if (version.isEmpty()) {
        co_return failure(
            ErrorCode::NotFound,
            Tr::tr("ClawHub holds no archive of %1. If it is kept on GitHub, install it with the "
                   "`clawhub` command.")
                .arg(slot->key()));
    }
    if (order.isUpdate && slot->isFilled() && !isLaterVersion(version, slot->version()))
        co_return HubDelivery{slot->key(), slot->folder(), slot->version(), slot->version(), false};
    if (const Result<> cleared = clearToInstall(hub, order, *listing, *slot); !cleared)
        co_return failure(cleared);

    const HubClient::Query query{
        {u"slug"_s, listing->ref.slug}, {u"ownerHandle"_s, listing->ref.owner}, {u"version"_s, version}};
    const auto onProgress = [tell = order.progress, text = Tr::tr("Downloading %1").arg(slot->key())](
                                qint64 done, qint64 total) { tell(done, total, text); };
    const Result<HttpResponse> archive = co_await hub.download(query, onProgress);
    if (!archive)
        co_return failure(archive);

    order.progress(archive->body.size(), archive->body.size(), Tr::tr("Unpacking %1").arg(slot->key()));
    const Result<> filled = co_await inPool([&] {
        // The folder may have been edited during the download.
        return slotOfOrder(order, order.isUpdate).and_then([&](SkillSlot now) {
            return clearToInstall(hub, order, *listing, now).and_then([&] {
                return now.fill(archive->body, {hub.registry(), listing->ref, version, nowMs()},
                                order.consent);
            });
        });
    });
    co_return filled.transform(
        [&] { return HubDelivery{slot->key(), slot->folder(), slot->version(), version}; });
}

Task<Result<>> uninstallHubSkill(HubOrder order)
{
    co_return co_await inPool([&] {
        return slotOfOrder(order, true).and_then([&](SkillSlot slot) { return slot.clear(order.consent); });
    });
}

} // namespace wheelhouse
