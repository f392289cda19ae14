#include "tests/policy/PolicyRig.h"

#include "core/base/Files.h"
#include "core/policy/Disk.h"

namespace wheelhouse::testing {
namespace {

QByteArray dataFile(const QString &name)
{
    return readFile(QStringLiteral(WHEELHOUSE_SOURCE_DIR "/tests/policy/") + name, 1 << 20).value();
}

} // namespace

PolicyRig::PolicyRig()
{
    write(u"notes.txt"_s);
    write(u"src/main.cpp"_s);
    scratch.write(u"outside/secret.txt"_s, "secret");
    scratch.write(u"state/secrets.json"_s, "{}");
    scratch.write(u"config/wheelhouse/wheelhouse.json"_s, "{}");
}

void PolicyRig::useSampleRules()
{
    const QJsonObject rules = sampleCases().value("rules"_L1).toObject();
    for (const Decision decision : {Decision::Allow, Decision::Ask, Decision::Deny})
        addRules(toStringList(rules[nameOf(decision)]), decision);
}

QString PolicyRig::write(const QString &name, const QByteArray &bytes) const
{
    return scratch.write("state/workspace/"_L1 + name, bytes);
}

void PolicyRig::link(const QString &name, const QString &target) const
{
    QVERIFY(QFile::link(target, workspace + u'/' + name));
}

PolicyRequest PolicyRig::request(const QString &tool, const QList<Effect> &effects) const
{
    return {tool, workspace, effects, locations.outputDir() + "/main"_L1};
}

PolicyRequest PolicyRig::running(const QString &line) const
{
    return request(u"exec"_s, {RunsCommand{line, workspace}});
}

Verdict PolicyRig::touch(const QString &path, TouchesPath::Access access) const
{
    const QString spelling = absolutePath(path, workspace);
    const QString tool = access == TouchesPath::Access::Write ? u"write_file"_s : u"read_file"_s;
    return policy().decide(request(tool, {TouchesPath{followPath(spelling), access, spelling}}));
}

void PolicyRig::addRules(const QStringList &patterns, Decision decision)
{
    for (const QString &pattern : patterns)
        settings.commands += {pattern, decision, u"permissions.commands"_s};
}

QJsonObject sampleCases()
{
    return json(dataFile(u"commands.json"_s));
}

void addLineColumns()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<Decision>("expected");
}

void addLineRows(const QString &name)
{
    Decision expected = Decision::Allow;
    for (QString line :
         QString::fromUtf8(dataFile(u"lines/%1.txt"_s.arg(name))).split(u'\n', Qt::SkipEmptyParts)) {
        if (const auto heading = fromName<Decision>(line.mid(1, line.size() - 2));
            heading && line.startsWith(u'['))
            expected = *heading;
        else
            QTest::newRow(qUtf8Printable(line)) << line.replace(u'⏎', u'\n') << expected;
    }
}

QStringList patternsOf(const QList<Grant> &grants)
{
    QStringList patterns;
    for (const Grant &grant : grants)
        patterns += grant.pattern;
    return patterns;
}

} // namespace wheelhouse::testing
