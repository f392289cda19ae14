#include "core/policy/shell/CommandReader.h"

#include "core/base/Strings.h"

namespace wheelhouse {
namespace {

// Longest first, since the first that fits is taken.
constexpr auto redirectionOperators = std::to_array<QStringView>(
    {u"<<<", u"<<-", u"&>>", u"<<", u"&>", u"<>", u"<&", u">&", u">>", u">|", u"<", u">"});

qsizetype leadingDigits(QStringView text)
{
    return std::ranges::find_if(text, [](QChar digit) { return digit < u'0' || digit > u'9'; })
           - text.begin();
}

bool namesDescriptor(QStringView text)
{
    return text == u'-' || (!text.isEmpty() && leadingDigits(text) == text.size());
}

} // namespace

bool startsWithAssignment(QStringView text)
{
    const auto *end = std::ranges::find_if(text, [](QChar character) {
        return character.unicode() > 127 || !(character.isLetterOrNumber() || character == u'_');
    });
    const QStringView rest(end, text.end());
    return end != text.begin() && !text[0].isDigit() && (rest.startsWith(u'=') || rest.startsWith(u"+="));
}

CommandReader::CommandReader(QStringView source, Script &script, WordReader::EndFinder endOf)
    : m_script(script)
    , m_cursor(source, script, endOf ? std::move(endOf) : [](qsizetype) { return qsizetype(-1); })
{}

void CommandReader::skipSpace()
{
    for (;;) {
        m_cursor.skipBlanks();
        const QStringView rest = m_cursor.rest();
        if (rest.startsWith(u'#'))
            m_cursor.moveTo(m_cursor.position() + rest.left(rest.indexOf(u'\n')).size());
        if (!m_cursor.take(u"\n"))
            return;
        for (const HereDocument &document : std::exchange(m_pending, {}))
            readBody(document);
    }
}

SimpleCommand &CommandReader::readCommand()
{
    SimpleCommand &command = m_script.commands.emplace_back();
    const qsizetype start = m_cursor.position();
    QStringView text;
    for (; !m_cursor.rest().startsWith(u'#'); m_cursor.skipBlanks()) {
        if (!readRedirection(command)) {
            if (!m_cursor.atWord())
                break;
            const bool assigns = command.words.isEmpty() && startsWithAssignment(m_cursor.rest());
            (assigns ? command.assignments : command.words) += m_cursor.readWord(!assigns);
            // In `{name}>file` the braces belong to the redirection.
            m_script.unclear |= m_cursor.textFrom(start).endsWith(u'}')
                                && (m_cursor.rest().startsWith(u'>') || m_cursor.rest().startsWith(u'<'));
        }
        text = m_cursor.textFrom(start);
    }
    command.text = text.toString();
    command.substitutions = m_cursor.takeSubstitutions();
    return command;
}

void CommandReader::addEvaluation(qsizetype start)
{
    m_script.commands += {.text = m_cursor.textFrom(start).toString(),
                          .substitutions = m_cursor.takeSubstitutions(),
                          .evaluates = true};
}

bool CommandReader::readRedirection(SimpleCommand &command)
{
    const qsizetype start = m_cursor.position();
    const qsizetype digits = leadingDigits(m_cursor.rest());
    const QStringView rest = m_cursor.rest().sliced(digits);
    if (rest.isEmpty() || rest[0].isLetter())
        return false;
    const auto *found = std::ranges::find_if(redirectionOperators,
                                             [rest](QStringView sign) { return rest.startsWith(sign); });
    if (found == redirectionOperators.end() || (digits > 0 && rest[0] == u'&')
        || rest.sliced(1).startsWith(u'('))
        return false;

    const QStringView sign = *found;
    m_script.bashOnly |= digits > 1 || sign[0] == u'&' || sign == u"<<<";
    m_cursor.moveTo(start + digits + sign.size());
    m_cursor.skipBlanks();
    if (!m_cursor.atWord() || m_cursor.rest().startsWith(u'#')) {
        m_script.unclear = true;
        return true;
    }

    const qsizetype targetStart = m_cursor.position();
    const Words targets = m_cursor.readWord(!sign.startsWith(u"<<"));
    const QStringView spelling = m_cursor.textFrom(targetStart);
    const Word target = targets.size() == 1 ? targets[0] : Word{.text = spelling.toString(), .dynamic = true};
    if (sign == u"<<<") {
        command.input = target;
        command.evaluates |= target.dynamic;
    } else if (sign.startsWith(u"<<")) {
        const bool quoted = spelling != target.text;
        m_script.unclear |= spelling.contains(u'$') || spelling.contains(u'`') || spelling.contains(u'\n');
        m_pending += {m_script.commands.size() - 1, target.text, !quoted, sign == u"<<-"};
    } else if (!sign.endsWith(u'&') || !namesDescriptor(spelling)) {
        // After `>&`, bash takes a dash as a word of its own, and expands a file name twice.
        m_script.unclear |= sign.endsWith(u'&') && (spelling.startsWith(u'-') || spelling != target.text);
        m_script.bashOnly |= sign.endsWith(u'&');
        command.redirections += {m_cursor.textFrom(start).toString(), target, sign.contains(u'>')};
    }
    return true;
}

void CommandReader::readBody(const HereDocument &document)
{
    const qsizetype start = m_cursor.position();
    qsizetype end = start;
    bool closed = false;
    while (!closed && !m_cursor.rest().isEmpty()) {
        QStringView line = m_cursor.rest().left(m_cursor.rest().indexOf(u'\n'));
        end = m_cursor.position();
        m_cursor.moveTo(end + line.size() + 1);
        // A continued line could spell the delimiter, or swallow it.
        m_script.unclear |= document.expands && line.endsWith(u'\\');
        while (document.stripsTabs && line.startsWith(u'\t'))
            line = line.sliced(1);
        closed = line == document.delimiter;
    }
    m_script.unclear |= !closed;

    const qsizetype next = m_cursor.position();
    SimpleCommand &command = m_script.commands[document.command];
    m_cursor.moveTo(start);
    command.input = Word{m_cursor.rest().first((closed ? end : next) - start).toString()};
    if (document.expands && m_cursor.scanExpansions(start + command.input->text.size(), false))
        command.evaluates = command.input->dynamic = true;
    command.substitutions += m_cursor.takeSubstitutions();
    m_cursor.moveTo(next);
}

} // namespace wheelhouse
