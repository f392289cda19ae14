#include "core/policy/programs/Wrappers.h"

#include "core/policy/programs/Options.h"
#include "core/policy/shell/CommandReader.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

struct Wrapper
{
    enum class Style {
        Transparent, ///< Its words are a command, which it runs with no more power than the shell would.
        Command,
        Appends, ///< It adds words from its input to the command.
        Joins,   ///< Its words are joined to make a script.
        Script,  ///< Its first operand is a script.
    };

    WordList names;
    Style style = Style::Command;
    WordList valued;
    int operands = 0;  ///< How many come before the command.
    WordList harmless; ///< The options with which it stays transparent.
    WordList scriptOptions;
};

using WrapperStyle = Wrapper::Style;

constexpr Wrapper wrappers[] = {
    {"timeout", WrapperStyle::Transparent, "-s --signal -k --kill-after", 1,
     "-s --signal -k --kill-after -v --verbose --foreground --preserve-status"},
    {"nice", WrapperStyle::Transparent, "-n --adjustment", 0, "-n --adjustment"},
    {"stdbuf", WrapperStyle::Transparent, "-i -o -e --input --output --error", 0,
     "-i -o -e --input --output --error"},
    {"time", WrapperStyle::Transparent, "-f --format -o --output", 0, "-p"},
    {"env", WrapperStyle::Transparent, "-u --unset -C --chdir -a --argv0", 0, "", "-S --split-string"},
    {"command builtin", WrapperStyle::Transparent},
    {"exec", WrapperStyle::Transparent, "-a"},
    {"nohup setsid busybox toybox unbuffer fakeroot valgrind catchsegv firejail proxychains torsocks coproc "
     "! { if then elif else while until do"},
    {"sudo doas pkexec run0", WrapperStyle::Command,
     "-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --close-from --chdir --chroot "
     "--command-timeout --other-user --role --type"},
    {"su runuser sg script", WrapperStyle::Command, "-u -g -G -s --user --group --shell", 0, "",
     "-c --command"},
    {"flock", WrapperStyle::Command, "-w -E --timeout --wait --conflict-exit-code", 1, "", "-c --command"},
    {"chroot taskset chrt", WrapperStyle::Command, "--userspec --groups", 1},
    {"ionice", WrapperStyle::Command, "-c -n --class --classdata"},
    {"strace ltrace", WrapperStyle::Command, "-e -o -p -s -u -E -P -a -I"},
    {"unshare nsenter setpriv prlimit systemd-run xvfb-run", WrapperStyle::Command,
     "--target --unit --property"},
    {"npx bunx uvx npm:exec npm:x pnpm:exec pnpm:dlx yarn:exec yarn:dlx bun:x uv:run poetry:run pipenv:run "
     "pipx:run bundle:exec",
     WrapperStyle::Command, "-p --package --with --from --python", 0, "", "-c --call"},
    {"xargs", WrapperStyle::Appends,
     "-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars --process-slot-var"},
    {"parallel", WrapperStyle::Appends, "-j -n -N -a -S --jobs"},
    {"eval", WrapperStyle::Joins},
    {"watch", WrapperStyle::Joins, "-n --interval -q --equexit"},
    {"ssh", WrapperStyle::Joins, "-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -R -S -W -w", 1},
    {"trap", WrapperStyle::Script},
};

constexpr WordList shells = "bash sh dash ash zsh ksh mksh fish csh tcsh rbash";
constexpr WordList findActions = "-exec -execdir -ok -okdir";

SimpleCommand innerCommand(const SimpleCommand &outer, qsizetype from, qsizetype to)
{
    SimpleCommand inner{.assignments = outer.assignments, .input = outer.input, .evaluates = outer.evaluates};
    for (; from < to && startsWithAssignment(outer.words[from].text); ++from)
        inner.assignments += outer.words[from];
    inner.words = outer.words.sliced(from, to - from);
    return inner;
}

Wrapping scriptWrapping(const Word &script, qsizetype at)
{
    return {.scripts = {script.text}, .at = at, .unclear = !script.isLiteral()};
}

Wrapping unwrapShell(const SimpleCommand &command)
{
    static const QRegularExpression harmless(
        uR"(^(?:[-+][celuxo]+|--|--login|--noprofile|--norc|pipefail|errexit|nounset|xtrace)$)"_s);
    const Words &words = command.words;
    const QStringView shell = programOf(words);
    bool transparent =
        command.assignments.isEmpty() && (shell == u"bash" || shell == u"sh" || shell == u"dash");
    bool takesScript = false;
    bool readsInput = false;
    qsizetype at = 1;
    for (qsizetype values = 0; at < words.size(); ++at) {
        const QString &word = words[at].text;
        if (values > 0) {
            --values;
        } else if (!word.startsWith(u'-') && !word.startsWith(u'+')) {
            break;
        } else if (word.startsWith("--"_L1)) {
            values = word == "--rcfile"_L1 || word == "--init-file"_L1 ? 1 : 0;
        } else {
            values = word.count(u'o', Qt::CaseInsensitive);
            takesScript |= word.contains(u'c');
            readsInput |= word.contains(u's');
        }
        transparent &= word.contains(harmless) && (!word.startsWith(u'+') || !word.contains(u'c'))
                       && (word != "--"_L1 || takesScript);
    }

    if (takesScript && at < words.size()) {
        Wrapping wrapping = scriptWrapping(words[at], at);
        wrapping.transparent = transparent && words[at - 1].text != "--"_L1;
        wrapping.posix = shell != u"bash";
        return wrapping;
    }
    if (at < words.size() && !readsInput && words[at].isLiteral() && !words[at].text.startsWith("/dev/"_L1))
        return {};
    if (words.size() == 2 && words[1].text == "--version"_L1)
        return {};
    return {.scripts = command.input ? QStringList{command.input->text} : QStringList(), .unclear = true};
}

Wrapping unwrapFind(const SimpleCommand &command)
{
    const Words &words = command.words;
    Wrapping wrapping;
    for (qsizetype at = 1; at + 1 < words.size(); ++at) {
        if (!findActions.contains(words[at].text))
            continue;
        wrapping.at = ++at;
        while (at < words.size() && words[at].text != u';'
               && !(words[at].text == u'+' && words[at - 1].text == "{}"_L1))
            ++at;
        SimpleCommand inner = innerCommand(command, wrapping.at, at);
        for (Word &word : inner.words)
            word.dynamic |= word.text.contains("{}"_L1);
        wrapping.commands += inner;
    }
    return wrapping;
}

/// What `xargs` reads goes at the end, or wherever its placeholder stands.
void addWordsFromInput(SimpleCommand &inner, const Words &options)
{
    QString placeholder = u"{}"_s;
    for (qsizetype at = 1; at < options.size(); ++at) {
        const QString option = optionAmong(options[at], "-I -i --replace");
        if (const std::optional<Word> value =
                option.isEmpty() ? std::nullopt : optionValue(options, at, option))
            placeholder = value->text;
    }
    for (Word &word : inner.words)
        word.dynamic |= word.text.contains(placeholder) || word.text.contains("{}"_L1);
    inner.words += {.text = u"…"_s, .dynamic = true};
}

bool addsNothing(const Wrapper &wrapper, const Words &ownWords)
{
    return wrapper.style == WrapperStyle::Transparent && std::ranges::all_of(ownWords, [&](const Word &word) {
               const bool isLong = word.text.startsWith("--"_L1);
               return word.text != u'-'
                      && (!word.isOption() || word.text == "--"_L1 || word.text[1].isDigit()
                          || wrapper.harmless.contains(word.text.left(isLong ? word.text.indexOf(u'=') : 2)));
           });
}

Wrapping unwrapCommand(const Wrapper &wrapper, const SimpleCommand &command, qsizetype at)
{
    const Words &words = command.words;
    // For `env`, any word with an equals sign sets a variable, even one that a shell could not name.
    const qsizetype operandsAt = at;
    for (qsizetype next = at; programOf(words) == u"env" && words.value(next).text.contains(u'='); ++next)
        at = startsWithAssignment(words[next].text) ? at : next + 1;

    SimpleCommand inner = innerCommand(command, at, words.size());
    if (inner.words.isEmpty())
        return {};
    const qsizetype programAt = words.size() - inner.words.size();
    if (wrapper.style == WrapperStyle::Appends)
        addWordsFromInput(inner, words.first(at));
    return {.commands = {inner},
            .at = programAt,
            .transparent = at == operandsAt && addsNothing(wrapper, words.first(at))};
}

Wrapping unwrapWith(const Wrapper &wrapper, const SimpleCommand &command, qsizetype from)
{
    const Words &words = command.words;
    qsizetype at = firstOperand(words, from, wrapper.valued);
    if (at < words.size() && words[at].text == u'-')
        at = firstOperand(words, at + 1, wrapper.valued);
    for (int operand = 0; operand < wrapper.operands && at < words.size(); ++operand)
        at =
            wrapper.style == WrapperStyle::Transparent ? at + 1 : firstOperand(words, at + 1, wrapper.valued);

    const bool optionsAnywhere = wrapper.names.contains(u"su");
    for (qsizetype option = from; option < (optionsAnywhere ? words.size() : at); ++option) {
        const QString name = optionAmong(words[option], wrapper.scriptOptions);
        if (const std::optional<Word> script =
                name.isEmpty() ? std::nullopt : optionValue(words, option, name)) {
            Wrapping wrapping = scriptWrapping(*script, words.size() - 1);
            for (qsizetype more = at + 1; more < words.size() && programOf(words) == u"env"; ++more)
                wrapping.scripts[0] += u' ' + words[more].text;
            return wrapping;
        }
    }
    if (at >= words.size())
        return {};

    if (wrapper.style == WrapperStyle::Script || wrapper.style == WrapperStyle::Joins) {
        Wrapping wrapping = scriptWrapping(words[at], at);
        for (qsizetype more = at + 1; more < words.size() && wrapper.style == WrapperStyle::Joins; ++more) {
            wrapping.scripts[0] += u' ' + words[more].text;
            wrapping.unclear |= !words[more].isLiteral();
            wrapping.at = more;
        }
        return wrapping;
    }

    return unwrapCommand(wrapper, command, at);
}

Wrapping wrappingOf(const SimpleCommand &command)
{
    const Words &words = command.words;
    const QStringView program = programOf(words);
    if (isShell(program))
        return unwrapShell(command);
    if (program == u"find")
        return unwrapFind(command);
    if (program == u"command" && words.size() > 1 && !optionAmong(words[1], "-v -V").isEmpty())
        return {};
    if (const Wrapper *wrapper = rowFor(wrappers, program))
        return unwrapWith(*wrapper, command, 1);
    if (const Wrapper *wrapper = rowFor(wrappers, subcommandKey(words)))
        return unwrapWith(*wrapper, command, subcommandAt(words) + 1);
    return {};
}

} // namespace

std::optional<Wrapping> unwrap(const SimpleCommand &command)
{
    Wrapping wrapping = wrappingOf(command);
    if (wrapping.commands.isEmpty() && wrapping.scripts.isEmpty() && !wrapping.unclear)
        return std::nullopt;
    // One of the wrapper's own words could become several, and so move the start of the command.
    if (programOf(command.words) != u"find")
        wrapping.unclear |= !std::ranges::all_of(command.words.first(wrapping.at), &Word::isLiteral);
    wrapping.transparent &= !wrapping.unclear;
    return wrapping;
}

bool isShell(QStringView program)
{
    return shells.contains(program);
}

bool isWrapper(QStringView name)
{
    return rowFor(wrappers, name) != nullptr;
}

} // namespace wheelhouse
