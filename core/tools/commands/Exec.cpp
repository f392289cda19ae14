#include "core/base/EnumList.h"
#include "core/tools/Builtin.h"
#include "core/tools/JudgedPath.h"
#include "core/tools/ProcessTable.h"
#include "core/tools/commands/Process.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr int usualYieldMs = 10'000;
constexpr double usualTimeoutSeconds = 1'800;
constexpr double longestTimeoutSeconds = 14 * 24 * 3'600;

struct Execution
{
    ProcessRequest request;
    JudgedPath workdir;
    Launch::Input input;
    std::chrono::milliseconds patience;
};

/// Variables become part of the line, so that they are judged and shown like the rest of it.
Result<QString> lineOf(const Arguments &arguments)
{
    static const QRegularExpression variableName(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    const QJsonObject variables = arguments.value("env"_L1).toObject();
    QString exports;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        QString value = variable.value().toString();
        if (!variableName.match(variable.key()).hasMatch() || !variable.value().isString()
            || value.contains(QChar::Null) || !value.isValidUtf16())
            return refusal(uR"("env" must map variable names to text, as in {"CI": "1"}.)"_s);
        exports += u"export %1='%2'\n"_s.arg(variable.key(), value.replace(u'\'', R"('\'')"_L1));
    }
    return exports + arguments.text("command"_L1);
}

/// A command that nobody means to type into gets no input, so that `cat` or `rg word` cannot hang on it.
Launch::Input inputOf(const Arguments &arguments)
{
    if (arguments.flag("pty"_L1))
        return Launch::Input::Terminal;
    const bool meantToStay =
        arguments.flag("background"_L1) || arguments.integer("yieldMs"_L1, usualYieldMs) < usualYieldMs;
    return meantToStay ? Launch::Input::Pipe : Launch::Input::None;
}

Result<std::shared_ptr<Process>> startExecution(ProcessTable *processes, const Execution &execution)
{
    const ProcessRequest &request = execution.request;
    const std::optional<Boundary> &boundary = request.confinement.boundary;
    Launch launch =
        shellLaunch(request.line, request.context.agentId, request.context.redactor, execution.input);
    if (!boundary || !boundary->isRemote) {
        Result<Descriptor> folder = execution.workdir.openFolder();
        if (!folder)
            return refusal("The workdir cannot be used. "_L1 + folder.error().message);
        launch.folder = std::move(*folder);
    }
    if (!boundary)
        return processes->start(request, launch);
    return confineLaunch(launch, request.confinement, request.workdir, processes->guardRecords())
        .and_then([&](const Aftercare &aftercare) {
            ProcessRequest confined = request;
            confined.aftercare = aftercare;
            return processes->start(confined, launch);
        });
}

Task<ToolResult> runExecution(ProcessTable *processes, Execution execution, Confinement confinement)
{
    execution.request.confinement = std::move(confinement);
    const ToolContext &context = execution.request.context;
    if (context.stop.stop_requested())
        co_return ToolResult{.text = u"Not run: it was stopped first."_s, .isError = true};
    const auto started = startExecution(processes, execution);
    if (!started)
        co_return errorResult(started.error());

    Process &process = **started;
    const QObject call;
    if (context.onOutput)
        QObject::connect(&process, &Process::batch, &call, context.onOutput);
    if (execution.patience.count() > 0)
        co_await process.command().finish(context.stop, execution.patience);
    if (process.isRunning())
        process.moveToBackground();
    co_return process.takeReport();
}

Result<PreparedCall> prepareExecution(ProcessTable *processes, const Arguments &arguments,
                                      const ToolContext &context)
{
    const QString host = arguments.text("host"_L1);
    if (host == "node"_L1)
        return refusal(u"No node is set up. Leave \"host\" out to run the command on this computer."_s);
    const Result<QString> line = lineOf(arguments);
    if (!line)
        return failure(line);

    const JudgedPath workdir(arguments.text("workdir"_L1), context.workspace);
    const std::chrono::milliseconds timeout(
        qRound64(arguments.value("timeout"_L1).toDouble(usualTimeoutSeconds) * 1'000));
    const std::chrono::milliseconds patience(
        arguments.flag("background"_L1) ? 0 : arguments.integer("yieldMs"_L1, usualYieldMs));
    const Execution execution{
        {*line, workdir.resolved(), timeout, context}, workdir, inputOf(arguments), patience};
    const RunsCommand effect{
        .line = *line,
        .workdir = workdir.resolved(),
        .security = fromName<ExecSecurity>(arguments.text("security"_L1)).value_or(ExecSecurity::Full),
        .ask = fromName<ExecAsk>(arguments.text("ask"_L1)).value_or(ExecAsk::Off),
        .elevated = arguments.flag("elevated"_L1) || (context.inSandbox && host == "gateway"_L1),
        .sandboxed = host == "sandbox"_L1};
    const auto runIn = std::bind_front(runExecution, processes, execution);
    return PreparedCall{
        .summary = *line, .effects = {effect}, .run = std::bind_front(runIn, Confinement()), .runIn = runIn};
}

} // namespace

Builtin execTool(ProcessTable &processes)
{
    using enum Parameter::Type;
    return {
        .name = u"exec"_s,
        .description =
            u"Run a shell command or program in bash, such as make or git, and get its output. A slow command goes on in the background."_s,
        .parameters = {{.name = u"command"_s,
                        .type = Name,
                        .description = u"The command line, such as: ls -la"_s,
                        .required = true,
                        .aliases = {u"cmd"_s}},
                       {.name = u"workdir"_s,
                        .type = Name,
                        .description = u"Relative folder to run in. Default: ."_s,
                        .aliases = {u"cwd"_s}},
                       {u"background"_s, Boolean, u"Return at once. Use it for servers"_s},
                       {u"yieldMs"_s, Integer,
                        u"Milliseconds to wait before going to the background. Default: 10000"_s},
                       {.name = u"timeout"_s,
                        .type = Number,
                        .description = u"Seconds until it is killed. Default: 1800"_s,
                        .aliases = {u"timeoutSeconds"_s},
                        .minimum = 0.001,
                        .maximum = longestTimeoutSeconds},
                       {u"pty"_s, Boolean, u"Give it a terminal, for programs that need one"_s},
                       {u"env"_s, Object},
                       {u"elevated"_s, Boolean},
                       {.name = u"host"_s, .choices = {u"auto"_s, u"gateway"_s, u"sandbox"_s, u"node"_s}},
                       {.name = u"security"_s, .choices = namesOf<ExecSecurity>()},
                       {.name = u"ask"_s, .choices = namesOf<ExecAsk>()}},
        .example = uR"({"command": "ls -la"})"_s,
        .prepare = std::bind_front(prepareExecution, &processes)};
}

} // namespace wheelhouse
