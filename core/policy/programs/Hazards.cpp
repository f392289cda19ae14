#include "core/policy/programs/Hazards.h"

#include "core/policy/programs/Options.h"
#include "core/policy/shell/CommandReader.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

enum class Harm { Writes, Deletes, Runs, Redirects, Sets };

struct HazardousOptions
{
    WordList names;
    Harm harm;
    WordList options;
};

constexpr HazardousOptions hazardousOptions[] = {
    {"find", Harm::Deletes, "-delete"},
    {"find", Harm::Writes, "-fprint -fprint0 -fprintf -fls"},
    {"find", Harm::Runs, "-exec -execdir -ok -okdir"},
    {"fd fdfind", Harm::Runs, "-x -X --exec --exec-batch"},
    {"git", Harm::Writes, "--output --output-directory"},
    {"git", Harm::Runs, "--ext-diff --upload-pack --receive-pack --exec --extcmd"},
    {"git:grep", Harm::Runs, "-O --open-files-in-pager"},
    {"git:rebase git:difftool", Harm::Runs, "-x"},
    {"git:clone", Harm::Runs, "-u -c --config"},
    {"git:clone git:init", Harm::Redirects, "--template --separate-git-dir"},
    {"git:archive git:format-patch", Harm::Writes, "-o"},
    {"sort tree base64 iconv shuf", Harm::Writes, "-o --output"},
    {"sort", Harm::Runs, "--compress-program"},
    {"tree", Harm::Writes, "-R"},
    {"file", Harm::Writes, "-C --compile"},
    {"rg", Harm::Runs, "--pre --hostname-bin"},
    {"sed", Harm::Writes, "-i --in-place"},
    {"yq", Harm::Writes, "-i --inplace --in-place"},
    {"awk gawk mawk nawk", Harm::Redirects, "-f -E -i -l --file --exec --include --load"},
    {"tar", Harm::Runs,
     "-I -F --use-compress-program --to-command --checkpoint-action --info-script --new-volume-script "
     "--rsh-command"},
    {"tar", Harm::Deletes, "--remove-files"},
    {"zip", Harm::Runs, "-TT --unzip-command"},
    {"split", Harm::Runs, "--filter"},
    {"rsync", Harm::Runs, "-e --rsh --rsync-path"},
    {"ssh scp sftp", Harm::Runs, "-o -F -S"},
    {"curl", Harm::Writes,
     "-o -O -D -c --output --remote-name --dump-header --cookie-jar --trace --trace-ascii"},
    {"curl", Harm::Redirects, "-K --config"},
    {"wget", Harm::Runs, "-e --execute --use-askpass"},
    {"man", Harm::Runs, "-P -H --pager --html"},
    {"less", Harm::Writes, "-o -O --log-file"},
    {"npm pnpm yarn", Harm::Runs, "--script-shell --node-options"},
    {"npm pnpm yarn", Harm::Redirects, "--prefix --userconfig --globalconfig --cwd --dir -C"},
    {"make", Harm::Runs, "-E --eval"},
    {"make", Harm::Redirects, "-f -C --file --makefile --directory"},
    {"cargo", Harm::Redirects, "--config"},
    {"go", Harm::Runs, "-exec -toolexec -vettool --exec --toolexec"},
    {"date", Harm::Sets, "-s --set"},
    {"printf test [", Harm::Sets, "-v"},
};

constexpr WordList gitOverrides = "-c --config-env --exec-path --git-dir --work-tree";
constexpr WordList gitRunners =
    "git:config git:bisect git:submodule git:difftool git:mergetool git:filter-branch";
constexpr WordList variableSetters =
    "export declare typeset readonly local unset read mapfile readarray let getopts";

Hazard hazardAt(const Words &words, qsizetype at, Harm harm)
{
    const QString word = words[at].text.left(40);
    switch (harm) {
    case Harm::Writes:
        return {at, Tr::tr("\"%1\" makes it write a file").arg(word), Tr::tr("writes a file")};
    case Harm::Deletes:
        return {at, Tr::tr("\"%1\" makes it delete files").arg(word), Tr::tr("deletes files")};
    case Harm::Runs:
        return {at, Tr::tr("\"%1\" can make it run another program").arg(word),
                Tr::tr("runs another program")};
    case Harm::Redirects:
        return {at, Tr::tr("\"%1\" changes where it takes its instructions from").arg(word),
                Tr::tr("runs another program")};
    case Harm::Sets:
        break;
    }
    return {at, Tr::tr("\"%1\" changes a variable or setting").arg(word),
            Tr::tr("can change what runs later")};
}

Hazard optionHazard(const Words &words, qsizetype at, const QString &option, Harm harm)
{
    Hazard hazard = hazardAt(words, at, harm);
    const std::optional<Word> value = harm == Harm::Runs ? optionValue(words, at, option) : std::nullopt;
    if (value && programOf(words) != u"find") {
        // Such as `alias.x=!command` or `ProxyCommand=command`.
        static const QRegularExpression settingName(uR"(^[\w.-]+=!?)"_s);
        hazard.script = QString(value->text).remove(settingName);
        if (value->text == words.value(at + 1).text)
            ++hazard.at;
    }
    return hazard;
}

/// True for a script that only selects, prints, drops and replaces text.
bool isPlainSedScript(const Word &script)
{
    static const QRegularExpression plain = [] {
        const QString regex = uR"((?:\\[^\nc]|\[\^?+(?:\[:[a-z]+:\]|[^][%1\n])++\]|[^[\\%1\n])*+)"_s;
        const QString address = uR"((?:\d+(?:~\d+)?|\$|\+\d+|/%1/I?))"_s.arg(regex.arg(u"/"_s));
        QString commands = u"[pdq=]"_s;
        for (const QChar delimiter : QStringView(u"/|#,@"))
            commands += uR"(|s[%1]%2[%1](?:\\[^\nc]|[^\\%1\n])*+[%1][gpiI\d]*)"_s.arg(delimiter,
                                                                                      regex.arg(delimiter));
        return QRegularExpression(
            uR"(\A(?: *(?:%1(?:,%1)?!?)? *(?:%2) *(?:;|\z))++\z)"_s.arg(address, commands));
    }();
    return script.isLiteral() && script.text.contains(plain);
}

void addSedHazards(const Words &words, QList<Hazard> &hazards)
{
    static const QRegularExpression plainOption(
        uR"(\A(?:-[nErsuz]*(?:(e)|i[\w.]*)?|--(?:quiet|silent|regexp-extended|in-place))\z)"_s);
    QList<qsizetype> scripts;
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (!words[at].isOption())
            continue;
        const QRegularExpressionMatch match = plainOption.match(words[at].text);
        if (!match.hasMatch() && words[at].text != "--"_L1)
            hazards += hazardAt(words, at, Harm::Runs);
        else if (match.hasCaptured(1))
            scripts += ++at;
    }
    if (scripts.isEmpty())
        scripts += firstOperand(words, 1);
    for (const qsizetype at : std::as_const(scripts)) {
        if (at < words.size() && !isPlainSedScript(words[at]))
            hazards += hazardAt(words, at, Harm::Runs);
    }
}

void addAwkHazards(const Words &words, QList<Hazard> &hazards)
{
    static const QRegularExpression reachesOut(
        uR"(system|getline|@|\\\n|(?<!\|)\|(?!\|)|\A(?>.*?print).*>)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (words[at].text.startsWith("-F"_L1))
            at += words[at].text.size() == 2 ? 1 : 0;
        else if (words[at].text.contains(reachesOut))
            hazards += hazardAt(words, at, Harm::Runs);
    }
}

void addGitHazards(const Words &words, const QString &subcommand, QList<Hazard> &hazards)
{
    const qsizetype end = subcommandAt(words);
    for (qsizetype at = 1; at < end; ++at) {
        if (const QString option = optionAmong(words[at], gitOverrides); !option.isEmpty())
            hazards += optionHazard(words, at, option, Harm::Runs);
    }
    if (end < words.size() && (gitRunners.contains(subcommand) || !words[end].isLiteral()))
        hazards += hazardAt(words, end, Harm::Runs);
}

/// `make CC=x` and `printf %n name` both assign.
void addAssignments(const Words &words, QList<Hazard> &hazards)
{
    static const QRegularExpression countsIntoVariable(uR"(%[^a-zA-Z%]*+[hjlLtz]*+n)"_s);
    const bool isMake = programOf(words) == u"make";
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (isMake ? startsWithAssignment(words[at].text) : words[at].text.contains(countsIntoVariable))
            hazards += hazardAt(words, at, Harm::Sets);
    }
}

/// `uniq in out` writes its second operand.
void addOutputOperand(const Words &words, WordList valued, QList<Hazard> &hazards)
{
    const qsizetype input = firstOperand(words, 1, valued);
    if (input < words.size() && (input + 1 < words.size() || !words[input].isLiteral()))
        hazards += hazardAt(words, words.size() - 1, Harm::Writes);
}

} // namespace

QList<Hazard> hazardsOf(const Words &words)
{
    QList<Hazard> hazards;
    if (words.size() == 1)
        return hazards;

    const QStringView program = programOf(words);
    const QString subcommand = subcommandKey(words);
    if (std::ranges::any_of(words, &Word::isOption)) {
        for (const HazardousOptions &row : hazardousOptions) {
            if (!row.names.contains(program) && !row.names.contains(subcommand))
                continue;
            for (qsizetype at = 1; at < words.size(); ++at) {
                if (const QString option = optionAmong(words[at], row.options); !option.isEmpty())
                    hazards += optionHazard(words, at, option, row.harm);
            }
        }
    }

    if (program == u"git")
        addGitHazards(words, subcommand, hazards);
    else if (program == u"sed")
        addSedHazards(words, hazards);
    else if (program.endsWith(u"awk"))
        addAwkHazards(words, hazards);
    else if (program == u"make" || program == u"printf")
        addAssignments(words, hazards);
    else if (program == u"uniq")
        addOutputOperand(words, "-f -s -w", hazards);
    else if (program == u"xxd")
        addOutputOperand(words, "-c -g -l -o -s", hazards);
    else if (variableSetters.contains(program)
             || (program == u"date" && words.last().text.left(8).toInt() > 0))
        hazards += hazardAt(words, words.size() - 1, Harm::Sets);
    return hazards;
}

} // namespace wheelhouse
