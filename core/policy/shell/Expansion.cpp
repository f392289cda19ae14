#include "core/policy/shell/Expansion.h"

#include "core/base/Strings.h"
#include "core/policy/Disk.h"

#include <QDir>
#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr qsizetype mostBraceWords = 64;
constexpr qsizetype longestBraceWord = 1024;

qsizetype findActive(QStringView marked, QStringView characters, qsizetype from = 0)
{
    for (qsizetype at = from; at < marked.size(); ++at) {
        if (marked[at] == u'\\')
            ++at;
        else if (characters.contains(marked[at]))
            return at;
    }
    return -1;
}

Word wordOf(QString marked)
{
    bool dynamic = false;
    if (marked == u'~' || marked.startsWith("~/"_L1)) {
        QString home;
        appendPlain(home, QDir::homePath());
        marked.replace(0, 1, home);
    } else {
        dynamic = marked.startsWith(u'~');
    }
    const qsizetype bracket = findActive(marked, u"[");
    const bool isGlob =
        findActive(marked, u"*?") >= 0 || (bracket >= 0 && findActive(marked, u"]", bracket) >= 0);
    return {marked.contains(u'\\') ? unescapeGlob(marked) : marked, isGlob ? marked : QString(), dynamic};
}

/// Expands plain lists. False for ranges, nested lists and too many words, which are left to the shell.
bool expandBraces(const QString &marked, Words &words)
{
    const qsizetype open = findActive(marked, u"{");
    if (open < 0 || findActive(marked, u"}", open) < 0) {
        if (!marked.isEmpty())
            words += wordOf(marked);
        return true;
    }
    if (marked.size() > longestBraceWord)
        return false;

    const qsizetype close = findActive(marked, u"{}", open + 1);
    const qsizetype comma = findActive(marked, u",", open);
    if (marked[close] != u'}' || comma < 0 || comma > close) {
        static const QRegularExpression range(uR"(\{[^{}]*\.\.[^{}]*\})"_s);
        words += wordOf(marked);
        return (comma < 0 || findActive(marked, u"}", comma) < 0) && !marked.contains(range);
    }
    if (marked.count(u'{') > 6)
        return false;
    for (qsizetype start = open + 1; start <= close;) {
        const qsizetype end = findActive(marked, u",}", start);
        if (!expandBraces(marked.first(open) + marked.sliced(start, end - start) + marked.sliced(close + 1),
                          words)
            || words.size() > mostBraceWords)
            return false;
        start = end + 1;
    }
    return true;
}

} // namespace

void appendPlain(QString &marked, QStringView text)
{
    for (const QChar character : text) {
        if (QStringView(u"\\*?[]{},~!^-").contains(character))
            marked += u'\\';
        marked += character;
    }
}

Words expandWord(const QString &marked)
{
    if (!marked.contains(u'{'))
        return {wordOf(marked)};
    Words words;
    return expandBraces(marked, words) ? words : Words{{.text = unescapeGlob(marked), .dynamic = true}};
}

std::optional<QString> decodeAnsiQuote(QStringView body)
{
    static const QRegularExpression escape(
        uR"(\\(?:([0-7]{1,3})|x([[:xdigit:]]{1,2})|u([[:xdigit:]]{1,4})|(.)))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    constexpr QStringView names = u"abeEfnrtv\\'\"?";
    constexpr QStringView meanings = u"\a\b\033\033\f\n\r\t\v\\'\"?";

    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(body.toString())) {
        const int group = match.lastCapturedIndex();
        const QStringView value = match.capturedView(group);
        int code = value.toInt(nullptr, group == 1 ? 8 : 16);
        if (group == 4)
            code = names.contains(value) ? meanings[names.indexOf(value)].unicode() : 0;
        if (code == 0 || code > 127)
            return std::nullopt;
        text.append(body.sliced(done, match.capturedStart() - done)).append(QChar(code));
        done = match.capturedEnd();
    }
    return text.append(body.sliced(done));
}

QString quoteWord(const QString &text)
{
    const auto isPlain = [](QChar character) {
        return character.isLetterOrNumber() || QStringView(u"_-+=/.,:@%").contains(character);
    };
    if (!text.isEmpty() && std::ranges::all_of(text, isPlain))
        return text;
    return u'\'' + QString(text).replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace wheelhouse
