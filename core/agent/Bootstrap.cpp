#include "core/agent/Bootstrap.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QTextStream>

namespace wheelhouse {
namespace {

constexpr qint64 largestBootstrapBytes = 16 << 20;
constexpr qsizetype smallestUsefulPart = 200;
constexpr qsizetype userFileCap = 4'000;

/// Keeps the start, where the rules are, and the end, where the newest notes are.
QString withinCap(const QString &text, qsizetype cap)
{
    if (text.size() <= cap)
        return text;
    const QString gap = u"\n[The middle of this file is left out. Read the file for all of it.]\n"_s;
    const qsizetype room = std::max<qsizetype>(cap - gap.size(), 0);
    return u"%1%2%3"_s.arg(textHead(text, room * 3 / 4), gap, textTail(text, room / 4));
}

/// Empty if there is nothing to tell the model.
QString bootstrapText(const QString &path)
{
    if (linksOutOfFolder(path))
        return u"[This file is a link that leads out of its folder, so it is not loaded by itself.]"_s;

    const Result<QByteArray> bytes = readFile(path, largestBootstrapBytes);
    if (!bytes)
        return bytes.error().code == ErrorCode::NotFound ? QString() : u'[' + bytes.error().message + u']';
    return QTextStream(*bytes).readAll().replace("\r\n"_L1, "\n"_L1).trimmed();
}

} // namespace

bool hasBootstrapFiles(const QString &folder)
{
    return std::ranges::any_of(bootstrapFileNames, [&](QLatin1StringView name) {
        const QFileInfo file(bootstrapPath(folder, name));
        return file.exists() || file.isSymLink();
    });
}

bool linksOutOfFolder(const QString &path)
{
    const QFileInfo file(path);
    return file.isSymLink() && !file.canonicalFilePath().startsWith(file.dir().canonicalPath() + u'/');
}

Result<> prepareWorkspace(const QString &folder)
{
    if (hasBootstrapFiles(folder))
        return {};

    for (const QLatin1StringView name : bootstrapFileNames) {
        const Result<> written =
            readFile(u":/workspace/"_s + name, largestBootstrapBytes).and_then([&](const QByteArray &text) {
                return writeFile(folder + u'/' + name, text);
            });
        if (!written)
            return written;
    }
    return {};
}

QString bootstrapPath(const QString &folder, const QString &name)
{
    const QDir directory(folder);
    if (directory.exists(name))
        return directory.filePath(name);
    // Name filters ignore letter case.
    return directory.filePath(directory.entryList({name}, QDir::Files).value(0, name));
}

QList<BootstrapFile> loadBootstrapFiles(const AgentSettings &agent, const QString &projectFolder)
{
    QList<BootstrapFile> files;
    qsizetype room = agent.bootstrapTotalMaxChars;
    const auto load = [&](const QString &folder, QLatin1StringView name) {
        const QString path = bootstrapPath(folder, name);
        const QString text = bootstrapText(path);
        if (text.isEmpty() || room < std::min(text.size(), smallestUsefulPart))
            return;
        const qsizetype cap =
            std::min({agent.bootstrapMaxChars, room, name == "USER.md"_L1 ? userFileCap : room});
        files.append({path, withinCap(text, cap), text.size()});
        room = std::max<qsizetype>(room - files.last().text.size(), 0);
    };

    for (const QLatin1StringView name : bootstrapFileNames)
        load(agent.workspace, name);
    if (!projectFolder.isEmpty() && QDir(projectFolder) != QDir(agent.workspace))
        load(projectFolder, bootstrapFileNames.front());
    return files;
}

} // namespace wheelhouse
