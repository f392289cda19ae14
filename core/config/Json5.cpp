#include "core/config/Json5.h"

#include "core/config/Json5Scanner.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace wheelhouse {
namespace {

class Json5Parser
{
public:
    Json5Parser(QByteArrayView text, int file)
        : m_scanner(text)
        , m_file(file)
    {}

    Result<Json5Node> parse()
    {
        Json5Node root;
        if (const Result<> read = readValue(root, 0); !read)
            return failure(read);
        root.entry = root.start;
        m_scanner.skipBlanks();
        if (!m_scanner.atEnd())
            return m_scanner.unexpected(Tr::tr("The value has already ended; check the brackets above."));
        return root;
    }

private:
    Place here() const { return {m_file, m_scanner.offset()}; }

    Result<> readValue(Json5Node &node, int depth)
    {
        m_scanner.skipBlanks();
        node.start = here();
        Result<> read;
        if (m_scanner.take("{")) {
            read = readEntries(node, "}", depth + 1);
        } else if (m_scanner.take("[")) {
            node.type = QJsonValue::Array;
            read = readEntries(node, "]", depth + 1);
        } else if (const Result<QJsonValue> scalar = m_scanner.readScalar()) {
            node.type = scalar->type();
            node.scalar = *scalar;
        } else {
            read = failure(scalar);
        }
        node.end = m_scanner.offset();
        return read;
    }

    Result<> readEntries(Json5Node &holder, QByteArrayView closer, int depth)
    {
        if (depth > maxJson5Depth) {
            return Json5Scanner::faultAt(holder.start.offset,
                                         Tr::tr("Values may be nested at most %1 deep.").arg(maxJson5Depth));
        }
        for (m_scanner.skipBlanks(); !m_scanner.take(closer); m_scanner.skipBlanks()) {
            if (m_scanner.atEnd()) {
                return Json5Scanner::faultAt(holder.start.offset,
                                             Tr::tr("This bracket is never closed. Add the missing %1.")
                                                 .arg(QLatin1StringView(closer)));
            }
            if (!holder.children.empty() && holder.children.back().comma < 0) {
                return m_scanner.unexpected(Tr::tr("Put a comma after the value before it, or close with %1.")
                                                .arg(QLatin1StringView(closer)));
            }
            if (const Result<> read = readEntry(holder.children.emplace_back(), holder.isObject(), depth);
                !read)
                return read;
        }
        return {};
    }

    Result<> readEntry(Json5Node &node, bool hasKey, int depth)
    {
        node.entry = here();
        if (hasKey) {
            const Result<QString> key = m_scanner.readKey();
            if (!key)
                return failure(key);
            node.key = *key;
            m_scanner.skipBlanks();
            if (!m_scanner.take(":")) {
                return m_scanner.unexpected(
                    Tr::tr("Put a colon after the key, and quotes around a key with spaces or signs."));
            }
        }
        if (const Result<> read = readValue(node, depth); !read)
            return read;
        m_scanner.skipBlanks();
        if (m_scanner.take(","))
            node.comma = m_scanner.offset() - 1;
        return {};
    }

    Json5Scanner m_scanner;
    int m_file;
};

} // namespace

const Json5Node *Json5Node::at(QStringView index) const
{
    bool isNumber = false;
    const uint position = index.toUInt(&isNumber);
    return isNumber && position < children.size() ? &children[position] : nullptr;
}

const Json5Node *Json5Node::find(QStringView name) const
{
    const auto found = std::find_if(children.rbegin(), children.rend(),
                                    [name](const Json5Node &child) { return child.key == name; });
    return found == children.rend() ? nullptr : &*found;
}

QJsonValue Json5Node::toJson() const
{
    if (isList()) {
        QJsonArray items;
        for (const Json5Node &child : children)
            items.append(child.toJson());
        return items;
    }
    if (!isObject())
        return scalar;
    QMap<QString, QJsonValue> members;
    for (const Json5Node &child : children)
        members.insert(child.key, child.toJson());
    return objectOf(members);
}

QJsonObject objectOf(const QMap<QString, QJsonValue> &members)
{
    QJsonObject object;
    for (const auto &[name, value] : members.asKeyValueRange())
        object.insert(name, value);
    return object;
}

Result<Json5Node> parseJson5(QByteArrayView text, int file)
{
    if (text.size() > maxJson5Bytes)
        return Json5Scanner::faultAt(0, Tr::tr("The text is larger than the limit of 2 MiB."));
    return Json5Parser(text, file).parse();
}

Result<QJsonValue> parseJson5Value(const QString &text)
{
    const Result<Json5Node> node = parseJson5(text.toUtf8());
    if (!node)
        return failure(node);
    if (!std::isfinite(node->scalar.toDouble()))
        return Json5Scanner::faultAt(0, Tr::tr("JSON cannot carry this number."));
    return node->toJson();
}

} // namespace wheelhouse
