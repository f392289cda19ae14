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

} // namespace

QJsonValue shownValue(const ConfigNode &node)
{
    if (!node.json)
        return node.value();
    if (hidesSecret(node))
        return secretMask;
    if (node.json->isList())
        return mapItems(node, shownValue);
    if (!node.json->isObject()) {
        const bool usesSecret =
            std::ranges::any_of(expandVariables(node.json->scalar.toString()).used, namesSecret);
        return usesSecret ? node.json->scalar : givenOrWritten(node);
    }
    QMap<QString, QJsonValue> members;
    for (const ConfigNode &member : node.members())
        members.insert(member.json->key, shownValue(member));
    return objectOf(members);
}

QJsonValue formValue(const ConfigNode &node)
{
    if (const ConfigNode plain = node.unwrapped(); plain.json != node.json)
        return plain.json ? formValue(plain) : QJsonValue::Undefined;
    const Expansion expansion = expandVariables(node.json->scalar.toString());
    const bool refers = !expansion.used.isEmpty() || !expansion.unset.isEmpty();
    if (hidesSecret(node) && !refers)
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
    return objectOf(members);
}

} // namespace wheelhouse
