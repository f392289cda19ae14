#include "app/desktop/forms/FormDraft.h"

#include "core/config/Secrets.h"

#include <QJsonArray>

#include <algorithm>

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

/// A row that was added to a list and left blank is not worth saving.
QJsonValue withoutBlankItems(const QJsonValue &value)
{
    if (!value.isArray())
        return value;
    QJsonArray items;
    for (const auto &item : value.toArray()) {
        if (item != ""_L1)
            items.append(item);
    }
    return items;
}

bool hasOnlyPlainItems(const QJsonArray &items)
{
    return std::none_of(items.begin(), items.end(), [](const QJsonValue &item) {
        return item.isObject() || item.isArray() || item == secretMask;
    });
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

QList<FormDraft::Edit> FormDraft::steps() const
{
    QList<Edit> steps;
    for (const Edit &edit : edits())
        addSteps(steps, edit);
    return steps;
}

/// `edit` goes by the numbers of the saved items, so removals come last, from the end.
void FormDraft::addSteps(QList<Edit> &steps, const Edit &edit) const
{
    const QJsonArray saved = jsonAt(m_base, edit.path).toArray();
    if (!edit.value.isArray() || hasOnlyPlainItems(saved) || !m_origins.follows(edit.path)) {
        steps.append({edit.path, withoutBlankItems(edit.value)});
        return;
    }
    const auto pathOf = [&](qsizetype index) { return edit.path + QStringList{QString::number(index)}; };
    const QList<qsizetype> removed = m_origins.removedFrom(edit.path);
    QJsonArray items = edit.value.toArray();
    QList<Edit> changes;
    QList<Edit> removals;
    for (qsizetype index = 0; index < saved.size(); ++index) {
        const QJsonValue item = removed.contains(index) ? QJsonValue(""_L1) : items.takeAt(0);
        if (item == ""_L1)
            removals.prepend({pathOf(index), QJsonValue::Undefined});
        else
            addDifferences(changes, pathOf(index), saved[index], item);
    }
    for (const Edit &change : std::as_const(changes))
        addSteps(steps, change);
    qsizetype count = saved.size();
    for (const auto &item : withoutBlankItems(items).toArray())
        steps.append({pathOf(count++), item});
    steps += removals;
}

void FormDraft::set(const QStringList &path, const QJsonValue &value)
{
    const QStringList saved = m_origins.savedPath(path);
    const bool isSavedItem =
        jsonAt(m_base, saved.mid(0, saved.size() - 1)).isArray() && !jsonAt(m_base, saved).isUndefined();
    if (isSavedItem && value.isUndefined())
        m_origins.noteRemoved(saved);
    else if (value == jsonAt(m_base, saved))
        m_origins.forget(saved);
    else if (value != jsonAt(m_current, path))
        m_origins.noteReplaced(saved);
    m_current = withValueAt(m_current, path, value).toObject();
    dropSettledConflicts();
}

void FormDraft::discard()
{
    m_current = m_base;
    m_conflicts.clear();
    m_origins = {};
}

void FormDraft::rebase(const QJsonObject &base)
{
    QList<Edit> outside;
    addDifferences(outside, {}, m_base, base);
    for (const Edit &edit : std::as_const(outside))
        m_origins.forget(edit.path);

    QJsonValue current = base;
    for (const Edit &edit : edits()) {
        if (isAffected(edit.path, m_base, base)) {
            m_origins.noteReplaced(edit.path);
            if (!m_conflicts.contains(edit.path))
                m_conflicts.append(edit.path);
        }
        current = withValueAt(current, edit.path, edit.value);
    }
    m_base = base;
    m_current = current.toObject();
    dropSettledConflicts();
}

void FormDraft::markSaved(const QJsonObject &sent)
{
    m_base = sent;
    m_origins = {};
    for (const Edit &edit : edits())
        m_origins.noteReplaced(edit.path);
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
