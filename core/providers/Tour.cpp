#include "core/providers/Tour.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QCoroTimer>

namespace wheelhouse {

namespace {

using namespace std::chrono_literals;

// Quick, yet slow enough to show that replies stream.
constexpr qsizetype charactersPerFrame = 24;
constexpr auto frameTime = 16ms;

constexpr auto tourCommand = "wc -l checklist.md && uname -sm"_L1;

Message saying(const QString &text)
{
    return {.role = Role::Assistant, .text = text};
}

Message calling(const QString &text, const QString &tool, const QJsonObject &arguments)
{
    return {.role = Role::Assistant,
            .text = text,
            .toolCalls = {{"tour_"_L1 + tool, tool, QString::fromUtf8(toJsonText(arguments))}},
            .stopReason = StopReason::ToolUse};
}

/// The tool calls of the tour, in order.
QList<Message> tourSteps()
{
    const QString file = u"checklist.md"_s;
    const QString task = Tr::tr("Watch an agent edit a file");
    const QString checklist = u"# %1\n\n- [x] %2\n- [ ] %3\n- [ ] %4\n"_s.arg(
        Tr::tr("First steps"), Tr::tr("Open Wheelhouse"), task, Tr::tr("Set up a model"));
    return {
        calling(Tr::tr("## Welcome to Wheelhouse\n\n"
                       "**This tour is a fixed script, not an AI model**, and it uses no network. The tools "
                       "that it calls are the real ones, at work in a scratch folder.\n\n"
                       "Inside its own folder an agent works without asking. First I will write a file."),
                u"write_file"_s, {{u"path"_s, file}, {u"content"_s, checklist}}),
        calling(Tr::tr("Each call gets a card here and a line in **Logs**. Now a look at the folder."),
                u"list_dir"_s, {{u"path"_s, u"."_s}}),
        calling(Tr::tr("An edit shows as a diff, so you see exactly what changed."), u"edit_file"_s,
                {{u"path"_s, file}, {u"oldText"_s, "[ ] "_L1 + task}, {u"newText"_s, "[x] "_L1 + task}}),
        calling(
            Tr::tr("A command that could do harm waits for you. This one only counts lines and names your "
                   "system, but I will ask anyway so that you can try it. **Allow it or deny it**: the tour "
                   "goes on either way."),
            u"exec"_s, {{u"command"_s, tourCommand}, {u"ask"_s, u"always"_s}}),
    };
}

Message tourEnding(const Message &commandResult)
{
    const QString reaction =
        commandResult.isError
            ? Tr::tr("The command **did not go through**, and its card says why. When you deny a command it "
                     "never starts, and the agent is told so.")
            : Tr::tr("You **allowed** it, so exactly that line ran. Its output is on the card.");
    return saying(
        reaction + "\n\n"_L1
        + Tr::tr("### What an agent may do\n\n"
                 "| Action | By default |\n"
                 "|---|---|\n"
                 "| Read and edit files in its folder | Runs |\n"
                 "| Read-only commands there, such as `ls` | Runs |\n"
                 "| Any other command | Asks you |\n"
                 "| Files outside its folder | Asks you |\n\n"
                 "The same agents answer in a terminal:")
        + "\n\n```bash\nwheelhouse agent -m \"%1\"\n```\n\n"_L1.arg(Tr::tr("What is in this folder?"))
        + Tr::tr("That is the end of the script. To talk to a real agent, **set up a model**."));
}

Message nextTourReply(const QList<Message> &history)
{
    if (std::ranges::count(history, Role::User, &Message::role) > 1) {
        return saying(
            Tr::tr("This tour is a fixed script, so I cannot read or answer your message. **Set up a "
                   "model** and start a new session to talk to a real agent."));
    }
    QList<Message> results = history;
    results.removeIf([](const Message &message) { return message.role != Role::ToolResult; });
    const QList<Message> steps = tourSteps();
    if (results.size() >= steps.size())
        return tourEnding(results.last());
    if (!results.isEmpty() && results.last().isError) {
        return saying(
            Tr::tr("That call did not go through, and its card says why. The script needs it, so the "
                   "tour ends here. To talk to a real agent, **set up a model**."));
    }
    return steps[results.size()];
}

} // namespace

Task<Message> playTour(QList<Message> history, Models::DeltaSink onDelta, std::stop_token stop)
{
    const Message reply = nextTourReply(history);
    for (qsizetype shown = 0; shown < reply.text.size();) {
        co_await QCoro::sleepFor(frameTime);
        if (stop.stop_requested()) {
            co_return Message{
                .role = Role::Assistant, .text = reply.text.first(shown), .stopReason = StopReason::Aborted};
        }
        const QStringView piece = textHead(QStringView(reply.text).sliced(shown), charactersPerFrame);
        shown += piece.size();
        if (onDelta)
            onDelta({.text = piece.toString()});
    }
    co_return reply;
}

} // namespace wheelhouse
