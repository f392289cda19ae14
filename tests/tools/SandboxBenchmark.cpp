#include "core/gate/Confiner.h"
#include "core/tools/ProcessTable.h"
#include "core/tools/Toolbox.h"
#include "tests/support/Timing.h"

#include <QTemporaryDir>

#include <cstdio>

using namespace wheelhouse;
using namespace wheelhouse::testing;

namespace {

constexpr int rounds = 201;

Task<ToolResult> runTrue(const Toolbox *toolbox, Confiner *confiner, Seat seat, bool onlyReads)
{
    const Result<PreparedCall> call =
        toolbox->prepare(u"exec"_s, uR"({"command": "true"})"_s, {.workspace = seat.workspace});
    const Result<Confinement> confinement = co_await confiner->confine(seat, call->effects, onlyReads);
    if (!confinement)
        co_return ToolResult{.text = confinement.error().message, .isError = true};
    co_return co_await call->runIn(*confinement);
}

} // namespace

/// Prints how long `exec` takes to run `true` confined, beside bubblewrap alone.
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const Locations locations{folder.filePath(u"wheelhouse.json"_s), folder.filePath(u"state"_s)};
    const Config config(locations);
    const AgentSettings agent = config.settings()->agents.first();
    QDir().mkpath(agent.workspace);
    ProcessTable processes(locations.outputDir());
    const Toolbox toolbox(processes);
    Confiner confiner(config);
    if (const QString problem = QCoro::waitFor(confiner.explain(agent)).problem; !problem.isEmpty()) {
        std::printf("SKIP: %s\n", qPrintable(problem));
        return 0;
    }

    const auto measure = [&](bool inSandbox, bool onlyReads) {
        const Seat seat{agent, QDir(agent.workspace).canonicalPath(), inSandbox};
        return medianMicroseconds(rounds, [&] {
            if (const ToolResult result = QCoro::waitFor(runTrue(&toolbox, &confiner, seat, onlyReads));
                result.isError)
                qFatal("%s", qPrintable(result.text));
        });
    };
    const double bare = medianMicroseconds(rounds, [] {
        runBare("bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true"_ba.split(' '));
    });
    const double sandboxed = measure(true, false);
    std::printf("%8.0f us  bare bubblewrap\n", bare);
    std::printf("%8.0f us  exec in the sandbox\n", sandboxed);
    std::printf("%8.0f us  exec of a read-only command\n", measure(false, true));
    std::printf("%8.0f us  exec on this computer\n", measure(false, false));
    std::printf("sandboxed true / bare bubblewrap = %.2f (target: under 1.5)\n", sandboxed / bare);
}
