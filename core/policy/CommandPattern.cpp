#include "core/policy/CommandPattern.h"

#include "core/policy/Disk.h"
#include "core/policy/programs/Options.h"
#include "core/policy/shell/CommandReader.h"
#include "core/policy/shell/Expansion.h"

namespace wheelhouse {
namespace {

using PatternMatch = CommandPattern::Match;

constexpr WordList optionsWithoutValue = "--no-pager --paginate --bare --silent --quiet --verbose --";

bool hasWildcard(const Word &pattern)
{
    return !pattern.glob.isEmpty() && pattern.text.contains(u'*');
}

bool fitsWord(const Word &pattern, QStringView text)
{
    return hasWildcard(pattern) ? matchesWildcard(pattern.text, text) : pattern.text == text;
}

bool allowsWord(const Word &pattern, const Word &word)
{
    // `src/*` must not lead out of `src`.
    return fitsWord(pattern, word.text)
           && (!hasWildcard(pattern) || pattern.text == u'*' || !word.text.contains(".."_L1));
}

bool isCluster(const Word &word)
{
    return word.isOption() && std::all_of(word.text.begin() + 1, word.text.end(), [](QChar letter) {
               return letter.isLetter();
           });
}

/// Whether the word commonly means what the option does, in another spelling.
bool givesSynonym(const Word &word, const Word &option, const Words &words)
{
    static constexpr WordList synonyms[] = {"-f --force", "-r -R --recursive"};
    const bool forcesPush = word.text.startsWith(u'+') && subcommandKey(words) == "git:push"_L1;
    return std::ranges::any_of(synonyms, [&](WordList same) {
        return same.contains(option.text)
               && (!optionAmong(word, same).isEmpty() || (forcesPush && same.contains(u"--force")));
    });
}

/// Looks for one option of a rule, and marks the words that give it.
PatternMatch findOption(const Word &option, const Words &words, QList<bool> &used)
{
    PatternMatch found = PatternMatch::No;
    for (qsizetype at = 1; at < words.size(); ++at) {
        const Word &word = words[at];
        if (fitsWord(option, word.text) || word.text.startsWith(option.text + u'=')
            || (option.text.size() == 2 && givesOption(word, option.text))) {
            used[at] = true;
            found = PatternMatch::Yes;
        } else if (givesOption(word, option.text) || givesSynonym(word, option, words)) {
            used[at] = true;
            found = std::max(found, PatternMatch::Possibly);
        }
    }
    // `-rf` is also `-fr` and `-r -f`. A longer one, such as `-delete`, is a name.
    if (found == PatternMatch::Yes || !isCluster(option) || option.text.size() == 2 || option.text.size() > 4)
        return found;
    found = PatternMatch::Yes;
    for (const QChar letter : option.text.sliced(1))
        found = std::min(found, findOption({u'-' + QString(letter)}, words, used));
    return found;
}

/// Finds an option together with its value, in any place.
bool findWithValue(const Word &option, const Word &value, const Words &words, QList<bool> &used)
{
    for (qsizetype at = 1; at < words.size(); ++at) {
        const QStringView word = words[at].text;
        if (!word.startsWith(option.text))
            continue;
        const QStringView attached = word.sliced(option.text.size());
        if (attached.isEmpty() ? at + 1 < words.size() && fitsWord(value, words[at + 1].text)
                               : fitsWord(value, attached.sliced(attached.startsWith(u'=') ? 1 : 0))) {
            used[attached.isEmpty() ? at + 1 : at] = true;
            return true;
        }
    }
    return false;
}

/// Finds a rule's operands at the start of the command's. A word after an option may be that option's value.
bool findOperands(const Words &pattern, const Words &words, QList<bool> &used)
{
    qsizetype at = 1;
    for (qsizetype index = 1; index < pattern.size(); ++index) {
        if (pattern[index].isOption()
            || (pattern[index - 1].isOption()
                && findWithValue(pattern[index - 1], pattern[index], words, used)))
            continue;
        for (; at < words.size() && (words[at].isOption() || !fitsWord(pattern[index], words[at].text));
             ++at) {
            const Word &before = words[at - 1];
            if (!words[at].isOption()
                && (!before.isOption() || before.text.contains(u'=')
                    || optionsWithoutValue.contains(before.text)))
                return false;
        }
        if (at == words.size())
            return false;
        used[at++] = true;
    }
    return true;
}

bool startsWithOtherOperand(const Words &pattern, const Words &words)
{
    return pattern.size() > 1 && words.size() > 1 && !pattern[1].isOption() && !words[1].isOption()
           && !words[1].dynamic && !fitsWord(pattern[1], words[1].text);
}

} // namespace

std::optional<CommandPattern> CommandPattern::parse(const QString &text)
{
    Script script;
    CommandReader reader(text, script);
    reader.skipSpace();
    const SimpleCommand &command = reader.readCommand();
    reader.skipSpace();
    const auto needsFile = [](const Redirection &redirection) {
        return redirection.target.text != "/dev/null"_L1;
    };
    if (script.unclear || !reader.cursor().rest().isEmpty() || command.words.isEmpty() || command.input
        || std::ranges::any_of(command.redirections, needsFile)
        || std::ranges::any_of(command.assignments + command.words, &Word::dynamic))
        return std::nullopt;

    CommandPattern pattern;
    pattern.m_assignments = command.assignments;
    pattern.m_words = command.words;
    pattern.m_open = command.words.last().glob == u'*';
    if (pattern.m_open && command.words.size() > 1)
        pattern.m_words.removeLast();
    return pattern;
}

QString CommandPattern::spell(const Words &assignments, const Words &words, qsizetype length)
{
    QStringList pieces;
    for (const Word &assignment : assignments) {
        const qsizetype value = assignment.text.indexOf(u'=') + 1;
        pieces += assignment.text.first(value) + quoteWord(assignment.text.sliced(value));
    }
    for (const Word &word : words.mid(0, length)) {
        const bool looksLikeAssignment =
            pieces.size() == assignments.size() && startsWithAssignment(word.text);
        pieces += (looksLikeAssignment ? u"''"_s : QString()) + quoteWord(word.text);
    }
    if (length >= 0)
        pieces += u"*"_s;
    return pieces.join(u' ');
}

qsizetype CommandPattern::spelledWords() const
{
    return std::ranges::find_if(m_words, hasWildcard) - m_words.begin();
}

bool CommandPattern::matches(const Words &assignments, const Words &words) const
{
    return (m_open ? words.size() >= m_words.size() : words.size() == m_words.size())
           && std::equal(m_words.rbegin(), m_words.rend(), words.rend() - m_words.size(), allowsWord)
           && std::ranges::equal(m_assignments, assignments, {}, &Word::text, &Word::text);
}

CommandPattern::Match CommandPattern::catches(const Words &words) const
{
    const QStringView program = fileNameOf(m_words.first().text);
    const QStringView name = fileNameOf(words.first().text);
    if (hasWildcard(m_words.first()) ? !matchesWildcard(program, name) : program != name)
        return Match::No;
    // Most rules on a program are for other subcommands.
    if (startsWithOtherOperand(m_words, words))
        return Match::No;

    QList<bool> used(words.size());
    used[0] = true;
    Match match = findOperands(m_words, words, used) ? Match::Yes : Match::No;
    for (qsizetype index = 1; index < m_words.size() && match != Match::No; ++index) {
        if (m_words[index].isOption())
            match = std::min(match, findOption(m_words[index], words, used));
    }
    if (!m_open && used.contains(false))
        match = Match::No;
    return match == Match::No && std::ranges::any_of(words, &Word::dynamic) ? Match::Possibly : match;
}

} // namespace wheelhouse
