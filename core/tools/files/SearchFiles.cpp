#include "core/base/Text.h"
#include "core/tools/Builtin.h"
#include "core/tools/JudgedPath.h"
#include "core/tools/Page.h"
#include "core/tools/commands/Command.h"
#include "core/tools/commands/Environment.h"

#include <fcntl.h>

namespace wheelhouse {
namespace {

constexpr int usualMatches = 100;
constexpr qsizetype longestMatchLine = 300;
constexpr qsizetype mostSearchOutput = 1 << 20;
constexpr qsizetype longestSearchResult = 50'000;
constexpr std::chrono::seconds searchTimeout{30};
constexpr int ripgrepErrorCode = 2;

struct Search
{
    JudgedPath path;
    QStringList options;
    int limit = usualMatches;
    ToolContext context;
};

QStringList ripgrepOptions(const Arguments &arguments)
{
    // Ripgrep follows no link unless told to. It leaves long lines out whole: a cut could split a secret.
    QStringList options = u"rg --no-config --no-messages --color=never --no-heading --line-number --hidden "
                          "--crlf --max-columns=20000"_s.split(u' ');
    if (const QString glob = arguments.text("glob"_L1); !glob.isEmpty())
        options += "--glob="_L1 + glob;
    options += u"--glob=!.git"_s;
    options += arguments.flag("ignoreCase"_L1) ? u"--ignore-case"_s : u"--case-sensitive"_s;
    const QString pattern = arguments.text("pattern"_L1);
    options += pattern.isEmpty() ? u"--files"_s : "--regexp="_L1 + pattern;
    return options;
}

/// Hands ripgrep the open folder or file, so that it searches what was judged.
Result<Launch> launchOf(const Search &search)
{
    Launch launch{.arguments = search.options, .environment = childEnvironment(search.context.redactor)};
    Result<Descriptor> folder = search.path.openFolder();
    if (folder) {
        launch.folder = std::move(*folder);
        launch.arguments += u"./"_s;
        return launch;
    }
    Result<Descriptor> file = search.path.openFile(O_RDONLY);
    if (!file || search.options.contains("--files"_L1))
        return failure(folder);
    launch.inputFile = std::move(*file);
    launch.arguments << u"--with-filename"_s << u"-"_s;
    return launch;
}

/// The path that a line of ripgrep's starts with, as the model would write it.
QString withShownPath(const QString &line, const JudgedPath &path)
{
    constexpr auto standardInput = "<stdin>"_L1;
    if (line.startsWith(standardInput))
        return path.shown() + line.sliced(standardInput.size());
    if (!line.startsWith("./"_L1))
        return line;
    return path.shown() == u'.' ? line.sliced(2) : path.shown() + line.sliced(1);
}

/// Ripgrep's threads finish files in any order, and a kill can leave half a line.
QStringList linesByFile(const QString &output)
{
    QMap<QString, QStringList> files;
    for (const QString &line : output.first(output.lastIndexOf(u'\n') + 1).split(u'\n', Qt::SkipEmptyParts))
        files[line.left(line.indexOf(u':'))] += line;
    QStringList lines;
    for (const QStringList &file : std::as_const(files))
        lines += file;
    return lines;
}

ToolResult searchResult(const Search &search, const Command &ripgrep, const QString &output)
{
    const bool found = output.startsWith("./"_L1) || output.startsWith("<stdin>"_L1);
    if (ripgrep.exitCode() == ripgrepErrorCode && !found && !output.isEmpty()) {
        return {.text = withNote(textHead(output, longestMatchLine * 4).toString(),
                                 u"pattern is a regular expression: put \\ before ( [ { . * + ? to match "
                                 "them. To find files by name, use glob instead."_s),
                .isError = true};
    }

    const QStringList lines = linesByFile(output);
    QString text;
    qsizetype shown = 0;
    for (; shown < lines.size() && shown < search.limit && text.size() < longestSearchResult; ++shown) {
        const QString line = withShownPath(lines[shown], search.path);
        text += textHead(line, longestMatchLine);
        text += line.size() > longestMatchLine ? u"…\n"_s : u"\n"_s;
    }

    if (search.context.stop.stop_requested())
        return {.text = withNote(text, u"Stopped."_s), .isError = true};
    if (ripgrep.status() == Command::Status::Timeout)
        return {withNote(text, u"The search took too long and is incomplete. Search a smaller folder."_s)};
    if (shown < lines.size() || ripgrep.status() == Command::Status::Killed)
        return {withNote(text, u"There are more. Narrow the pattern, path or glob."_s)};
    return {text.isEmpty() ? u"[No matches.]"_s : text};
}

Task<ToolResult> runSearch(Search search)
{
    Result<Child> child = launchOf(search).and_then(Child::spawn);
    if (!child)
        co_return errorResult(child.error());

    Command ripgrep(std::move(*child), std::make_shared<OutputRecorder>(search.context.redactor),
                    searchTimeout);
    QString output;
    qsizetype lines = 0;
    QObject::connect(&ripgrep, &Command::printed, &ripgrep, [&](const QString &text) {
        output += text;
        lines += text.count(u'\n');
        if (lines > search.limit || output.size() > mostSearchOutput)
            ripgrep.kill();
    });
    co_await ripgrep.finish(search.context.stop);
    co_return searchResult(search, ripgrep, output);
}

Result<PreparedCall> prepareSearch(const Arguments &arguments, const ToolContext &context)
{
    const QString pattern = arguments.text("pattern"_L1);
    const QString wanted = pattern.isEmpty() ? arguments.text("glob"_L1) : pattern;
    if (wanted.isEmpty()) {
        return refusal(uR"(Give "pattern" to find text, as in {"pattern": "def main"}, )"
                       R"(or "glob" to find files by name, as in {"glob": "*.py"}.)"_s);
    }
    const Search search{JudgedPath(arguments.text("path"_L1), context.workspace), ripgrepOptions(arguments),
                        arguments.integer("limit"_L1, usualMatches), context};
    return PreparedCall{.summary = u"%1 in %2"_s.arg(wanted, search.path.shown()),
                        .effects = {search.path.effect(TouchesPath::Access::ReadTree)},
                        .run = std::bind_front(runSearch, search)};
}

} // namespace

Builtin searchFilesTool()
{
    using enum Parameter::Type;
    return {.name = u"search_files"_s,
            .description = u"Find text in files, as path:line:text. With only glob, find files by name."_s,
            .parameters = {{.name = u"pattern"_s,
                            .type = Name,
                            .description = u"Regular expression to find inside files"_s,
                            .aliases = {u"query"_s}},
                           {u"path"_s, Name, u"Relative folder or file, or . for everything"_s},
                           {.name = u"glob"_s,
                            .type = Name,
                            .description = u"File names to include, such as *.py"_s,
                            .aliases = {u"include"_s}},
                           {u"ignoreCase"_s, Boolean, u"Match any letter case"_s},
                           {.name = u"limit"_s, .type = Integer, .minimum = 1, .maximum = 10'000}},
            .example = uR"({"pattern": "def main", "glob": "*.py"})"_s,
            .prepare = prepareSearch};
}

} // namespace wheelhouse
