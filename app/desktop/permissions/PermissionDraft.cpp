#include "app/desktop/permissions/PermissionDraft.h"

#include "app/desktop/kit/Runtime.h"

namespace wheelhouse {

void PermissionDraft::componentComplete()
{
    Runtime &runtime = Runtime::of(this);
    connect(&runtime.client(), &ApiClient::eventReceived, this, [this](const QString &name) {
        if (name == "config.changed"_L1 || name == "grants.changed"_L1)
            reload();
    });
    runtime.keepLoaded(this, [this] { reload(); });
}

bool PermissionDraft::isStale() const
{
    return !m_changes.isEmpty() && m_baseHash != m_preview["hash"_L1].toString();
}

void PermissionDraft::propose(const QJsonObject &change)
{
    enqueue([this, change] { load(change); });
}

void PermissionDraft::reload()
{
    enqueue([this] { load({}); });
}

void PermissionDraft::discard()
{
    enqueue([this] {
        m_changes = {};
        // Shown at once, since a broken config gives no new preview.
        m_preview.insert("changes"_L1, m_changes);
        emit previewChanged();
        load({});
    });
}

void PermissionDraft::rebase()
{
    m_baseHash = m_preview.value("hash"_L1).toString();
    emit stateChanged();
}

void PermissionDraft::save()
{
    enqueue([this] {
        const QJsonObject params{{u"changes"_s, m_changes}, {u"baseHash"_s, m_baseHash}};
        Runtime::of(this).client().call(u"permissions.save"_s, params, this, [this](const Reply &reply) {
            if (reply)
                m_changes = {};
            else
                emit Runtime::of(this).failed(reply.error().message);
            load({});
        });
    });
}

void PermissionDraft::enqueue(std::function<void()> step)
{
    m_steps.append(std::move(step));
    if (!m_busy)
        runNextStep();
}

void PermissionDraft::runNextStep()
{
    m_busy = !m_steps.isEmpty();
    emit stateChanged();
    if (m_busy)
        m_steps.takeFirst()();
}

void PermissionDraft::load(const QJsonObject &proposal)
{
    QJsonArray changes = m_changes;
    if (!proposal.isEmpty())
        changes.append(proposal);
    const auto adopt = [this, proposal](const Reply &reply) {
        const QString problem = reply ? QString() : reply.error().message;
        if (reply) {
            if (m_changes.isEmpty())
                m_baseHash = (*reply)["hash"_L1].toString();
            m_changes = (*reply)["changes"_L1].toArray();
            if (std::exchange(m_preview, reply->toObject()) != reply->toObject())
                emit previewChanged();
        }
        if (proposal.isEmpty())
            m_problem = problem;
        else
            emit answered(proposal, problem);
        runNextStep();
    };
    Runtime::of(this).client().call(u"permissions.preview"_s, {{u"changes"_s, changes}}, this, adopt);
}

} // namespace wheelhouse
