#include "app/desktop/forms/Form.h"

#include "core/base/Strings.h"
#include "core/config/ConfigPath.h"

#include <algorithm>

namespace wheelhouse {
namespace {

QJsonObject objectFromQml(const QVariant &value)
{
    const bool isScript = value.metaType() == QMetaType::fromType<QJSValue>();
    return QJsonValue::fromVariant(isScript ? value.value<QJSValue>().toVariant() : value).toObject();
}

QJsonValue blankValueOf(const QJsonObject &field)
{
    const QString type = field["type"_L1].toString();
    if (type == "object"_L1 || type == "map"_L1)
        return QJsonObject();
    if (type == "list"_L1)
        return QJsonArray();
    return type == "boolean"_L1 ? QJsonValue(false) : QJsonValue(""_L1);
}

} // namespace

void Form::setSchema(const QVariant &schema)
{
    m_schema = objectFromQml(schema);
    emit changed();
}

void Form::setValues(const QVariant &values)
{
    m_draft.rebase(objectFromQml(values));
    emit changed();
}

QStringList Form::conflicts() const
{
    QStringList paths;
    for (const QStringList &path : m_draft.conflicts())
        paths += formatConfigPath(path);
    return paths;
}

QJsonObject Form::fieldAt(const QStringList &path) const
{
    QJsonObject field = m_schema;
    for (const QString &key : path) {
        const QJsonArray members = field.value("fields"_L1).toArray();
        const auto named = std::find_if(members.begin(), members.end(),
                                        [&](const QJsonValue &member) { return member["key"_L1] == key; });
        field = named != members.end() ? named->toObject() : field.value("item"_L1).toObject();
    }
    return field;
}

QString Form::nameOf(const QStringList &path)
{
    return formatConfigPath(path);
}

void Form::set(const QStringList &path, const QJsonValue &value)
{
    m_draft.set(path, value);
    for (QStringList holder = path; value.isUndefined() && holder.size() > 1;) {
        holder.removeLast();
        if (!isPointless(holder))
            break;
        m_draft.set(holder, QJsonValue::Undefined);
    }
    announceEdit();
}

/// An emptied holder stays if the person added it by name, or if it is saved and may be empty.
bool Form::isPointless(const QStringList &holder) const
{
    const QJsonValue value = jsonAt(m_draft.current(), holder);
    const QJsonObject field = fieldAt(holder);
    if (!value.toObject().isEmpty() || !value.toArray().isEmpty() || field["key"_L1] != holder.last())
        return false;
    const QJsonArray members = field["fields"_L1].toArray();
    return m_draft.savedAt(holder).isUndefined()
           || std::any_of(members.begin(), members.end(),
                          [](const QJsonValue &member) { return member["required"_L1].toBool(); });
}

void Form::unset(const QStringList &path)
{
    set(path, QJsonValue::Undefined);
}

void Form::revert(const QStringList &path)
{
    set(path, m_draft.savedAt(path));
}

void Form::add(const QStringList &path, const QString &key)
{
    const QJsonArray items = jsonAt(m_draft.current(), path).toArray();
    const bool isList = fieldAt(path).value("type"_L1) == "list"_L1;
    const QStringList entry = path + QStringList{isList ? QString::number(items.size()) : key};
    if (isList)
        m_draft.set(path, items);
    if (jsonAt(m_draft.current(), entry).isUndefined())
        set(entry, blankValueOf(fieldAt(entry)));
    emit added(entry);
}

void Form::discard()
{
    m_draft.discard();
    announceEdit();
}

void Form::keepMine()
{
    m_draft.keepMine();
    announceEdit();
}

void Form::takeTheirs()
{
    m_draft.takeTheirs();
    announceEdit();
}

void Form::save()
{
    if (!dirty() || m_busy || !m_draft.conflicts().isEmpty())
        return;
    m_sent = m_draft.current();
    emit saveRequested(editList());
}

void Form::markSaved()
{
    m_draft.markSaved(m_sent);
    emit changed();
    emit saved();
}

QJsonArray Form::editList() const
{
    QJsonArray list;
    for (const FormDraft::Edit &step : m_draft.steps()) {
        QJsonObject edit{{u"path"_s, QJsonArray::fromStringList(step.path)}};
        edit.insert("value"_L1, step.value);
        list.append(edit);
    }
    return list;
}

void Form::announceEdit()
{
    emit changed();
    emit edited();
}

} // namespace wheelhouse
