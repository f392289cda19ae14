#include "app/desktop/forms/FormDraft.h"

#include <QJsonArray>

namespace wheelhouse {
namespace {

QJsonValue withValueAt(const QJsonValue &holder, const QStringList &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    if (value.isUndefined() && jsonAt(holder, path).isUndefined())
        return holder;
    const QJsonValue inner = withValueAt(jsonAt(holder, path.first(1)), path.sliced(1), value);
    if (!holder.isArray()) {
        QJsonObject members = holder.toObject();
        members.insert(path.first(), inner);
        return members;
    }
    QJsonArray items = holder.toArray();
    const int index = path.first().toInt();
    if (index >= items.size())
        items.append(inner);
    else if (inner.isUndefined())
        items.removeAt(index);
    else
        items.replace(index, inner);
    return items;
}

void addDifferences(QList<FormDraft::Edit> &edits, const QStringList &path, const QJsonValue &before,
                    const QJsonValue &after)
{
    if (before == after)
        return;
    const QJsonObject old = before.toObject();
    const QJsonObject now = after.toObject();
    if (!after.isObject() || (now.isEmpty() && !before.isObject())) {
        edits.append({path, after});
        return;
    }
    for (const QString &key : old.keys()) {
        if (!now.contains(key))
            edits.append({path + QStringList{key}, QJsonValue::Undefined});
    }
    for (const QString &key : now.keys())
        addDifferences(edits, path + QStringList{key}, old[key], now[key]);
}

/// Whether the value at `path` was changed, or something that held it was removed.
bool isAffected(const QStringList &path, const QJsonObject &before, const QJsonObject &after)
{
    for (qsizetype length = 1; length < path.size(); ++length) {
        if (!jsonAt(before, path.first(length)).isUndefined()
            && jsonAt(after, path.first(length)).isUndefined())
            return true;
    }
    return jsonAt(before, path) != jsonAt(after, path);
}

} // namespace

QJsonValue jsonAt(QJsonValue value, const QStringList &path)
{
    for (const QString &key : path)
        value = value.isArray() ? std::as_const(value)[key.toInt()] : std::as_const(value)[key];
    return value;
}

QList<FormDraft::Edit> FormDraft::edits() const
{
    QList<Edit> edits;
    addDifferences(edits, {}, m_base, m_current);
    return edits;
}

void FormDraft::set(const QStringList &path, const QJsonValue &value)
{
    m_current = withValueAt(m_current, path, value).toObject();
    dropSettledConflicts();
}

void FormDraft::discard()
{
    m_current = m_base;
    m_conflicts.clear();
}

void FormDraft::rebase(const QJsonObject &base)
{
    QJsonValue current = base;
    for (const Edit &edit : edits()) {
        if (isAffected(edit.path, m_base, base) && !m_conflicts.contains(edit.path))
            m_conflicts.append(edit.path);
        current = withValueAt(current, edit.path, edit.value);
    }
    m_base = base;
    m_current = current.toObject();
    dropSettledConflicts();
}

void FormDraft::takeTheirs()
{
    for (QStringList path : std::exchange(m_conflicts, {})) {
        // What held the value goes too, if the saved values no longer have it.
        while (path.size() > 1 && jsonAt(m_base, path.first(path.size() - 1)).isUndefined())
            path.removeLast();
        set(path, jsonAt(m_base, path));
    }
}

void FormDraft::dropSettledConflicts()
{
    m_conflicts.removeIf(
        [this](const QStringList &path) { return jsonAt(m_base, path) == jsonAt(m_current, path); });
}

} // namespace wheelhouse
