#include "core/policy/LineJudge.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/policy/Disk.h"
#include "core/policy/Folders.h"
#include "core/policy/programs/Definitions.h"
#include "core/policy/programs/Options.h"
#include "core/policy/programs/Traits.h"
#include "core/policy/programs/Wrappers.h"
#include "core/policy/shell/Parser.h"

namespace wheelhouse {
namespace {

using FindingLevel = Finding::Level;

constexpr qsizetype longestRefusedQuote = 200;

QString spellingOf(const SimpleCommand &command)
{
    return CommandPattern::spell(command.assignments, command.words);
}

/// Follows a line through its scripts, wrappers and changes of folder.
class LineWalk
{
public:
    explicit LineWalk(LineContext context)
        : m_context(std::move(context))
    {}

    Findings run(const QString &line, const QString &workdir)
    {
        Findings findings;
        const Finding folder = m_context.paths.judge({workdir}, m_context.request);
        if (folder.level != FindingLevel::Allowed)
            findings += about(Tr::tr("in %1").arg(displayPath(workdir)), folder);
        findings += judgeScript(line, Folders(workdir), {});
        if (m_refusal)
            return {{FindingLevel::Denied, *m_refusal,
                     oneLine(textHead(line, longestRefusedQuote), longestRefusedQuote)}};
        if (findings.isEmpty())
            return {{.reason = Tr::tr("runs nothing"), .text = line}};
        return findings;
    }

private:
    struct Scope
    {
        int depth = 0;
        bool posix = false;
        bool repeats = false;

        Scope deeper() const { return {depth + 1, posix, repeats}; }
    };

    Findings judgeScript(const QString &text, const Folders &start, Scope scope)
    {
        m_charactersLeft -= text.size();
        if (scope.depth > deepestNesting || m_charactersLeft < 0)
            m_refusal = nestingError().message;
        const Result<Script> script = m_refusal ? Script() : parseScript(text);
        if (!script) {
            m_refusal = script.error().message;
            return {};
        }

        Findings findings;
        if (script->unclear)
            findings += {FindingLevel::Unclear, Tr::tr("cannot be read with certainty as a bash line"), text};
        else if (scope.posix && script->bashOnly)
            findings +=
                {FindingLevel::Unclear, Tr::tr("uses bash syntax, which sh may read differently"), text};
        else if (script->definesFunction)
            findings +=
                {FindingLevel::Unclear, Tr::tr("defines a function, which can replace any command"), text};

        Folders anywhere = start;
        Folders current = start;
        Folders onSuccess = start;
        for (const SimpleCommand &command : script->commands) {
            if (command.link != SimpleCommand::Link::Pipe)
                current = command.link == SimpleCommand::Link::And ? onSuccess : anywhere;
            Folders after = current;
            findings +=
                judgeWhole(command, after, {scope.depth, scope.posix, scope.repeats || command.repeats});
            const bool wasLost = anywhere.isLost();
            anywhere.add(after);
            if (anywhere.isLost() && !wasLost)
                findings +=
                    {FindingLevel::Miss, Tr::tr("the line changes folder too often to follow"), command.text};
            onSuccess = command.link == SimpleCommand::Link::Pipe ? current : after;
            if (command.link == SimpleCommand::Link::Optional)
                onSuccess = anywhere;
        }
        return findings;
    }

    /// A command with its redirections and substitutions. Moves `folders` if it does.
    Findings judgeWhole(const SimpleCommand &command, Folders &folders, Scope scope)
    {
        const Folders before = folders;
        Findings findings = judgeCommand(command, folders, scope);
        for (const Redirection &redirection : command.redirections) {
            for (const QString &folder : before.resolved()) {
                const Finding finding = judgeRedirection(redirection, folder);
                if (finding.level != FindingLevel::Allowed || !finding.rule.isEmpty())
                    findings += about(redirection.text, finding);
            }
        }
        for (const QString &script : command.substitutions)
            findings += judgeScript(script, before, scope.deeper());
        return findings;
    }

    Findings judgeCommand(SimpleCommand command, Folders &folders, Scope scope)
    {
        m_charactersLeft -= command.words.size();
        if (scope.depth > deepestNesting || m_charactersLeft < 0)
            m_refusal = nestingError().message;
        if (m_refusal || (command.words.isEmpty() && command.assignments.isEmpty() && !command.evaluates))
            return {};
        if (command.words.isEmpty()) {
            const QString reason = command.evaluates
                                       ? Tr::tr("depends on values that are known only at run time")
                                       : Tr::tr("sets a variable");
            return {{FindingLevel::Miss, reason, command.text}};
        }

        if (command.words.first().text.startsWith(u'/') && command.words.first().isLiteral())
            command.words[0].text = m_context.searchPath.shortName(command.words[0].text);
        const bool isByName = !command.words.first().text.contains(u'/');
        CommandJudge judge(command, folders.resolved(), m_context);
        const std::optional<Finding> restriction = judge.restriction();
        QList<Hazard> hazards = hazardsOf(command.words);

        const std::optional<Wrapping> wrapping = unwrap(command);
        m_definitions += definitionsOf(command.words);
        const qsizetype innerDefinitions = m_definitions.size();
        Findings inner = wrapping ? judgeInner(*wrapping, folders, scope.deeper()) : Findings();
        if (wrapping && wrapping->transparent && isByName && !restriction)
            return inner;

        if (wrapping && std::ranges::any_of(inner, [](const Finding &part) {
                return part.level != FindingLevel::Allowed;
            }))
            hazards += {wrapping->at, Tr::tr("runs a command that no rule allows")};
        // The wrapper's own rule or grant answers for what it runs, unless that is restricted.
        inner.removeIf(
            [](const Finding &part) { return part.level <= FindingLevel::Miss && !part.outlivesWrapper; });
        for (const Hazard &hazard : std::as_const(hazards)) {
            Findings named =
                hazard.script.isEmpty() ? Findings() : judgeScript(hazard.script, folders, scope.deeper());
            named.removeIf([](const Finding &part) { return part.level < FindingLevel::Asks; });
            inner += named;
        }

        Findings findings;
        if (isByName && WordList("cd pushd popd").contains(command.words.first().text))
            findings = judgeFolderChange(command, folders, scope);
        else if (!restriction || restriction->level != FindingLevel::Denied)
            findings += judge.permission(hazards, m_definitions.sliced(innerDefinitions));
        if (wrapping && wrapping->unclear && !findings.isEmpty() && findings[0].level < FindingLevel::Unclear)
            findings = {{FindingLevel::Unclear, Tr::tr("runs commands that cannot be seen beforehand")}};
        if (restriction && (findings.isEmpty() || restriction->level >= findings[0].level))
            findings = {*restriction};

        for (Finding &finding : findings)
            describe(finding, command, hazards);
        return findings + inner;
    }

    Findings judgeInner(const Wrapping &wrapping, Folders &folders, Scope scope)
    {
        Findings findings;
        for (SimpleCommand command : wrapping.commands) {
            command.text = spellingOf(command);
            // `command cd` moves the shell, and `nice cd` does not.
            Folders after = folders;
            findings += judgeCommand(command, after, scope);
            folders.add(after);
        }
        for (const QString &script : wrapping.scripts)
            findings += judgeScript(script, folders, {scope.depth, wrapping.posix, scope.repeats});
        return findings;
    }

    Findings judgeFolderChange(const SimpleCommand &command, Folders &folders, Scope scope) const
    {
        const Words &words = command.words;
        const Word target = words.size() == 1 ? Word{absolutePath(u"~"_s, {})} : words.last();
        const bool isPlain = words.size() <= 2 || (words.size() == 3 && words[1].text == "--"_L1);
        const bool usesStack =
            words[0].text != "cd"_L1 && (words.size() == 1 || target.text.startsWith(u'+'));
        if (!isPlain || usesStack || !target.isLiteral() || target.text.startsWith(u'-') || scope.repeats
            || !command.assignments.isEmpty() || command.evaluates)
            return {{FindingLevel::Miss, Tr::tr("the folder is known only at run time")}};

        folders = folders.afterEntering(target.text);
        Findings findings;
        Finding allowed;
        for (const QString &folder : folders.resolved()) {
            const Finding finding = m_context.paths.judge({folder}, m_context.request);
            if (finding.level == FindingLevel::Allowed)
                allowed = finding;
            else
                findings += finding;
        }
        return findings.isEmpty() ? Findings{allowed} : findings;
    }

    Finding judgeRedirection(const Redirection &redirection, const QString &folder) const
    {
        const Word &target = redirection.target;
        if (!target.isLiteral()) {
            return {.level = FindingLevel::Miss,
                    .reason = Tr::tr("the file is known only at run time"),
                    .risks = redirection.writes ? QStringList{Tr::tr("writes a file")} : QStringList()};
        }
        if (target.text == "/dev/null"_L1)
            return {};
        if (target.text.startsWith("/dev/tcp/"_L1) || target.text.startsWith("/dev/udp/"_L1))
            return {FindingLevel::Miss, Tr::tr("opens a connection"), {}, {Tr::tr("uses the network")}};

        const QString path = followPath(target.text, folder);
        if (!redirection.writes)
            return m_context.paths.judge({path}, m_context.request);
        const QString spelling = target.text.startsWith(u'/') ? target.text : folder + u'/' + target.text;
        return m_context.paths.judgeRedirection({path, TouchesPath::Access::Write, spelling},
                                                m_context.request);
    }

    static void describe(Finding &finding, const SimpleCommand &command, const QList<Hazard> &hazards)
    {
        finding.text = command.text;
        finding.risks += risksOf(command.words);
        for (const Hazard &hazard : hazards) {
            if (!hazard.risk.isEmpty() && !finding.risks.contains(hazard.risk))
                finding.risks += hazard.risk;
        }
        if (finding.level != FindingLevel::Allowed && revealHidden(command.text) != command.text)
            finding.risks += Tr::tr("holds invisible characters");
    }

    LineContext m_context;
    qsizetype m_charactersLeft = 4 * longestLine; ///< What is nested is read again at each level.
    QStringList m_definitions;                    ///< Of each command so far.
    std::optional<QString> m_refusal;
};

} // namespace

Findings judgeLine(const QString &line, const QString &workdir, LineContext context)
{
    if (line.size() <= longestLine)
        return LineWalk(std::move(context)).run(line, workdir);
    return {{FindingLevel::Denied,
             Tr::tr("longer than the limit of %L1 characters; put it in a script file").arg(longestLine),
             oneLine(textHead(line, longestRefusedQuote), longestRefusedQuote)}};
}

} // namespace wheelhouse
