#include "core/api/permissions/Draft.h"

#include "core/api/permissions/CommandRuleList.h"
#include "core/api/permissions/ProfileChanges.h"
#include "core/api/permissions/ToolMatrix.h"
#include "core/base/Json.h"
#include "core/config/ConfigEditor.h"
#include "core/config/ToolNames.h"

namespace wheelhouse::review {
namespace {

constexpr qsizetype mostChanges = 200;

/// Whether both set the same cell, so that the later one is all that is needed.
bool setSameCell(const QJsonValue &first, const QJsonValue &second)
{
    return first["kind"_L1] == "tool"_L1
           && std::ranges::all_of(std::array{"kind"_L1, "tool"_L1, "agentId"_L1, "profile"_L1},
                                  [&](QLatin1StringView key) { return first[key] == second[key]; });
}

Result<> checkFields(const QJsonObject &change)
{
    static const QStringList known = u"kind agentId tool profile pattern decision name summary"_s.split(u' ');
    for (auto field = change.begin(); field != change.end(); ++field) {
        if (!known.contains(field.key()) || !field->isString()) {
            return refusal(Tr::tr("A change cannot have this \"%1\". Its fields are texts: %2.")
                               .arg(field.key(), known.join(", "_L1)));
        }
    }
    return {};
}

} // namespace

Draft::Draft(const LoadedConfig &saved, Locations locations, QStringList tools, PluginToolNames plugins)
    : m_document(saved.document)
    , m_settings(saved.settings->with(plugins))
    , m_locations(std::move(locations))
    , m_tools(std::move(tools))
    , m_plugins(std::move(plugins))
{}

Result<> Draft::make(const QJsonArray &changes)
{
    if (changes.size() > mostChanges)
        return refusal(Tr::tr("A draft holds at most %1 changes. Save it, then go on.").arg(mostChanges));
    for (qsizetype index = 0; index < changes.size(); ++index) {
        if (index + 1 < changes.size() && setSameCell(changes[index], changes[index + 1]))
            continue;
        const QJsonObject change = changes[index].toObject();
        const FileTexts before = m_document.texts();
        const Result<QString> summary = checkFields(change).and_then([&] { return makeOne(change); });
        if (!summary)
            return failure(summary);
        if (m_document.texts() != before)
            m_changes.append(merged(change, {{u"summary"_s, *summary}}));
    }
    return {};
}

Result<QString> Draft::makeOne(const QJsonObject &change)
{
    const auto text = [&](QLatin1StringView name) { return change[name].toString().trimmed(); };
    const QString kind = text("kind"_L1);
    const QString profile = text("profile"_L1);
    const AgentSettings *agent = m_settings->findAgent(text("agentId"_L1));
    if (!agent && !text("agentId"_L1).isEmpty())
        return refusal(Tr::tr("The config has no agent named \"%1\".").arg(text("agentId"_L1)));
    const QString agentId = agent ? agent->id : QString();

    if (kind == "command.remove"_L1)
        return setCommandRule(*this, agentId, text("pattern"_L1), std::nullopt);
    if (kind == "profile.create"_L1)
        return createProfile(*this, text("name"_L1), profile);
    if (kind == "profile.rename"_L1)
        return renameProfile(*this, profile, text("name"_L1));
    if (kind == "profile.delete"_L1)
        return deleteProfile(*this, profile);
    if (kind == "profile.use"_L1)
        return useProfile(*this, agentId, profile);
    if (kind != "tool"_L1 && kind != "command"_L1)
        return refusal(Tr::tr("\"%1\" is not a kind of change.").arg(kind));

    const std::optional<Decision> decision = fromName<Decision>(text("decision"_L1));
    if (!decision)
        return refusal(Tr::tr("The decision must be allow, ask or deny."));
    if (kind == "command"_L1)
        return setCommandRule(*this, agentId, text("pattern"_L1), decision);
    const QString tool = canonicalToolName(text("tool"_L1));
    if (!m_tools.contains(tool))
        return refusal(Tr::tr("There is no tool \"%1\". Use one of: %2.").arg(tool, m_tools.join(", "_L1)));
    return profile.isEmpty() ? setTool(*this, agentId, tool, *decision)
                             : setToolInProfile(*this, profile, tool, *decision);
}

Result<> Draft::edit(const Edits &edits)
{
    if (edits.isEmpty())
        return {};
    Result<ConfigDraft> edited = editConfig(m_document, edits);
    if (!edited)
        return failure(edited);
    // No decision depends on a secret, and the secret store belongs to the runtime's thread.
    LoadedConfig loaded(std::move(edited->document), m_locations, [](const QString &) { return QString(); });
    if (!loaded.settings)
        return std::unexpected(errorOf(loaded.issuesOf(ConfigIssue::Severity::Error), ErrorCode::Config));
    m_document = std::move(loaded.document);
    m_settings = loaded.settings->with(m_plugins);
    return {};
}

PermissionSettings Draft::permissionsOf(const QString &agentId) const
{
    if (!agentId.isEmpty())
        return m_settings->findAgent(agentId)->permissions;
    PermissionSettings shared = sharedPermissions(root());
    shared.plugins = m_plugins;
    return shared;
}

Policy Draft::policyOf(const QString &agentId) const
{
    return {permissionsOf(agentId), {}, m_locations};
}

QString Draft::nameOfScope(const QString &agentId) const
{
    return agentId.isEmpty() ? Tr::tr("all agents") : m_settings->findAgent(agentId)->name;
}

std::unexpected<Error> refusal(const QString &message)
{
    return failure(ErrorCode::InvalidRequest, message);
}

} // namespace wheelhouse::review
