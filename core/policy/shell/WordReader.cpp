#include "core/policy/shell/WordReader.h"

#include "core/base/Strings.h"
#include "core/policy/Disk.h"
#include "core/policy/shell/Expansion.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr int mostFailedSearches = 8; // Each may cross the whole of a broken tree.

bool endsWord(QChar character)
{
    return QStringView(u" \t\n;&|<>()").contains(character);
}

bool startsParameter(QChar character)
{
    return character.unicode() < 128
           && (character.isLetterOrNumber() || QStringView(u"_@*#?-$!").contains(character));
}

/// What `$(cat <<'END' … END)` gives, which is how agents pass a commit message.
std::optional<QString> quotedDocumentIn(QStringView expansion)
{
    // No line of the text starts like the end or ends in a backslash: shells differ on those.
    static const QRegularExpression document(
        uR"(\A\$\(cat << ?'(\w+)'\n((?:(?!\1)[^\n\x00-\x08\x7f]*+(?<!\\)\n)*+)\1\n *\)\z)"_s);
    const QRegularExpressionMatch match = document.match(expansion.toString());
    if (!match.hasMatch())
        return std::nullopt;
    QString text = match.captured(2);
    while (text.endsWith(u'\n'))
        text.chop(1);
    return text;
}

} // namespace

WordReader::WordReader(QStringView source, Script &script, EndFinder endOf)
    : m_source(source)
    , m_script(script)
    , m_endOf(std::move(endOf))
{}

bool WordReader::take(QStringView text)
{
    if (peek() != text.front() || !rest().startsWith(text))
        return false;
    m_at += text.size();
    return true;
}

void WordReader::skipBlanks()
{
    while (take(u" ") || take(u"\t") || take(u"\\\n")) {
    }
}

bool WordReader::atWord() const
{
    return m_at < m_source.size() && (!endsWord(peek()) || atProcessSubstitution());
}

Words WordReader::readWord(bool expands)
{
    const qsizetype start = m_at;
    m_marked.clear();
    m_dynamic = false;
    bool plain = true;
    while (atWord() || (peek() == u'(' && m_marked.endsWith(u'='))) {
        const QChar character = peek();
        if (character.isLetterOrNumber() || character == u'-' || character == u'/' || character == u'.') {
            const qsizetype from = m_at++;
            while (peek().isLetterOrNumber())
                ++m_at;
            m_marked += textFrom(from);
            continue;
        }
        plain = false;
        if (take(u"\\\n"))
            continue;
        if (take(u"\\")) {
            appendPlain(m_marked, rest().isEmpty() ? u"\\" : m_source.sliced(m_at++, 1));
        } else if (take(u"'")) {
            readSingleQuoted();
        } else if (take(u"\"")) {
            readDoubleQuoted();
        } else if (take(u"$\"")) {
            m_script.bashOnly = true;
            readDoubleQuoted();
        } else if (take(u"$'")) {
            readAnsiQuoted();
        } else if (endsWord(character)) {
            m_script.bashOnly = true;
            const qsizetype from = m_at;
            readBracketed();
            appendPlain(m_marked, textFrom(from));
        } else if (!readExpansion(false)) {
            m_marked += m_source[m_at++];
        }
    }
    if (plain)
        return {{m_marked}};
    if (m_dynamic || !expands)
        return {{.text = unescapeGlob(m_marked), .dynamic = m_dynamic}};

    Words words = expandWord(m_marked);
    m_script.bashOnly |=
        words.size() != 1 || (textFrom(start).contains(u'{') && !words[0].text.contains(u'{'));
    return words;
}

bool WordReader::scanExpansions(qsizetype end, bool withProcesses)
{
    const bool wasScanning = std::exchange(m_scanning, true);
    const QString word = m_marked;
    bool found = false;
    while (m_at < end) {
        if (withProcesses && atProcessSubstitution())
            readBracketed();
        else if (readExpansion(true))
            found = true;
        else
            moveTo(m_at + (peek() == u'\\' ? 2 : 1));
    }
    m_script.unclear |= m_at > end;
    m_at = end;
    m_marked = word;
    m_scanning = wasScanning;
    return found;
}

QChar WordReader::peek(qsizetype ahead) const
{
    return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar();
}

bool WordReader::atProcessSubstitution() const
{
    return (peek() == u'<' || peek() == u'>') && peek(1) == u'(';
}

void WordReader::readSingleQuoted()
{
    const QStringView text = rest().left(rest().indexOf(u'\''));
    appendPlain(m_marked, text);
    m_at += text.size();
    m_script.unclear |= !take(u"'");
}

void WordReader::readDoubleQuoted()
{
    while (m_at < m_source.size() && peek() != u'"') {
        if (take(u"\\\n") || readExpansion(true))
            continue;
        if (peek() == u'\\' && QStringView(u"$`\"\\").contains(peek(1)))
            ++m_at;
        appendPlain(m_marked, m_source.sliced(m_at++, 1));
    }
    m_script.unclear |= !take(u"\"");
}

void WordReader::readAnsiQuoted()
{
    const qsizetype start = m_at;
    while (m_at < m_source.size() && peek() != u'\'')
        moveTo(m_at + (peek() == u'\\' ? 2 : 1));
    const std::optional<QString> text = decodeAnsiQuote(textFrom(start));
    appendPlain(m_marked, text ? *text : textFrom(start));
    m_dynamic |= !text;
    m_script.bashOnly = true;
    m_script.unclear |= !take(u"'");
}

bool WordReader::readExpansion(bool quoted)
{
    const qsizetype start = m_at;
    const bool wasDynamic = m_dynamic;
    if (peek() != u'$' && peek() != u'`')
        return false;
    if (take(u"`")) {
        readBackticks(quoted && !m_scanning);
    } else if (QStringView(u"({[").contains(peek(1))) {
        readBracketed();
    } else if (take(u"$\\\n")) {
        m_script.unclear = true; // Bash joins the lines first, so this could open any expansion.
    } else if (startsParameter(peek(1))) {
        m_at += 2;
    } else {
        return false;
    }
    const std::optional<QString> known =
        quoted && !m_scanning ? quotedDocumentIn(textFrom(start)) : std::nullopt;
    appendPlain(m_marked, known ? *known : textFrom(start));
    m_dynamic = wasDynamic || !known;
    return true;
}

void WordReader::readBackticks(bool quoted)
{
    const QStringView escapable = quoted ? u"$`\\\"" : u"$`\\";
    QString script;
    while (m_at < m_source.size() && peek() != u'`') {
        if (peek() == u'\\' && escapable.contains(peek(1)))
            ++m_at;
        script += m_source[m_at++];
    }
    m_script.unclear |= !take(u"`");
    m_substitutions += script;
}

void WordReader::readBracketed()
{
    const bool isScript = peek() != u'(' && peek(1) == u'(' && (peek() != u'$' || peek(2) != u'(');
    m_dynamic = true;
    if (m_scanning && !isScript) {
        ++m_at; // The scan goes on inside it.
        return;
    }

    const qsizetype found = m_failedSearches < mostFailedSearches ? m_endOf(m_at) : -1;
    m_failedSearches += found < 0 ? 1 : 0;
    const qsizetype end = found < 0 ? m_source.size() : found;
    m_script.unclear |= found < 0;
    if (isScript || (found < 0 && peek(1) == u'(')) {
        m_substitutions += m_source.sliced(m_at + 2, end - m_at - (found < 0 ? 2 : 3)).toString();
        m_at = end;
    } else {
        ++m_at;
        scanExpansions(found < 0 ? m_at : end, true);
    }
}

} // namespace wheelhouse
