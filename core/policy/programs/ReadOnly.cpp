#include "core/policy/programs/ReadOnly.h"

#include "core/policy/programs/Options.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

struct Reader
{
    WordList names;
    WordList unconfined;  ///< Options with which it follows links, or reads files that no argument names.
    WordList textOptions; ///< Options whose value is no path.
    bool startsWithPattern = false;
    bool readsTrees = false;
};

constexpr WordList takesNoPaths =
    "echo printf pwd true false : uname whoami id nproc basename dirname seq sleep tr exit uptime free";

constexpr Reader readers[] = {
    {"cat head tail nl tac cmp comm uniq stat realpath readlink md5sum sha1sum sha256sum sha512sum test [ "
     "which type",
     "--check"},
    {"ls", "-L --dereference"},
    {"wc du sort", "--files0-from"},
    {"cut date paste od rev fold base64"},
    {"diff", "-l --paginate"},
    {"file", "-f --files-from -m --magic-file -z -Z --uncompress"},
    {"tree", "-l --fromfile"},
    {"find", "-L -follow -files0-from", "-name -iname -path -ipath -wholename -regex -iregex -printf"},
    {"sed", "", "-e", true},
    {"grep egrep fgrep", "-R --dereference-recursive", "-e --regexp", true, true},
    {"rg", "-L --follow -z --search-zip", "-e --regexp -g --glob", true, true},
    {"git", "--help --show-signature --filters", "-e -S -G --grep"},
};

constexpr WordList gitReaders = "status log diff show blame grep rev-parse ls-files shortlog describe "
                                "rev-list ls-tree cat-file merge-base check-ignore";
constexpr WordList gitListers = "branch tag remote";
constexpr WordList gitListOptions = "-a -r -v -vv -l --all --list --show-current";
constexpr qsizetype longestCluster = 16;

bool isReadOnlyGit(const Words &words)
{
    qsizetype at = words.value(1).text == "-C"_L1 && words.value(2).isLiteral() ? 3 : 1;
    if (words.value(at).text == "--no-pager"_L1)
        ++at;
    if (at >= words.size())
        return false;
    const bool lists = words.size() == at + 2 && WordList("stash worktree").contains(words[at].text)
                       && words.last().text == "list"_L1;
    return lists || gitReaders.contains(words[at].text)
           || (gitListers.contains(words[at].text)
               && std::ranges::all_of(words.sliced(at + 1),
                                      [](const Word &word) { return gitListOptions.contains(word.text); }));
}

/// The cases that a list of options cannot tell.
bool staysConfined(const Words &words)
{
    const QStringView program = programOf(words);
    const auto gives = [&words](QStringView option) {
        return std::ranges::any_of(words, [option](const Word &word) { return givesOption(word, option); });
    };
    if (program == u"git")
        return isReadOnlyGit(words);
    return !(program == u"du" && (gives(u"-L") || gives(u"--dereference")))
           && !(program.endsWith(u"sum") && gives(u"-c"));
}

bool setsOnlyErrorHandling(const Words &words)
{
    static const QRegularExpression harmless(uR"(\A(?:[-+][eux]*o?|pipefail)\z)"_s);
    return words.size() > 1 && std::ranges::all_of(words.sliced(1), [](const Word &word) {
               return word.text.contains(harmless);
           });
}

/// `cut -d/` and `sort -t /` do not read the root folder.
bool isSlashSeparator(const Words &words, qsizetype at)
{
    const QStringView program = programOf(words);
    const QString option = words[at].text == u'/' ? words[at - 1].text + u'/' : words[at].text;
    return ((program == u"cut" || program == u"paste") && option == "-d/"_L1)
           || (program == u"sort" && option == "-t/"_L1);
}

void addPathsInOption(const Word &option, qsizetype at, QList<PathArgument> &paths)
{
    if (option.text.startsWith("--"_L1))
        return;
    const qsizetype end = std::min(option.text.size(), longestCluster);
    for (qsizetype start = 2; start < end && option.text[start - 1].isLetterOrNumber(); ++start)
        paths += {at, {option.text.sliced(start)}, true};
}

} // namespace

bool isReadOnly(const Words &words)
{
    const QStringView program = programOf(words);
    if (takesNoPaths.contains(program))
        return true;
    if (program == u"set")
        return setsOnlyErrorHandling(words);
    if (program == u"command")
        return words.value(1).text == "-v"_L1;
    const Reader *reader = rowFor(readers, program);
    return reader && staysConfined(words) && std::ranges::all_of(words, [reader](const Word &word) {
               return optionAmong(word, reader->unconfined).isEmpty();
           });
}

QList<PathArgument> pathArgumentsOf(const Words &words)
{
    const QStringView program = programOf(words);
    const bool takesPaths = !takesNoPaths.contains(program);
    const Reader *reader = rowFor(readers, program);
    const auto replacesPattern = [](const Word &word) {
        return !optionAmong(word, "-e -f --regexp --file --files").isEmpty();
    };
    const bool hasPattern =
        reader && reader->startsWithPattern && std::ranges::none_of(words, replacesPattern);
    const qsizetype patternAt = hasPattern ? firstOperand(words, 1, "-A -B -C -m -g -t") : -1;

    QList<PathArgument> paths;
    qsizetype operands = 0;
    for (qsizetype at = 1; at < words.size(); ++at) {
        const Word &word = words[at];
        if (word.dynamic || (!takesPaths && word.glob.isEmpty()) || isSlashSeparator(words, at))
            continue;
        const bool isText = at == patternAt || (reader && reader->textOptions.contains(words[at - 1].text));
        // After `--`, even what looks like an option is a path.
        paths += {at, word, isText || word.isOption()};
        operands += isText || word.isOption() ? 0 : 1;
        if (const qsizetype sign = word.text.indexOf(u'='); sign > 0)
            paths += {at, {word.text.sliced(sign + 1)}, true};
        if (word.isOption())
            addPathsInOption(word, at, paths);
    }
    if (reader && reader->readsTrees && operands == 0 && mayReadTrees(words))
        paths += {words.size() - 1, {u"."_s}};
    return paths;
}

bool mayReadTrees(const Words &words)
{
    const QStringView program = programOf(words);
    const Reader *reader = rowFor(readers, program);
    if (!reader || !reader->readsTrees)
        return !reader && !takesNoPaths.contains(program);
    return program == u"rg" || std::ranges::any_of(words, [](const Word &word) {
               return !optionAmong(word, "-r -R -d --recursive --dereference-recursive --directories")
                           .isEmpty();
           });
}

QString ownFolderOf(const Words &words)
{
    return words.size() > 2 && programOf(words) == u"git" && words[1].text == "-C"_L1 ? words[2].text
                                                                                      : u"."_s;
}

} // namespace wheelhouse
