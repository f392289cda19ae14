#include "core/api/permissions/ProfileChanges.h"

#include <QRegularExpression>

namespace wheelhouse::review {
namespace {

bool isSameProfile(const QString &first, const QString &second)
{
    return first.compare(second, Qt::CaseInsensitive) == 0;
}

Result<ToolProfile> findProfile(const Draft &draft, const QString &name)
{
    for (const ToolProfile &profile : profilesOf(draft)) {
        if (isSameProfile(profile.name, name))
            return profile;
    }
    return refusal(Tr::tr("There is no tool profile \"%1\".").arg(name));
}

/// Each place that defines the profile, the one that holds for all agents first.
QList<ConfigNode> definitionsOfProfile(const Draft &draft, const QString &name)
{
    QList<ConfigNode> found;
    for (const RuleScope &scope : everyScope(draft.root())) {
        for (const ConfigNode &profile : scope.node.at({u"tools"_s, u"profiles"_s}).members()) {
            if (isSameProfile(profile.key(), name))
                found.insert(scope.agentId.isEmpty() ? 0 : found.size(), profile);
        }
    }
    return found;
}

Result<ToolProfile> findOwnProfile(const Draft &draft, const QString &name)
{
    Result<ToolProfile> profile = findProfile(draft, name);
    if (profile && !draft.permissionsOf({}).profiles.contains(profile->name))
        return refusal(Tr::tr("The profile \"%1\" is built in. Copy it, and change the copy.").arg(name));
    return profile;
}

QList<RuleScope> usersOfProfile(const Draft &draft, const QString &name)
{
    QList<RuleScope> users = everyScope(draft.root());
    users.removeIf([&](const RuleScope &scope) {
        return !isSameProfile(scope.node.at({u"tools"_s, u"profile"_s}).given().toString(), name);
    });
    return users;
}

Result<> checkNewProfileName(const Draft &draft, const QString &name)
{
    static const QRegularExpression shape(uR"(^\w[\w -]{0,39}$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (!shape.match(name).hasMatch())
        return refusal(Tr::tr("Give the profile a name of up to 40 letters, digits, spaces and dashes."));
    if (findProfile(draft, name) || !definitionsOfProfile(draft, name).isEmpty())
        return refusal(Tr::tr("There is a profile \"%1\" already. Choose another name.").arg(name));
    return {};
}

Decision decisionInList(const QStringList &entries, const QString &tool, const PluginToolNames &plugins = {})
{
    const QString name = u"listed"_s;
    return judgeToolInProfile(tool, name, {{name, entries}}, plugins).decision;
}

/// An entry that covers the tool gives way to the other tools that it covers.
QStringList entriesWithout(const QStringList &entries, const QString &unwanted, const Draft &draft)
{
    QStringList kept;
    for (const QString &entry : entries) {
        if (decisionInList({entry}, unwanted, draft.plugins()) == Decision::Deny) {
            kept += entry;
            continue;
        }
        for (const QString &tool : draft.tools()) {
            if (tool != unwanted && decisionInList({entry}, tool, draft.plugins()) != Decision::Deny)
                kept += tool;
        }
    }
    kept.removeDuplicates();
    return kept;
}

Result<QString> editAndTell(Draft &draft, const Edits &edits, const QString &summary)
{
    return draft.edit(edits).transform([&] { return summary; });
}

} // namespace

QList<ToolProfile> profilesOf(const Draft &draft)
{
    const QMap<QString, QStringList> own = draft.permissionsOf({}).profiles;
    QList<ToolProfile> profiles;
    for (const auto &[name, entries] : own.asKeyValueRange())
        profiles.append({name, entries});
    const QStringList ownNames = own.keys();
    for (const ToolProfile &profile : builtInProfiles()) {
        if (!ownNames.contains(profile.name, Qt::CaseInsensitive))
            profiles.append(profile);
    }
    return profiles;
}

Decision decisionIfListed(const QString &tool)
{
    return decisionInList({tool}, tool);
}

Result<QString> createProfile(Draft &draft, const QString &name, const QString &original)
{
    if (const Result<> free = checkNewProfileName(draft, name); !free)
        return failure(free);
    const Result<ToolProfile> copied = original.isEmpty() ? ToolProfile() : findProfile(draft, original);
    if (!copied)
        return failure(copied);
    return editAndTell(draft,
                       {{{u"tools"_s, u"profiles"_s, name}, QJsonArray::fromStringList(copied->entries)}},
                       Tr::tr("Create the profile %1").arg(name));
}

Result<QString> renameProfile(Draft &draft, const QString &profile, const QString &name)
{
    const Result<> possible = findOwnProfile(draft, profile).and_then([&](const auto &) {
        return checkNewProfileName(draft, name);
    });
    if (!possible)
        return failure(possible);
    Edits edits;
    for (const ConfigNode &definition : definitionsOfProfile(draft, profile)) {
        QStringList keys = definition.keys;
        keys.last() = name;
        edits << ConfigEdit{keys, definition.json->toJson()} << removalOf(definition);
    }
    for (const RuleScope &user : usersOfProfile(draft, profile))
        edits.append({user.node.at({u"tools"_s, u"profile"_s}).keys, name});
    return editAndTell(draft, edits, Tr::tr("Rename the profile %1 to %2").arg(profile, name));
}

Result<QString> deleteProfile(Draft &draft, const QString &profile)
{
    if (const Result<ToolProfile> own = findOwnProfile(draft, profile); !own)
        return failure(own);
    QStringList users;
    for (const RuleScope &user : usersOfProfile(draft, profile))
        users += draft.nameOfScope(user.agentId);
    if (!users.isEmpty()) {
        return refusal(Tr::tr("The profile \"%1\" is what limits the tools of %2. Choose another profile "
                              "there first.")
                           .arg(profile, users.join(", "_L1)));
    }
    Edits edits;
    for (const ConfigNode &definition : definitionsOfProfile(draft, profile))
        edits.append(removalOf(definition));
    return editAndTell(draft, edits, Tr::tr("Delete the profile %1").arg(profile));
}

Result<QString> useProfile(Draft &draft, const QString &agentId, const QString &profile)
{
    Edits edits;
    for (const ConfigNode &scope : scopesOf(draft.root(), agentId))
        edits.append(removalOf(scope.at({u"tools"_s, u"profile"_s})));
    const QString who = draft.nameOfScope(agentId);
    if (profile.isEmpty())
        return editAndTell(draft, edits, Tr::tr("Name no profile for %1").arg(who));

    const Result<ToolProfile> found = findProfile(draft, profile);
    if (!found)
        return failure(found);
    edits.first().value = found->name;
    return editAndTell(draft, edits, Tr::tr("Use the profile %1 for %2").arg(found->name, who));
}

Result<QString> setToolInProfile(Draft &draft, const QString &profile, const QString &tool, Decision decision)
{
    const Result<ToolProfile> own = findOwnProfile(draft, profile);
    if (!own)
        return failure(own);
    const bool lists = decision != Decision::Deny;
    QString summary = (lists ? Tr::tr("Add %1 to the profile %2") : Tr::tr("Take %1 out of the profile %2"))
                          .arg(tool, own->name);
    if (decisionInList(own->entries, tool, draft.plugins()) == decision)
        return summary;

    const QStringList entries =
        lists ? own->entries + QStringList{tool} : entriesWithout(own->entries, tool, draft);
    if (decisionInList(entries, tool, draft.plugins()) != decision) {
        return refusal(lists ? Tr::tr("A profile only lists tools, and listing %1 means “%2”. Set “%3” for "
                                      "an agent or for all agents.")
                                   .arg(tool, nameOf(decisionIfListed(tool)), nameOf(decision))
                             : Tr::tr("%1 comes with write_file, which can do all that it can. Take "
                                      "write_file out first.")
                                   .arg(tool));
    }
    const ConfigNode definition = definitionsOfProfile(draft, profile).first();
    return editAndTell(draft, {{definition.keys, QJsonArray::fromStringList(entries)}}, summary);
}

} // namespace wheelhouse::review
