#include "core/extensions/plugins/PluginSeal.h"

#include "core/base/Files.h"
#include "core/base/Ids.h"
#include "core/extensions/plugins/PluginScan.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

#include <sys/stat.h>

namespace wheelhouse {
namespace {

constexpr qsizetype mostSealedFiles = 100'000;
constexpr qint64 mostSealedBytes = qint64(2) << 30;
constexpr qint64 longestScannedScript = 8 << 20;
/// A file's time moves in ticks, so a second change within the same tick would not show.
constexpr qint64 clockTickMs = 20;

class PluginFileList
{
public:
    QMap<QString, QString> files;

    bool isTooLong() const { return files.size() + m_entered.size() > mostSealedFiles; }

    void addFolder(const QString &folder, const QString &prefix)
    {
        QStringList below;
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
             entries.hasNext() && !isTooLong();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.isFile())
                files.insert(prefix + entry.fileName(), entry.filePath());
            else if (entry.isDir() && entry.fileName() != ".git"_L1)
                below += entry.fileName();
        }
        below.sort(); // A folder that links lead to twice gets the same name each time.
        for (const QString &name : std::as_const(below)) {
            const QString real = QFileInfo(folder + u'/' + name).canonicalFilePath();
            const QString first = m_entered.value(real);
            if (!first.isEmpty()) {
                links += prefix + name + u'>' + first;
                continue;
            }
            m_entered.insert(real, prefix + name);
            addFolder(real, prefix + name + u'/');
        }
    }

    void addScript(const QString &path, const QDir &base)
    {
        static const QRegularExpression relativeImport(
            uR"(\b(?:from|import|require)\s*\(?\s*["'`](\.\.?/[^"'`\n]*)["'`])"_s);
        const QString name = base.relativeFilePath(path);
        if (files.contains(name) || isTooLong() || !QFileInfo(path).isFile())
            return;
        files.insert(name, path);
        const QString text = QString::fromUtf8(readFile(path, longestScannedScript).value_or(QByteArray()));
        for (const QRegularExpressionMatch &match : relativeImport.globalMatch(text))
            addImport(QDir::cleanPath(QFileInfo(path).canonicalPath() + u'/' + match.captured(1)), base);
    }

    QStringList links; ///< Further names of folders that are already listed.

private:
    /// Every file that the import could come to mean, so that none can be slipped in before another.
    void addImport(const QString &target, const QDir &base)
    {
        static const QRegularExpression compiledEnding(uR"(\.[cm]?js$)"_s);
        addScript(target, base);
        for (const QString &stem :
             {target, QString(target).remove(compiledEnding), QString(target + "/index"_L1)}) {
            for (const QLatin1StringView ending :
                 {".ts"_L1, ".tsx"_L1, ".mts"_L1, ".cts"_L1, ".js"_L1, ".mjs"_L1, ".cjs"_L1, ".json"_L1})
                addScript(stem + ending, base);
        }
    }

    QHash<QString, QString> m_entered;
};

std::unexpected<Error> tooLargeToSeal()
{
    return failure(
        ErrorCode::InvalidRequest,
        Tr::tr("The plugin has more than %L1 files or %2 GiB. Move what it does not need out of its folder.")
            .arg(mostSealedFiles)
            .arg(mostSealedBytes >> 30));
}

PluginFileList listCode(const FoundPlugin &found)
{
    PluginFileList list;
    for (const QString &path : found.code) {
        if (const QFileInfo info(path); info.isDir())
            list.addFolder(path, {});
        else
            list.addScript(path, QFileInfo(found.code.first()).dir());
    }
    return list;
}

Result<QString> stampOf(const QMap<QString, QString> &files, QByteArray facts)
{
    qint64 bytes = 0;
    qint64 newestMs = 0;
    for (const QString &path : files) {
        const QByteArray name = QFile::encodeName(path);
        struct stat status{};
        ::stat(name.constData(), &status);
        bytes += status.st_size;
        newestMs =
            std::max<qint64>(newestMs, (status.st_ctim.tv_sec * 1000) + (status.st_ctim.tv_nsec / 1'000'000));
        facts += name + '\0';
        for (const qint64 fact : {qint64(status.st_ino), qint64(status.st_size),
                                  qint64(status.st_ctim.tv_sec), qint64(status.st_ctim.tv_nsec)})
            facts += QByteArray::number(fact) + ' ';
    }
    if (bytes > mostSealedBytes)
        return tooLargeToSeal();
    return nowMs() - newestMs < clockTickMs ? QString() : hashText(facts);
}

} // namespace

Result<QMap<QString, QString>> filesOf(const FoundPlugin &found)
{
    const PluginFileList list = listCode(found);
    if (list.isTooLong())
        return tooLargeToSeal();
    return list.files;
}

Result<PluginSeal> sealOf(const FoundPlugin &found, const PluginSeal &known)
{
    const PluginFileList list = listCode(found);
    QByteArray facts = found.definition + list.links.join(u'\0').toUtf8() + '\0';
    const Result<QString> stamp = list.isTooLong() ? tooLargeToSeal() : stampOf(list.files, facts);
    if (!stamp)
        return failure(stamp);
    if (!stamp->isEmpty() && *stamp == known.stamp)
        return known;

    for (const auto &[name, path] : list.files.asKeyValueRange()) {
        QFile file(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
            return failure(ErrorCode::InvalidRequest, Tr::tr("Cannot read %1: %2. Check its permissions.")
                                                          .arg(displayPath(path), file.errorString()));
        }
        facts += name.toUtf8() + '\0' + hash.result();
    }
    return PluginSeal{hashText(facts), *stamp};
}

QString hashText(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace wheelhouse
