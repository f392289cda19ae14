#include "app/desktop/forms/FormOutline.h"

#include "core/base/Json.h"
#include "core/config/ConfigPath.h"
#include "core/config/Secrets.h"

#include <algorithm>

namespace wheelhouse {
namespace {

QString displayText(const QJsonValue &value)
{
    if (value.isArray())
        return toStringList(value).join(", "_L1);
    return value.isObject() ? value.toObject().keys().join(", "_L1) : value.toVariant().toString();
}

QString secretNote(const QString &saved)
{
    return saved.isEmpty() || saved.contains("${"_L1) ? saved : Tr::tr("Saved. Type to replace it");
}

QString labelOf(const QJsonObject &field, const QString &key, bool isItem)
{
    const QString label = field["label"_L1].toString();
    if (isItem)
        return field["type"_L1] == "object"_L1 ? u"%1 %2"_s.arg(label).arg(key.toInt() + 1) : QString();
    return field["key"_L1] == key ? label : key;
}

class Outliner
{
public:
    Outliner(const FormScope &scope, QHash<QString, bool> &open)
        : m_scope(scope)
        , m_words(scope.query.split(u' ', Qt::SkipEmptyParts))
        , m_open(open)
    {}

    QList<FormPlace> rows(const Form &form)
    {
        const auto nodeAt = [&form](const QStringList &path) {
            return Node{path, form.fieldAt(path), jsonAt(form.state().current(), path)};
        };
        if (m_scope.fields.isEmpty())
            addMembers(nodeAt(m_scope.path), 0, {});
        for (const QString &name : m_scope.fields) {
            const Node node = nodeAt(m_scope.path + parseConfigPath(name).value_or(QStringList()));
            if (!node.field.isEmpty())
                addField(node, 0, {});
        }
        return m_rows;
    }

private:
    struct Node
    {
        QStringList path;
        QJsonObject field;
        QJsonValue value;
        bool isItem = false;
    };

    /// An object's own fields, and then its entries or items.
    void addMembers(const Node &holder, int depth, const QString &context)
    {
        const bool isList = holder.field["type"_L1] == "list"_L1;
        const auto add = [&](const QString &key, const QJsonObject &field) {
            addField({holder.path + QStringList{key}, field, jsonAt(holder.value, {key}), isList}, depth,
                     context);
        };
        QStringList ownKeys;
        for (const QJsonValue member : holder.field["fields"_L1].toArray()) {
            ownKeys += member["key"_L1].toString();
            add(ownKeys.last(), member.toObject());
        }
        if (!holder.field.contains("item"_L1))
            return;
        const QJsonObject item = holder.field["item"_L1].toObject();
        for (const QString &key : holder.value.toObject().keys()) {
            if (!ownKeys.contains(key))
                add(key, item);
        }
        for (qsizetype index = 0; isList && index < holder.value.toArray().size(); ++index)
            add(QString::number(index), item);
        if (matches(context))
            m_rows.append({u"add"_s, holder.path, formatConfigPath(holder.path), depth});
    }

    void addField(const Node &node, int depth, const QString &context)
    {
        const QString type = node.field["type"_L1].toString();
        const QString name = formatConfigPath(node.path);
        const bool isGroup = type == "object"_L1;
        const bool isCollection = type == "list"_L1 || type == "map"_L1;
        if (isGroup && (depth == 0 || !node.value.isUndefined()) && !m_open.contains(name))
            m_open.insert(name, true);
        const bool open = !isGroup || !m_words.isEmpty() || m_open.value(name);
        const QString words = m_words.isEmpty() ? QString() : context + wordsOf(node, name);

        const qsizetype position = m_rows.size();
        m_rows.append({isGroup        ? u"group"_s
                       : isCollection ? u"collection"_s
                                      : u"value"_s,
                       node.path, name, depth, open});
        if ((isGroup || isCollection) && open)
            addMembers(node, depth + 1, words);
        if (m_rows.size() == position + 1 && !matches(words))
            m_rows.removeLast();
    }

    static QString wordsOf(const Node &node, const QString &name)
    {
        return u" %1 %2 %3"_s.arg(name, labelOf(node.field, node.path.last(), node.isItem),
                                  node.field["help"_L1].toString());
    }

    bool matches(const QString &text) const
    {
        return std::ranges::all_of(
            m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    const FormScope &m_scope;
    QStringList m_words;
    QHash<QString, bool> &m_open;
    QList<FormPlace> m_rows;
};

class RowDescriber
{
public:
    RowDescriber(const Form &form, const FormScope &scope)
        : m_form(form)
        , m_scope(scope)
    {}

    QVariantMap describe(const FormPlace &place) const
    {
        const QStringList &path = place.path;
        const QJsonObject field = m_form.fieldAt(path);
        const QString type = field["type"_L1].toString();
        const QJsonValue value = jsonAt(m_form.state().current(), path);
        const QJsonValue saved = m_form.state().savedAt(path);
        const QJsonValue inherited = inheritedAt(path);
        const bool isEntry = !path.isEmpty() && field["key"_L1] != path.last();
        const bool isItem =
            isEntry && m_form.fieldAt(path.first(path.size() - 1)).value("type"_L1) == "list"_L1;
        // A saved secret is never in its field, so no keystroke can make the mask part of a new one.
        const bool isHidden = value == secretMask || (type == "secret"_L1 && value == saved);

        return {
            {u"kind"_s, place.kind},
            {u"type"_s, type},
            {u"path"_s, path},
            {u"name"_s, place.name},
            {u"depth"_s, place.depth},
            {u"label"_s, place.kind == "add"_L1 ? field["item"_L1]["label"_L1].toString()
                                                : labelOf(field, path.last(), isItem)},
            {u"help"_s, field["help"_L1].toString()},
            {u"valueText"_s, isHidden ? QString() : displayText(value)},
            {u"secretNote"_s, isHidden ? secretNote(value.toString()) : QString()},
            {u"isMasked"_s, saved == secretMask},
            {u"isSet"_s, !value.isUndefined()},
            {u"isEdited"_s, value != saved},
            {u"isEntry"_s, isEntry},
            {u"fallback"_s, displayText(inherited.isUndefined() ? field["default"_L1] : inherited)},
            {u"isInherited"_s, !inherited.isUndefined()},
            {u"choices"_s, choicesAt(isItem ? path.first(path.size() - 1) : path, field)},
            {u"choiceLabels"_s, toStringList(field["choiceLabels"_L1])},
            {u"problem"_s,
             problemAt(path, type == "secret"_L1 || saved == secretMask ? QString() : displayText(saved))},
            {u"open"_s, place.open},
        };
    }

private:
    QJsonValue inheritedAt(const QStringList &path) const
    {
        for (const QStringList &source : m_scope.inherits) {
            const QJsonValue value =
                jsonAt(m_form.state().current(), source + path.sliced(m_scope.path.size()));
            if (!value.isUndefined())
                return value;
        }
        return QJsonValue::Undefined;
    }

    QStringList choicesAt(const QStringList &path, const QJsonObject &field) const
    {
        const QString name = formatConfigPath(path.mid(m_scope.path.size()));
        QStringList choices =
            toStringList(field["choices"_L1]) + m_scope.suggestions.value(name).toStringList();
        choices.removeDuplicates();
        return choices;
    }

    QString problemAt(const QStringList &path, const QString &saved) const
    {
        if (!m_form.state().conflicts().contains(path))
            return m_form.problemAt(formatConfigPath(path));
        return saved.isEmpty() ? Tr::tr("This was changed or removed elsewhere while you edited it.")
                               : Tr::tr("This was changed to “%1” elsewhere while you edited it.").arg(saved);
    }

    const Form &m_form;
    const FormScope &m_scope;
};

} // namespace

QList<FormPlace> outlineForm(const Form &form, const FormScope &scope, QHash<QString, bool> &open)
{
    return Outliner(scope, open).rows(form);
}

QVariantMap describeFormRow(const Form &form, const FormScope &scope, const FormPlace &place)
{
    return RowDescriber(form, scope).describe(place);
}

} // namespace wheelhouse
