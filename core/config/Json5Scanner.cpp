#include "core/config/Json5Scanner.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QtNumeric>

#include <algorithm>
#include <bit>
#include <cctype>

namespace wheelhouse {
namespace {

bool endsLine(char32_t code)
{
    return code == U'\n' || code == U'\r' || code == 0x2028 || code == 0x2029;
}

bool fitsBareKey(char32_t code, bool first)
{
    if (QChar::isLetter(code) || code == U'$' || code == U'_')
        return true;
    return !first && (QChar::isNumber(code) || QChar::isMark(code) || code == 0x200C || code == 0x200D);
}

std::optional<double> numberFrom(const QString &word)
{
    static const QRegularExpression decimal(uR"(^((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][+-]?\d+)?$)"_s);
    const double sign = word.startsWith(u'-') ? -1 : 1;
    const QString digits = word.startsWith(u'-') || word.startsWith(u'+') ? word.sliced(1) : word;
    if (digits == "Infinity"_L1 || digits == "NaN"_L1)
        return sign * (digits == "NaN"_L1 ? qQNaN() : qInf());

    bool ok = false;
    if (digits.startsWith("0x"_L1, Qt::CaseInsensitive)) {
        const auto value = static_cast<double>(digits.toULongLong(&ok, 16));
        return ok ? std::optional(sign * value) : std::nullopt;
    }
    // Most numbers are plain, and compiling the pattern would slow the start.
    const uint whole = digits.toUInt(&ok);
    if (ok && QString::number(whole) == digits)
        return sign * whole;
    return decimal.match(digits).hasMatch() ? std::optional(sign * digits.toDouble()) : std::nullopt;
}

} // namespace

Json5Scanner::Json5Scanner(QByteArrayView text, qsizetype offset)
    : m_text(text)
    , m_offset(offset)
{}

bool Json5Scanner::take(QByteArrayView expected)
{
    const bool found = m_text.sliced(m_offset).startsWith(expected);
    if (found)
        m_offset += expected.size();
    return found;
}

Json5Scanner::Character Json5Scanner::nextCharacter() const
{
    if (atEnd())
        return {};
    const auto lead = static_cast<uchar>(peek());
    if (lead < 0x80)
        return {lead, 1};
    const QByteArrayView bytes =
        m_text.sliced(m_offset, std::min<qsizetype>(std::countl_one(lead), m_text.size() - m_offset));
    if (!bytes.isValidUtf8())
        return {};
    // Decoding drops a byte order mark.
    return {QString::fromUtf8(bytes).toUcs4().value(0, QChar::ByteOrderMark), bytes.size()};
}

bool Json5Scanner::skipComment()
{
    if (take("//")) {
        while (!atEnd() && !endsLine(nextCharacter().code))
            ++m_offset;
        return true;
    }
    const qsizetype close =
        m_text.sliced(m_offset).startsWith("/*") ? m_text.indexOf("*/", m_offset + 2) : -1;
    if (close >= 0)
        m_offset = close + 2;
    return close >= 0;
}

void Json5Scanner::skipBlanks()
{
    for (skipBlanksInLine(); endsLine(nextCharacter().code); skipBlanksInLine())
        m_offset += nextCharacter().bytes;
}

void Json5Scanner::skipBlanksInLine()
{
    while (true) {
        const auto [code, bytes] = nextCharacter();
        if ((QChar::isSpace(code) && !endsLine(code)) || code == QChar::ByteOrderMark)
            m_offset += bytes;
        else if (!skipComment())
            return;
    }
}

Result<QString> Json5Scanner::readKey()
{
    if (peek() == '"' || peek() == '\'')
        return readString();
    QString key;
    while (true) {
        if (const auto [code, bytes] = nextCharacter(); fitsBareKey(code, key.isEmpty())) {
            key += QStringView(QChar::fromUcs4(code));
            m_offset += bytes;
        } else if (take("\\u")) {
            const Result<QString> escaped = readHexEscape(4);
            if (!escaped)
                return escaped;
            key += *escaped;
        } else if (key.isEmpty()) {
            return unexpected(Tr::tr("Write a key here, or close the object with }."));
        } else {
            return key;
        }
    }
}

Result<QJsonValue> Json5Scanner::readScalar()
{
    if (peek() != '"' && peek() != '\'')
        return readWord();
    const Result<QString> text = readString();
    return text ? Result<QJsonValue>(*text) : failure(text);
}

Result<QString> Json5Scanner::readString()
{
    const qsizetype opening = m_offset;
    const char quote = m_text[m_offset++];
    QString text;
    while (peek() != quote) {
        if (atEnd() || peek() == '\n' || peek() == '\r')
            return faultAt(opening, Tr::tr("This text has no closing quote. Add one before the line ends."));
        if (take("\\")) {
            const Result<QString> escaped = readEscape();
            if (!escaped)
                return escaped;
            text += *escaped;
            continue;
        }
        const auto [code, bytes] = nextCharacter();
        if (bytes == 0)
            return unexpected({});
        text += QStringView(QChar::fromUcs4(code));
        m_offset += bytes;
    }
    ++m_offset;
    return text;
}

Result<QString> Json5Scanner::readEscape()
{
    if (take("\r\n"))
        return QString();
    if (take("u"))
        return readHexEscape(4);
    if (take("x"))
        return readHexEscape(2);
    const auto [code, bytes] = nextCharacter();
    const auto isDigit = [](char32_t character) { return character >= U'0' && character <= U'9'; };
    const bool isNull = code == U'0' && !isDigit(Json5Scanner(m_text, m_offset + 1).peek());
    if (bytes == 0 || (isDigit(code) && !isNull))
        return unexpected(Tr::tr("To write a backslash, double it."));
    m_offset += bytes;

    constexpr std::u32string_view letters = U"bfnrtv0";
    constexpr std::array meanings{u'\b', u'\f', u'\n', u'\r', u'\t', u'\v', u'\0'};
    if (letters.contains(code))
        return QString(QChar(meanings.at(letters.find(code))));
    return endsLine(code) ? QString() : QString::fromUcs4(&code, 1);
}

Result<QString> Json5Scanner::readHexEscape(qsizetype digits)
{
    const QByteArrayView hex = m_text.sliced(m_offset, std::min(digits, m_text.size() - m_offset));
    if (std::ranges::count_if(hex, [](uchar digit) { return std::isxdigit(digit) != 0; }) != digits) {
        return faultAt(
            m_offset - 2,
            Tr::tr("This escape needs %1 hexadecimal digits. To write a backslash, double it.").arg(digits));
    }
    m_offset += digits;
    return QString(QChar(hex.toUShort(nullptr, 16)));
}

Result<QJsonValue> Json5Scanner::readWord()
{
    const qsizetype start = m_offset;
    while (std::isalnum(static_cast<uchar>(peek())) != 0 || QByteArrayView("+-._").contains(peek()))
        ++m_offset;
    const QString word = QString::fromLatin1(m_text.sliced(start, m_offset - start));
    if (word.isEmpty())
        return unexpected(Tr::tr("Write a value here; text goes in straight quotes."));
    if (word == "true"_L1 || word == "false"_L1)
        return QJsonValue(word == "true"_L1);
    if (word == "null"_L1)
        return QJsonValue();
    if (const std::optional<double> number = numberFrom(word))
        return QJsonValue(*number);
    // The word is not repeated: it may be a key that was pasted without quotes.
    return faultAt(start, Tr::tr("This is not a number, true, false or null. Put text in quotes."));
}

std::unexpected<Error> Json5Scanner::unexpected(const QString &advice) const
{
    if (atEnd())
        return faultAt(m_offset, Tr::tr("The text ends too early. %1").arg(advice));
    if (m_text.sliced(m_offset).startsWith("/*"))
        return faultAt(m_offset, Tr::tr("This comment never ends. Close it with */."));
    if (peek() == '#')
        return faultAt(m_offset, Tr::tr("Unexpected #. Start a comment with //."));
    const auto [code, bytes] = nextCharacter();
    if (bytes == 0)
        return faultAt(m_offset, Tr::tr("This is not UTF-8. Save the file with the UTF-8 encoding."));
    const QString found = endsLine(code) ? Tr::tr("end of line") : revealHidden(QString::fromUcs4(&code, 1));
    return faultAt(m_offset, Tr::tr("Unexpected %1. %2").arg(found, advice));
}

std::unexpected<Error> Json5Scanner::faultAt(qsizetype offset, const QString &message)
{
    return failure(ErrorCode::Config, message, {{u"offset"_s, offset}});
}

} // namespace wheelhouse
