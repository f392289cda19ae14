#include "core/base/Text.h"
#include "core/tools/Builtin.h"
#include "core/tools/Page.h"
#include "core/tools/ProcessTable.h"
#include "core/tools/commands/Process.h"
#include "core/tools/commands/Wait.h"

#include <QBuffer>

namespace wheelhouse {
namespace {

constexpr int usualPollMs = 5'000;
constexpr qsizetype longestListedCommand = 100;
/// SIGKILL cannot end a process that is stuck in the kernel, or that now belongs to another user.
constexpr std::chrono::seconds killPatience{5};

struct ProcessCall
{
    ProcessTable *table = nullptr;
    std::shared_ptr<Process> process;
    Arguments arguments;
    ToolContext context;
};

/// A sandboxed session must not learn what the agent's other sessions run, or type into it.
QList<std::shared_ptr<Process>> processesOf(const ProcessTable &table, const ToolContext &context)
{
    QList<std::shared_ptr<Process>> own = table.backgroundOf(context.agentId);
    own.removeIf([&](const auto &process) {
        return context.inSandbox && process->origin().sessionKey != context.sessionKey;
    });
    return own;
}

QString listingOf(const ProcessTable &table, const ToolContext &context)
{
    QString text;
    for (const std::shared_ptr<Process> &process : processesOf(table, context)) {
        text += u"%1 (%2): %3\n"_s.arg(
            process->id(), process->state(),
            oneLine(process->origin().redactor.redact(process->line()), longestListedCommand));
    }
    return text.isEmpty() ? u"There are no background processes."_s : text;
}

Task<ToolResult> listProcesses(ProcessCall call)
{
    co_return ToolResult{listingOf(*call.table, call.context)};
}

/// Waits a little for news, which spares the model a string of empty polls.
Task<ToolResult> pollProcess(ProcessCall call)
{
    Process &process = *call.process;
    if (!process.hasNews()) {
        Wait wait(std::chrono::milliseconds(call.arguments.integer("timeout"_L1, usualPollMs)));
        wait.endOn(&process, &Process::batch);
        wait.endOn(&process, &Process::changed);
        const std::stop_callback endOnStop(call.context.stop, [&wait] { wait.end(); });
        co_await wait.future();
    }
    ToolResult report = process.takeReport();
    report.isError = false; // The poll worked, whatever became of the process.
    co_return report;
}

Task<ToolResult> readProcessLog(ProcessCall call)
{
    const PageRequest request{.subject = u"The log"_s,
                              .skippedLines = call.arguments.integer("offset"_L1, 0),
                              .lines = call.arguments.integer("limit"_L1, PageRequest::usualLines),
                              .firstOffset = 0,
                              .redactor = call.context.redactor,
                              .stop = call.context.stop};
    return runBlocking([request, saved = call.process->command().saved(),
                        kept = call.process->output().text().toUtf8()]() -> Result<ToolResult> {
        QFile file(saved.path);
        QBuffer buffer;
        buffer.setData(kept);
        QIODevice &source = saved.path.isEmpty() ? static_cast<QIODevice &>(buffer) : file;
        if (!source.open(QIODevice::ReadOnly))
            return refusal(u"Cannot read %1: %2."_s.arg(saved.path, source.errorString()));
        return readPage(source, request).transform([&](const QString &page) {
            if (!saved.shortfall.isEmpty())
                return ToolResult{withNote(page, u"The log is incomplete: %1."_s.arg(saved.shortfall))};
            return ToolResult{page.isEmpty() ? u"[No output.]"_s : page};
        });
    });
}

Task<ToolResult> writeToProcess(ProcessCall call)
{
    const QByteArray data = call.arguments.text("data"_L1).toUtf8();
    const Result<> written = call.process->command().write(data, call.arguments.flag("eof"_L1));
    co_return written ? ToolResult{u"Sent %1 bytes. Poll to see the answer."_s.arg(data.size())}
                      : errorResult(written.error());
}

Task<ToolResult> killProcess(ProcessCall call)
{
    call.process->command().kill();
    co_await call.process->command().finish(call.context.stop, killPatience);
    ToolResult report = call.process->takeReport();
    report.isError = call.process->isRunning();
    co_return report;
}

Task<ToolResult> removeProcess(ProcessCall call)
{
    if (call.process->isRunning() && call.arguments.text("action"_L1) == "clear"_L1)
        co_return ToolResult{.text = u"It is still running. Use kill first, or use remove."_s,
                             .isError = true};
    call.table->remove(call.process->id());
    co_return ToolResult{u"Removed %1."_s.arg(call.process->id())};
}

struct ProcessAction
{
    QLatin1StringView name;
    Task<ToolResult> (*run)(ProcessCall);
};

constexpr std::array processActions{
    ProcessAction{"list"_L1, listProcesses},  ProcessAction{"poll"_L1, pollProcess},
    ProcessAction{"log"_L1, readProcessLog},  ProcessAction{"write"_L1, writeToProcess},
    ProcessAction{"kill"_L1, killProcess},    ProcessAction{"clear"_L1, removeProcess},
    ProcessAction{"remove"_L1, removeProcess}};

Result<PreparedCall> prepareProcessCall(ProcessTable *table, const Arguments &arguments,
                                        const ToolContext &context)
{
    const QString action = arguments.text("action"_L1);
    ProcessCall call{.table = table, .arguments = arguments, .context = context};
    PreparedCall prepared{.summary = action};
    if (action != "list"_L1) {
        const auto own = processesOf(*table, context);
        const auto found = std::ranges::find(own, arguments.text("sessionId"_L1), &Process::id);
        if (found == own.end()) {
            return failure(ErrorCode::NotFound,
                           u"\"sessionId\" must be the id of one of your background processes.\n"_s
                               + listingOf(*table, context));
        }
        call.process = *found;
        prepared.confinement = call.process->confinement();
        prepared.summary += u' ' + call.process->id();
    }
    if (action == "write"_L1) {
        if (arguments.text("data"_L1).isEmpty() && !arguments.flag("eof"_L1))
            return refusal(uR"("data" is missing. Give the text to type, with \n for Enter.)"_s);
        prepared.effects += WritesToProcess{call.process->line(), arguments.text("data"_L1)};
    }
    prepared.run =
        std::bind_front(std::ranges::find(processActions, action, &ProcessAction::name)->run, call);
    return prepared;
}

} // namespace

Builtin processTool(ProcessTable &processes)
{
    using enum Parameter::Type;
    QStringList actions;
    std::ranges::transform(processActions, std::back_inserter(actions), &ProcessAction::name);
    return {.name = u"process"_s,
            .description = u"List, read or stop the background commands that exec left running."_s,
            .parameters =
                {{.name = u"action"_s,
                  .description = u"poll: new output. log: all output. write: type into it. "
                                 "clear: forget an ended one. remove: kill and forget"_s,
                  .required = true,
                  .choices = actions},
                 {.name = u"sessionId"_s,
                  .description = u"The id that exec gave. Not needed for list"_s,
                  .aliases = {u"processId"_s, u"id"_s}},
                 {u"data"_s, Text, u"For write: the text, with \\n for Enter"_s},
                 {u"eof"_s, Boolean, u"For write: end the input afterwards"_s},
                 {u"offset"_s, Integer, u"For log: lines to skip"_s},
                 {.name = u"limit"_s, .type = Integer, .description = u"For log: most lines"_s, .minimum = 1},
                 {.name = u"timeout"_s,
                  .type = Integer,
                  .description = u"For poll: milliseconds to wait for output"_s,
                  .maximum = 600'000}},
            .example = uR"({"action": "poll", "sessionId": "3f2a9c1e"})"_s,
            .prepare = std::bind_front(prepareProcessCall, &processes)};
}

} // namespace wheelhouse
