#include "tests/runtime/Rig.h"
#include "tests/support/Timing.h"

#include <QDir>

using namespace wheelhouse;
using namespace wheelhouse::testing;

namespace {

constexpr int manifestPlugins = 80;
constexpr int scriptPlugins = 20;
constexpr int skills = 2'000;
constexpr int starts = 31;
constexpr int calls = 301;

void fill(Rig &rig)
{
    for (int index = 0; index < skills; ++index) {
        rig.files.write(u"state/skills/s%1/SKILL.md"_s.arg(index),
                        u"---\nname: s%1\ndescription: Does one job.\n---\nSteps."_s.arg(index).toUtf8());
    }
    for (int index = 0; index < manifestPlugins; ++index) {
        rig.files.write(u"state/plugins/m%1/plugin.manifest.json"_s.arg(index),
                        uR"({"id": "m%1", "name": "M", "version": "1", "kind": "tool",
                             "commands": [{"name": "hello", "type": "response", "response": "hi"}]})"_s
                            .arg(index)
                            .toUtf8());
    }
    for (int index = 0; index < scriptPlugins; ++index) {
        rig.files.write(u"state/plugins/j%1.js"_s.arg(index),
                        "export default {description: 'Greets.', args: {}, execute: () => 'hi'};");
    }
    rig.configure("permissions: {tools: {'group:plugins': 'allow'}},");
    rig.connectLink();
    for (const QJsonValue plugin : rig.must(u"plugins.list"_s)[u"plugins"].toArray())
        rig.must(u"plugins.enable"_s, {{u"id"_s, plugin[u"id"]}});
    rig.closeLink();
}

std::unique_ptr<QProcess> startUntilReady(const Rig &rig)
{
    std::unique_ptr<QProcess> gateway = rig.start({u"gateway"_s});
    gateway->setReadChannel(QProcess::StandardError);
    for (QByteArray said; !said.contains("listens"); said += gateway->readAll()) {
        if (!gateway->waitForReadyRead())
            qFatal("The gateway did not start: %s", said.constData());
    }
    return gateway;
}

void startAndKill(const Rig &rig)
{
    const std::unique_ptr<QProcess> gateway = startUntilReady(rig);
    gateway->kill();
    gateway->waitForFinished();
}

qsizetype childrenOf(qint64 pid)
{
    qsizetype count = 0;
    for (const QFileInfo &thread :
         QDir(u"/proc/%1/task"_s.arg(pid)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFile children(thread.filePath() + "/children"_L1); children.open(QIODevice::ReadOnly))
            count += children.readAll().count(' ');
    }
    return count;
}

std::function<void()> requesting(RuntimeLink &link, const QString &method, const QJsonObject &params)
{
    return [&link, method, params] {
        const Reply reply = QCoro::waitFor(link.request(method, params));
        if (!reply || (*reply)[u"isError"].toBool())
            qFatal("%s", qPrintable(reply ? (*reply)[u"text"].toString() : reply.error().message));
    };
}

void measureCalls(RuntimeLink &link)
{
    const auto calling = [&link](const QString &tool, const QByteArray &arguments = "{}") {
        return requesting(link, u"tools.invoke"_s, {{u"name"_s, tool}, {u"args"_s, json(arguments)}});
    };
    const QList<double> times =
        mediansInTurn(calls, {calling(u"write_file"_s, R"({"path": "a.txt", "content": "hi"})"),
                              calling(u"read_file"_s, R"({"path": "a.txt"})"), calling(u"plugin.m0.hello"_s),
                              calling(u"j0"_s)});
    std::printf("%8.0f us  write_file, which is put on record first, as a plugin call is\n", times[0]);
    std::printf("%8.0f us  read_file, which is not\n", times[1]);
    std::printf("%8.0f us  a Workova response\n", times[2]);
    std::printf("%8.0f us  a JavaScript tool\n", times[3]);
    const double slower = std::max(times[2], times[3]);
    std::printf("warm plugin call / write_file = %.2f, / read_file = %.2f (target: at most 2)\n",
                slower / times[0], slower / times[1]);
}

} // namespace

/// Prints what many plugins and skills add to start-up, and what a plugin call costs beside a built-in one.
int main(int argc, char *argv[])
{
    const Scratch home;
    qputenv("HOME", QFile::encodeName(home.path()));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qunsetenv("XDG_CONFIG_HOME");
    const QCoreApplication application(argc, argv);
    const Rig bare;
    Rig full;
    fill(full);

    const QList<double> times =
        mediansInTurn(starts, {[&] { startAndKill(bare); }, [&] { startAndKill(full); }});
    std::printf("%8.0f us  start-up with nothing installed\n", times[0]);
    std::printf("%8.0f us  start-up with %d plugins and %d skills\n", times[1],
                manifestPlugins + scriptPlugins, skills);
    std::printf("added to start-up = %.0f%% (target: under 20%%)\n", 100 * ((times[1] / times[0]) - 1));

    full.startGateway();
    RuntimeLink link({full.locations, u"window"_s});
    requesting(link, u"health"_s, {})();
    std::printf("%8.0f us  the first look at the plugins\n",
                medianMicroseconds(1, requesting(link, u"tools.catalog"_s, {})));
    full.model.reply(u"ok"_s);
    full.turn(u"hello"_s);
    std::printf("processes after a turn = %lld (target: 0)\n", childrenOf(full.gateway->processId()));
    measureCalls(link);
}
