#include "core/config/ConfigPath.h"

#include "core/base/Json.h"
#include "core/config/Json5Scanner.h"

#include <algorithm>

namespace wheelhouse {
namespace {

bool endsPathKey(QChar character)
{
    return character == u'.' || character == u'[' || character == u']';
}

/// Reads the key at `offset` and steps past it.
std::optional<QString> readPathKey(QByteArrayView text, qsizetype &offset)
{
    Json5Scanner scanner(text, offset);
    const bool bracketed = scanner.take("[");
    if (!bracketed && offset > 0 && !scanner.take("."))
        return std::nullopt;

    std::optional<QString> key;
    if (scanner.peek() == '"' || scanner.peek() == '\'') {
        if (const Result<QString> quoted = scanner.readKey())
            key = *quoted;
        offset = scanner.offset();
    } else {
        const qsizetype start = scanner.offset();
        for (offset = start; offset < text.size() && !endsPathKey(QLatin1Char(text[offset]));)
            ++offset;
        if (offset > start)
            key = QString::fromUtf8(text.sliced(start, offset - start));
    }
    return !bracketed || text.sliced(offset++).startsWith(']') ? key : std::nullopt;
}

} // namespace

Result<QStringList> parseConfigPath(const QString &path)
{
    const QByteArray text = path.toUtf8();
    QStringList keys;
    for (qsizetype offset = 0; offset < text.size();) {
        const std::optional<QString> key = readPathKey(text, offset);
        if (!key) {
            return failure(
                ErrorCode::InvalidRequest,
                Tr::tr("%1 is not a path. Join keys with dots, and write a key that holds a dot as "
                       "[\"a.b\"].")
                    .arg(path));
        }
        keys += *key;
    }
    return keys;
}

QString formatConfigPath(const QStringList &keys)
{
    const auto needsQuotes = [](QChar character) {
        return endsPathKey(character) || character.unicode() <= u' ' || character == u'"'
               || character == u'\'';
    };
    QString path;
    for (const QString &key : keys) {
        if (key.isEmpty() || std::ranges::any_of(key, needsQuotes))
            path += u'[' + QString::fromUtf8(toJsonText(key)) + u']';
        else
            path += path.isEmpty() ? key : u'.' + key;
    }
    return path;
}

} // namespace wheelhouse
