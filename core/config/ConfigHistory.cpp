#include "core/config/ConfigHistory.h"

#include "core/base/Files.h"
#include "core/base/Ids.h"
#include "core/base/Json.h"

#include <QDir>

#include <algorithm>

namespace wheelhouse {
namespace {

constexpr qint64 maxVersionBytes = 16 * 1024 * 1024;
constexpr qsizetype hashLengthInId = 12;

} // namespace

ConfigHistory::ConfigHistory(QString folder)
    : m_folder(std::move(folder))
{}

QList<ConfigHistory::Version> ConfigHistory::versions() const
{
    QList<Version> found;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files))
        found.append({file.baseName(), file.baseName().section(u'-', 0, 0).toLongLong()});
    std::ranges::sort(found, std::greater(), &Version::replacedAtMs);
    return found;
}

Result<FileTexts> ConfigHistory::read(const QString &id) const
{
    if (std::ranges::count(versions(), id, &Version::id) == 0)
        return failure(ErrorCode::NotFound, Tr::tr("The config's history has no version \"%1\".").arg(id));
    const Result<QByteArray> text = readFile(pathOf(id), maxVersionBytes);
    const Result<QJsonObject> files = text ? parseJsonObject(*text) : failure(text);
    if (!files)
        return failure(files);
    FileTexts texts;
    for (auto file = files->begin(); file != files->end(); ++file)
        texts.insert(file.key(), QByteArray::fromBase64(file->toString().toLatin1()));
    return texts;
}

bool ConfigHistory::mentions(const QByteArray &text) const
{
    return std::ranges::any_of(versions(), [&](const Version &version) {
        return anyContains(read(version.id).value_or(FileTexts()), text);
    });
}

QList<FileTexts> ConfigHistory::add(const FileTexts &texts, const QString &hash)
{
    const QList<Version> earlier = versions();
    const Version newest = earlier.value(0);
    const QString ending = u'-' + hash.left(hashLengthInId);
    if (newest.id.endsWith(ending))
        return {};

    QJsonObject files;
    for (const auto &[path, text] : texts.asKeyValueRange())
        files.insert(path, QString::fromLatin1(text.toBase64()));
    // The order must hold even if the clock is set back.
    const QString id = QString::number(std::max(nowMs(), newest.replacedAtMs + 1)) + ending;
    if (const Result<> written = writeFile(pathOf(id), toJsonText(files), FileAccess::OwnerOnly); !written) {
        qWarning("%s", qPrintable(written.error().message));
        return {};
    }

    QList<FileTexts> dropped;
    for (const Version &version : earlier.mid(mostVersions - 1)) {
        dropped += read(version.id).value_or(FileTexts());
        QFile::remove(pathOf(version.id));
    }
    return dropped;
}

QString ConfigHistory::pathOf(const QString &id) const
{
    return m_folder + u'/' + id + ".json"_L1;
}

} // namespace wheelhouse
