#include "tests/extensions/clawhub/LocalHub.h"

#include <QStandardPaths>

namespace wheelhouse::testing {
namespace {

QString clawhubProgram()
{
    return QString::fromUtf8(WHEELHOUSE_SOURCE_DIR "/node_modules/clawhub/dist/cli.js");
}

} // namespace

bool LocalHub::isAvailable()
{
    return !QStandardPaths::findExecutable(u"node"_s).isEmpty() && QFile::exists(clawhubProgram());
}

LocalHub::LocalHub()
{
    const QString script = QString::fromUtf8(WHEELHOUSE_SOURCE_DIR "/tests/extensions/clawhub/registry.mjs");
    if (const Result<> started = m_server.start(u"node"_s, {script}); !started)
        qFatal("%s", qPrintable(started.error().message));
    qputenv("CLAWHUB_REGISTRY", origin().toUtf8());
    qputenv("CLAWHUB_SITE", origin().toUtf8());
    qputenv("CLAWHUB_CONFIG_PATH", QFile::encodeName(rig.files.path(u"login.json"_s)));
    qputenv("CLAWHUB_DISABLE_TELEMETRY", "1");
    logInTo(origin());
    rig.connectLink();
}

LocalHub::~LocalHub()
{
    for (const char *name : {"CLAWHUB_REGISTRY", "CLAWHUB_SITE", "CLAWHUB_CONFIG_PATH"})
        qunsetenv(name);
}

void LocalHub::logInTo(const QString &registry) const
{
    rig.files.write(u"login.json"_s, toJsonText(QJsonObject{{u"registry"_s, registry},
                                                            {u"token"_s, u"a-hub-token-for-the-tests"_s}}));
}

QJsonValue LocalHub::release(const QString &slug, const QString &version, const QJsonObject &extra)
{
    const QString folder = "draft/"_L1 + slug;
    rig.files.write(folder + "/SKILL.md"_L1,
                    "---\ndescription: What it is for\n---\nVersion " + version.toUtf8());
    const QJsonObject params{
        {u"path"_s, rig.files.path(folder)}, {u"version"_s, version}, {u"force"_s, true}};
    return rig.must(u"skills.publish"_s, merged(params, extra));
}

QStringList LocalHub::requests()
{
    QStringList lines;
    const QJsonValue found = rig.must(u"skills.search"_s, {{u"query"_s, u"@requests"_s}});
    for (const QJsonValue row : found[u"results"].toArray())
        lines.append(row[u"summary"].toString());
    return lines;
}

Ran LocalHub::clawhub(const QStringList &arguments) const
{
    QProcess process;
    process.start(u"node"_s,
                  QStringList{clawhubProgram(), u"--no-input"_s, u"--workdir"_s, rig.files.path(u"work"_s)}
                      + arguments);
    return collect(process);
}

} // namespace wheelhouse::testing
