#include "core/config/ConfigView.h"

#include "core/config/Aliases.h"
#include "core/config/ReadSettings.h"
#include "core/config/Variables.h"

#include <QJsonArray>

#include <algorithm>

namespace wheelhouse {
namespace {

bool hidesSecret(const ConfigNode &node)
{
    return node.isSet() && node.isSecret() && node.json->scalar != ""_L1
           && (node.field || node.json->isString() || node.json->isObject());
}

/// A rule or a sentence that only mentions such an address stays readable.
bool isSecretAddress(const QJsonValue &value)
{
    const QString text = value.toString();
    return !text.contains(u' ') && !secretsInAddresses(text).isEmpty();
}

QJsonArray mapItems(const ConfigNode &list, QJsonValue (*view)(const ConfigNode &))
{
    QJsonArray items;
    for (const Json5Node &item : list.json->children)
        items.append(view(list.child(item)));
    return items;
}

QJsonValue givenOrWritten(const ConfigNode &node)
{
    const QJsonValue given = node.given();
    return given.isUndefined() ? node.json->scalar : given;
}

QJsonValue defaultsOf(const Field &field)
{
    if (field.type != FieldType::Object)
        return field.byDefault;
    QJsonObject defaults;
    for (const Field &member : field.fields) {
        if (member.required)
            return QJsonValue::Undefined;
        if (&member != field.item())
            defaults.insert(member.key, defaultsOf(member));
    }
    return defaults;
}

void spellOutMode(QMap<QString, QJsonValue> &members, const ConfigNode &exec)
{
    if (!findExecMode(exec[u"mode"_s].given().toString()))
        return;
    PermissionSettings levels;
    addExecLevels(levels, exec);
    members.remove(u"mode"_s);
    members.insert(u"security"_s, nameOf(levels.security));
    members.insert(u"ask"_s, nameOf(levels.ask));
}

QJsonValue shownValue(const ConfigNode &node)
{
    if (hidesSecret(node) || isSecretAddress(node.json->scalar))
        return secretMask;
    if (node.json->isList())
        return mapItems(node, shownValue);
    if (!node.json->isObject()) {
        const bool usesSecret =
            std::ranges::any_of(expandVariables(node.json->scalar.toString()).used, namesSecret);
        return usesSecret || isSecretAddress(node.given()) ? node.json->scalar : givenOrWritten(node);
    }
    QMap<QString, QJsonValue> members;
    for (const ConfigNode &member : node.members())
        members.insert(member.json->key, shownValue(member));
    return objectOf(members);
}

} // namespace

QJsonValue shownValueAt(const ConfigNode &root, const QStringList &keys)
{
    const ConfigNode node = root.at(keys);
    if (node.json)
        return shownValue(node);
    const ConfigNode holder = root.at(keys.first(keys.size() - 1));
    if (const QJsonValue implied = holder.json ? formValue(holder)[node.key()] : QJsonValue::Undefined;
        !implied.isUndefined())
        return implied;
    if (!node.field || node.field->key.isEmpty())
        return QJsonValue::Undefined;
    // What an agent leaves unset it inherits, so the schema's default could mislead.
    const bool inherits =
        node.keys.first() == "agents"_L1 && (holder.key() != "defaults"_L1 || node.field->permission);
    return inherits ? QJsonValue::Undefined : defaultsOf(*node.field);
}

QJsonValue formValue(const ConfigNode &node)
{
    if (node.field && !node.field->wrapperKey().isEmpty()
        && (node.json->isString() || node.json->scalar.isBool()))
        return QJsonObject{{node.field->wrapperKey(), node.json->scalar}};
    const Expansion expansion = expandVariables(node.json->scalar.toString());
    const bool refers = !expansion.used.isEmpty() || !expansion.unset.isEmpty();
    if ((hidesSecret(node) && !refers) || isSecretAddress(node.json->scalar))
        return secretMask;
    if (node.json->isList() && !node.isKeyedList())
        return mapItems(node, formValue);
    if (!node.json->isObject() && !node.json->isList()) {
        const bool isEscaped = expansion.text != node.json->scalar.toString();
        const QJsonValue scalar = refers || isEscaped ? node.json->scalar : givenOrWritten(node);
        const bool standsForList = node.json->isString() && node.field && node.field->type == FieldType::List;
        return standsForList ? QJsonArray{scalar} : scalar;
    }
    QMap<QString, QJsonValue> members;
    for (const ConfigNode &member : node.members())
        members.insert(member.key(), formValue(member));
    if (node.listedById)
        members.remove(u"id"_s);
    if (node.field && node.field->key == "exec"_L1)
        spellOutMode(members, node);
    if (node.field && node.field->key == "sandbox"_L1 && !node[u"mode"_s].isSet()) {
        if (const std::optional<SandboxMode> mode = sandboxModeOf(node))
            members.insert(u"mode"_s, nameOf(*mode));
    }
    return objectOf(members);
}

} // namespace wheelhouse
