#include "core/config/Json5Writer.h"

#include "core/base/Json.h"

#include <algorithm>
#include <cctype>

namespace wheelhouse {
namespace {

constexpr std::size_t mostItemsInLine = 4;

QByteArray quotedText(const QString &text, char quote)
{
    QByteArray json = toJsonText(text);
    if (quote == '"')
        return json;
    return quote + json.sliced(1, json.size() - 2).replace("\\\"", "\"").replace('\'', "\\'") + quote;
}

bool canStandBare(const QByteArray &key)
{
    const auto fits = [](uchar byte) {
        return byte < 0x80 && (std::isalnum(byte) != 0 || byte == '_' || byte == '$');
    };
    return !key.isEmpty() && std::ranges::all_of(key, fits) && std::isdigit(key.front()) == 0;
}

bool fitsOneLine(const Json5Node &node)
{
    const auto isPlain = [](const Json5Node &item) { return item.children.empty(); };
    return node.children.empty()
           || (node.isList() && node.children.size() <= mostItemsInLine
               && std::ranges::all_of(node.children, isPlain));
}

} // namespace

QByteArray Json5Writer::value(const Json5Node &node) const
{
    if (node.isString())
        return quotedText(node.scalar.toString(), quote);
    if (!node.isObject() && !node.isList())
        return toJsonText(node.scalar);

    const Json5Writer inner = nested();
    QByteArrayList entries;
    for (const Json5Node &child : node.children)
        entries += inner.entry(node, child);
    QByteArray body;
    if (lineEnd.isEmpty() || fitsOneLine(node)) {
        body = node.isList() || entries.isEmpty() ? entries.join(", ") : ' ' + entries.join(", ") + ' ';
    } else {
        const QByteArray newLine = lineEnd + inner.indent;
        body = newLine + entries.join(',' + newLine) + (trailingCommas ? "," : "") + lineEnd + indent;
    }
    return node.isList() ? '[' + body + ']' : '{' + body + '}';
}

QByteArray Json5Writer::entry(const Json5Node &holder, const Json5Node &node) const
{
    if (holder.isList())
        return value(node);
    const QByteArray key = node.key.toUtf8();
    return (bareKeys && canStandBare(key) ? key : quotedText(node.key, quote)) + ": " + value(node);
}

Json5Writer Json5Writer::nested() const
{
    Json5Writer inner = *this;
    inner.indent += indentStep;
    return inner;
}

} // namespace wheelhouse
