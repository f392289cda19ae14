#include "core/policy/programs/Options.h"

#include "core/policy/Disk.h"

namespace wheelhouse {
namespace {

constexpr WordList versionedPrograms = "python pip perl ruby php lua node tclsh";
constexpr WordList programsWithSubcommands =
    "git gh npm pnpm yarn bun deno cargo go pip uv poetry pipenv pipx conda bundle gem composer dotnet "
    "docker "
    "podman kubectl helm terraform apt apt-get dnf brew systemctl hg svn wheelhouse";
constexpr WordList valuedBeforeSubcommand =
    "-C -c --git-dir --work-tree --namespace --config-env --prefix --cwd --dir --directory --filter";

bool isShortOption(QStringView option)
{
    return option.size() == 2;
}

/// The letters of a cluster such as `-xzf`, up to where a value must have begun.
QStringView clusterOf(QStringView word)
{
    const auto *end = std::find_if(word.begin() + 1, word.end(),
                                   [](QChar letter) { return !letter.isLetterOrNumber() && letter != u'#'; });
    return {word.begin() + 1, end};
}

bool takesNextWord(const Word &word, WordList valued)
{
    if (word.text.startsWith("--"_L1))
        return !word.text.contains(u'=') && !optionAmong(word, valued).isEmpty();
    for (qsizetype at = 1; at < word.text.size(); ++at) {
        const std::array option{QChar(u'-'), word.text[at]};
        if (valued.contains(option))
            return at == word.text.size() - 1;
    }
    return false;
}

} // namespace

QStringView programOf(const Words &words)
{
    const QStringView name = fileNameOf(words.first().text);
    QStringView stem = name;
    while (!stem.isEmpty() && (stem.back().isDigit() || stem.back() == u'.'))
        stem.chop(1);
    return stem.size() < name.size() && versionedPrograms.contains(stem) ? stem : name;
}

bool givesOption(const Word &word, QStringView option)
{
    if (!word.isOption())
        return false;
    if (isShortOption(option))
        return clusterOf(word.text).contains(option[1]);
    const QStringView name = QStringView(word.text).left(word.text.indexOf(u'='));
    return name == option || (name.size() > 2 && name.startsWith(u"--") && option.startsWith(name));
}

QString optionAmong(const Word &word, WordList options)
{
    if (!word.isOption())
        return {};
    for (const QString option : options.items()) {
        if (givesOption(word, option))
            return option;
    }
    return {};
}

std::optional<Word> optionValue(const Words &words, qsizetype at, QStringView option)
{
    Word value = words[at];
    const qsizetype start = value.text.indexOf(isShortOption(option) ? option[1] : u'=') + 1;
    if (start == 0 || (start == value.text.size() && isShortOption(option)))
        return at + 1 < words.size() ? std::optional(words[at + 1]) : std::nullopt;
    value.text.remove(0, start);
    return value;
}

qsizetype firstOperand(const Words &words, qsizetype from, WordList valued)
{
    qsizetype at = from;
    while (at < words.size() && words[at].isOption() && words[at].text != "--"_L1)
        at += takesNextWord(words[at], valued) ? 2 : 1;
    return std::min(at < words.size() && words[at].text == "--"_L1 ? at + 1 : at, words.size());
}

qsizetype subcommandAt(const Words &words)
{
    return programsWithSubcommands.contains(programOf(words)) ? firstOperand(words, 1, valuedBeforeSubcommand)
                                                              : words.size();
}

QString subcommandKey(const Words &words)
{
    const qsizetype at = subcommandAt(words);
    return at < words.size() ? programOf(words).toString() + u':' + words[at].text : QString();
}

} // namespace wheelhouse
