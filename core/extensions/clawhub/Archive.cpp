#include "core/extensions/clawhub/Archive.h"

#include "core/base/Text.h"

#include <QDir>
#include <QScopeGuard>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace wheelhouse {
namespace {

std::unexpected<Error> refusedArchive(const QString &cause)
{
    return failure(ErrorCode::InvalidRequest,
                   Tr::tr("The archive was not unpacked. %1 Ask its author for a sound one.").arg(cause));
}

QString shownEntry(const QString &name)
{
    return oneLine(revealHidden(name), 200);
}

/// Makes only folders and regular files, in a folder that starts empty. So there is never a link to
/// follow, and a path's text tells where it leads.
class Unpacker
{
public:
    Unpacker(QString folder, UnpackOptions options)
        : m_folder(std::move(folder))
        , m_options(std::move(options))
    {
        archive_read_support_filter_gzip(m_reader.get());
        archive_read_support_format_tar(m_reader.get());
        archive_read_support_format_zip_seekable(m_reader.get());
    }

    Result<> unpack(QByteArrayView bytes)
    {
        if (archive_read_open_memory(m_reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
            return damaged();
        archive_entry *entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(m_reader.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr)
                return damaged();
            if (const Result<> placed = count(1, 0).and_then([&] { return place(entry); }); !placed)
                return placed;
        }
        return {};
    }

private:
    Result<> place(archive_entry *entry)
    {
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        const bool isFolder = archive_entry_filetype(entry) == AE_IFDIR;
        if ((!isFolder && archive_entry_filetype(entry) != AE_IFREG) || archive_entry_hardlink(entry))
            return refusedArchive(Tr::tr("“%1” is a link or a special file.").arg(shownEntry(name)));

        QStringList names = name.split(u'/', Qt::SkipEmptyParts);
        names.removeAll("."_L1);
        if (name.startsWith(u'/') || names.contains(".."_L1))
            return refusedArchive(Tr::tr("“%1” leads out of its folder.").arg(shownEntry(name)));
        if (names.size() > m_options.limits.depth)
            return refusedArchive(Tr::tr("Its folders nest more than %1 deep.").arg(m_options.limits.depth));
        if (m_options.dropsTopFolder)
            names = names.mid(1);
        if (names.isEmpty())
            return {};

        const bool isExecutable = (archive_entry_perm(entry) & S_IXUSR) != 0;
        return makeFolders(names, isFolder).and_then([&] {
            return isFolder ? Result<>() : copyTo(m_folder + u'/' + names.join(u'/'), isExecutable);
        });
    }

    Result<> makeFolders(const QStringList &names, bool includesLast)
    {
        QString path = m_folder;
        for (qsizetype index = 0; index < names.size() - (includesLast ? 0 : 1); ++index) {
            path += u'/' + names[index];
            if (m_folders.contains(path))
                continue;
            m_folders.insert(path);
            if (const Result<> counted = count(index + 1 < names.size() ? 1 : 0, 0); !counted)
                return counted;
            if (!QDir().mkdir(path))
                return failure(ErrorCode::Storage,
                               Tr::tr("Cannot make the folder %1.").arg(shownEntry(path)));
        }
        return {};
    }

    Result<> copyTo(const QString &path, bool isExecutable)
    {
        QFile file(path);
        bool isSound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        while (isSound) {
            const la_ssize_t size = archive_read_data(m_reader.get(), m_buffer.data(), m_buffer.size());
            if (size < 0)
                return damaged();
            if (size == 0)
                break;
            if (const Result<> counted = count(0, size); !counted)
                return counted;
            isSound = file.write(m_buffer.constData(), size) == size;
        }
        if (!isSound || (isExecutable && !file.setPermissions(file.permissions() | QFile::ExeOwner))) {
            return failure(ErrorCode::Storage,
                           Tr::tr("Cannot write %1: %2.").arg(shownEntry(path), file.errorString()));
        }
        return {};
    }

    /// Goes by what comes out, since the sizes that an archive states can be false.
    Result<> count(qsizetype entries, qint64 bytes)
    {
        const ArchiveLimits &limits = m_options.limits;
        m_entries += entries;
        m_bytes += bytes;
        if (m_options.stop.stop_requested())
            return failure(ErrorCode::Interrupted, Tr::tr("Stopped."));
        if (m_entries > limits.entries)
            return refusedArchive(Tr::tr("It has more than %L1 files and folders.").arg(limits.entries));
        if (m_bytes > limits.bytes) {
            return refusedArchive(
                Tr::tr("It unpacks to more than %1.").arg(QLocale().formattedDataSize(limits.bytes, 0)));
        }
        return {};
    }

    std::unexpected<Error> damaged() const
    {
        const QString cause = shownEntry(QString::fromUtf8(archive_error_string(m_reader.get())));
        return refusedArchive(Tr::tr("It is damaged, or neither ZIP nor tar (%1).").arg(cause));
    }

    std::unique_ptr<archive, int (*)(archive *)> m_reader{archive_read_new(), archive_read_free};
    QString m_folder;
    UnpackOptions m_options;
    QSet<QString> m_folders;
    QByteArray m_buffer{64 << 10, Qt::Uninitialized};
    qsizetype m_entries = 0;
    qint64 m_bytes = 0;
};

} // namespace

Result<> unpackArchive(QByteArrayView bytes, const QString &folder, const UnpackOptions &options)
{
    if (!QDir().mkpath(QFileInfo(folder).absolutePath()) || !QDir().mkdir(folder))
        return failure(ErrorCode::Storage, Tr::tr("Cannot make the folder %1.").arg(folder));

    // libarchive gives names in the encoding of the thread's locale.
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([before = ::uselocale(utf8)] { ::uselocale(before); });

    const Result<> unpacked = Unpacker(folder, options).unpack(bytes);
    if (!unpacked)
        QDir(folder).removeRecursively();
    return unpacked;
}

} // namespace wheelhouse
