#include "core/extensions/workova/ManifestFields.h"

#include "core/config/Json5Writer.h"
#include "core/extensions/workova/Placeholders.h"

namespace wheelhouse {

ManifestFields::ManifestFields(const Json5Node &object, QString path, QStringList &mistakes)
    : m_object(object)
    , m_path(std::move(path))
    , m_mistakes(mistakes)
{}

const Json5Node *ManifestFields::find(const QString &key, QJsonValue::Type type) const
{
    const Json5Node *node = m_object.find(key);
    if (!node || node->type == QJsonValue::Null)
        return nullptr;
    if (node->type == type)
        return node;
    note(key,
         type == QJsonValue::Array ? Tr::tr("Write a list, in [ ].") : Tr::tr("Write an object, in { }."));
    return nullptr;
}

QString ManifestFields::text(const QString &key) const
{
    const Json5Node *node = m_object.find(key);
    return node ? textOf(*node, key) : QString();
}

QString ManifestFields::requiredText(const QString &key) const
{
    const qsizetype known = m_mistakes.size();
    QString value = text(key);
    if (value.isEmpty() && m_mistakes.size() == known)
        note(key, Tr::tr("This is required. Add it."));
    return value;
}

QStringList ManifestFields::texts(const QString &key) const
{
    QStringList values;
    if (const Json5Node *list = find(key, QJsonValue::Array)) {
        for (const Json5Node &item : list->children)
            values += textOf(item, u"%1[%2]"_s.arg(key).arg(values.size()));
    }
    return values;
}

QByteArray ManifestFields::schema(const QString &key) const
{
    const Json5Node *node = find(key, QJsonValue::Object);
    return node && !node->children.empty() ? Json5Writer{.lineEnd = {}}.value(*node) : QByteArray();
}

ManifestFields ManifestFields::inner(const Json5Node &object, const QString &key) const
{
    return {object, m_path + key + u'.', m_mistakes};
}

void ManifestFields::note(const QString &key, const QString &mistake) const
{
    m_mistakes += u"%1%2: %3"_s.arg(m_path, key, mistake);
}

QString ManifestFields::textOf(const Json5Node &node, const QString &key) const
{
    if (node.isObject() || node.isList())
        note(key, Tr::tr("Write text, in quotes."));
    return withoutRawMarks(textOfValue(node.scalar));
}

} // namespace wheelhouse
