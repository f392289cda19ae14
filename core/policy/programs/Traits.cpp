#include "core/policy/programs/Traits.h"

#include "core/policy/programs/Options.h"
#include "core/policy/programs/Wrappers.h"

namespace wheelhouse {
namespace {

struct Risk
{
    WordList names;
    const char *text;
};

constexpr WordList interpreters =
    "python pypy node nodejs deno tsx ts-node ruby perl php lua luajit tclsh Rscript "
    "julia java pwsh osascript expect source .";
constexpr WordList runsCodeInArguments =
    "awk gawk mawk nawk sed bun vi vim nvim emacs ed ex gdb sqlite3 psql mysql tmux screen at crontab docker "
    "podman "
    "kubectl conda uv go docker:run docker:exec docker:compose docker:container podman:run podman:exec "
    "kubectl:exec kubectl:run conda:run uv:tool go:run bun:run deno:run deno:eval yarn:node pnpm:node "
    "npm:config npm:explore npm:init npm:create git:config git:bisect git:submodule git:filter-branch";
constexpr WordList fileChangers =
    "cp mv ln install rsync tee touch truncate dd rm rmdir unlink shred chmod chown patch";

constexpr Risk knownRisks[] = {
    {"rm rmdir unlink shred git:clean git:rm", QT_TRANSLATE_NOOP("Wheelhouse", "deletes files")},
    {"cp mv ln install rsync tee truncate dd patch tar unzip git:apply",
     QT_TRANSLATE_NOOP("Wheelhouse", "can overwrite files")},
    {"touch mkdir", QT_TRANSLATE_NOOP("Wheelhouse", "creates files")},
    {"chmod chown chgrp setfacl", QT_TRANSLATE_NOOP("Wheelhouse", "changes who may use files")},
    {"git:reset git:checkout git:restore git:stash",
     QT_TRANSLATE_NOOP("Wheelhouse", "can discard uncommitted work")},
    {"git:commit git:merge git:rebase git:pull git:cherry-pick git:revert",
     QT_TRANSLATE_NOOP("Wheelhouse", "changes the repository's history")},
    {"git:push npm:publish cargo:publish docker:push",
     QT_TRANSLATE_NOOP("Wheelhouse", "publishes to a server")},
    {"curl wget ssh scp sftp rsync nc ncat socat telnet ftp gh git:clone git:fetch git:pull",
     QT_TRANSLATE_NOOP("Wheelhouse", "uses the network")},
    {"sudo doas su pkexec run0 runuser", QT_TRANSLATE_NOOP("Wheelhouse", "runs with another user's rights")},
    {"kill pkill killall", QT_TRANSLATE_NOOP("Wheelhouse", "stops programs")},
    {"npx bunx uvx npm:install npm:i npm:ci npm:exec pnpm:install pnpm:add pnpm:dlx yarn:install yarn:add "
     "bun:install bun:add pip:install uv:add cargo:install gem:install go:install apt:install "
     "apt-get:install "
     "dnf:install brew:install",
     QT_TRANSLATE_NOOP("Wheelhouse", "downloads code and may run it")},
    {"npm:run npm:run-script npm:test npm:start pnpm:run pnpm:test yarn:run yarn:test bun:run",
     QT_TRANSLATE_NOOP("Wheelhouse", "runs a script from package.json")},
    {"make just ninja cmake pytest cargo:build cargo:test cargo:run go:test go:run",
     QT_TRANSLATE_NOOP("Wheelhouse", "runs the project's own code")},
    {"docker podman kubectl",
     QT_TRANSLATE_NOOP("Wheelhouse", "controls containers, which can reach the whole machine")},
    {"systemctl service shutdown reboot poweroff mount umount mkfs fdisk crontab",
     QT_TRANSLATE_NOOP("Wheelhouse", "changes the system")},
    {"env printenv", QT_TRANSLATE_NOOP("Wheelhouse", "can show keys from the environment")},
    {"wheelhouse", QT_TRANSLATE_NOOP("Wheelhouse", "controls Wheelhouse itself")},
};

} // namespace

QStringList risksOf(const Words &words)
{
    const QStringView program = programOf(words);
    const QString subcommand = subcommandKey(words);
    QStringList risks;
    for (const Risk &risk : knownRisks) {
        if (risk.names.contains(program) || risk.names.contains(subcommand))
            risks += Tr::tr(risk.text);
    }
    if (isInterpreter(program))
        risks += Tr::tr("runs code that can do anything you can");
    else if (words.first().text.contains(u'/') && !words.first().text.startsWith(u'/'))
        risks += Tr::tr("runs a program from this folder");
    return risks;
}

bool isInterpreter(QStringView program)
{
    return isShell(program) || interpreters.contains(program);
}

bool takesCodeFromInput(const Words &words)
{
    if (!isInterpreter(programOf(words))
        || (words.size() == 2 && WordList("--version -version -V --help").contains(words[1].text))
        || (programOf(words) == u"node" && WordList("-v --test").contains(words.value(1).text)))
        return false;
    const QString script = words.value(firstOperand(words, 1, "-W -X -r -I")).text;
    return script.isEmpty() || script == u'-' || script.startsWith("/dev/"_L1)
           || script.startsWith("/proc/"_L1);
}

bool runsAnyCode(QStringView name)
{
    return isInterpreter(name) || isWrapper(name) || runsCodeInArguments.contains(name);
}

bool changesItsOperands(const Words &words)
{
    const auto editsInPlace = [](const Word &word) { return !optionAmong(word, "-i --in-place").isEmpty(); };
    return fileChangers.contains(programOf(words))
           || (programOf(words) == u"sed" && std::ranges::any_of(words, editsInPlace));
}

bool redefinesCommands(QStringView program)
{
    return WordList("alias hash enable shopt").contains(program);
}

} // namespace wheelhouse
