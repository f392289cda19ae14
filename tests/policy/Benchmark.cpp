#include "core/policy/Policy.h"
#include "tests/support/Timing.h"

#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

using namespace wheelhouse;
using namespace wheelhouse::testing;

namespace {

/// A tenth of the rules deny and a tenth ask. A third are on the programs of the measured lines.
PermissionSettings thousandRules()
{
    const QStringList forms{u"git task%1 *"_s,     u"npm run script%1"_s, u"tool%1 *"_s, u"build%1 --fast"_s,
                            u"deploy%1 check *"_s, u"lint%1"_s,           u"run%1 *"_s};
    PermissionSettings settings;
    for (const QString &pattern : {u"git status"_s, u"git diff *"_s, u"git log *"_s, u"npm test"_s})
        settings.commands += {pattern, Decision::Allow};
    for (int index = 0; settings.commands.size() < 1000; ++index) {
        const Decision decision = index % 10 == 0   ? Decision::Deny
                                  : index % 10 == 1 ? Decision::Ask
                                                    : Decision::Allow;
        settings.commands += {forms[index % forms.size()].arg(index), decision};
    }
    return settings;
}

} // namespace

/// Prints how long a decision takes with 1,000 rules, beside `sh -c true`.
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString state = QDir(folder.path()).canonicalPath();
    const QString workspace = state + "/workspace"_L1;
    QDir().mkpath(workspace + "/src"_L1);
    const Locations locations{state + "/wheelhouse.json"_L1, state};
    const PermissionSettings settings = thousandRules();
    const Policy policy(settings, {}, locations);

    const double shell = medianMicroseconds(301, [] { runBare({"/bin/sh", "-c", "true"}); });
    const QStringList lines{u"git status"_s, u"npm test 2>&1"_s, u"git log --oneline -n 20"_s,
                            u"grep -rn 'onClicked' src | head -20"_s,
                            u"cd src && git diff --stat && rm -r build"_s};
    double total = 0;
    for (const QString &line : lines) {
        const PolicyRequest request{u"exec"_s, workspace, {RunsCommand{line, workspace}}};
        const double time = medianMicroseconds(2001, [&] { policy.decide(request); });
        std::printf("%8.1f us  %-5s  %s\n", time, nameOf(policy.decide(request).decision).data(),
                    qPrintable(line));
        total += time;
    }
    std::printf("%8.1f us  making a policy with no rules\n",
                medianMicroseconds(101, [&] { Policy({}, {}, locations); }));
    std::printf("%8.1f us  making a policy with 1,000 rules\n",
                medianMicroseconds(101, [&] { Policy(settings, {}, locations); }));
    std::printf("%8.1f us  sh -c true\n", shell);
    std::printf("mean decision / sh -c true = %.3f (target: under 0.1)\n",
                total / static_cast<double>(lines.size()) / shell);
}
