#include "core/tools/files/Commit.h"

#include "core/base/Ids.h"
#include "core/tools/Refusal.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>

namespace wheelhouse {
namespace {

bool writeFully(int file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(file, bytes.data(), bytes.size()));
        if (written < 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

/// Access control lists and labels are extended attributes. Those that we may not set are lost.
void copyAttributes(int from, int to)
{
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    names.resize(std::max<qsizetype>(0, ::flistxattr(from, names.data(), names.size())));
    for (const QByteArray &name : names.split('\0')) {
        if (const ssize_t size = ::fgetxattr(from, name.constData(), value.data(), value.size()); size >= 0)
            ::fsetxattr(to, name.constData(), value.constData(), size, 0);
    }
}

/// One file's change, made ready beside the file so that a rename is all that is left.
class StagedFile
{
public:
    StagedFile(FileChange change, Descriptor folder)
        : m_change(std::move(change))
        , m_folder(std::move(folder))
    {}
    ~StagedFile() { ::unlinkat(m_folder.get(), m_temporary.constData(), 0); }
    Q_DISABLE_COPY_MOVE(StagedFile)

    Result<> stage() const { return outcome(!m_change.after || writeTemporary()); }

    Result<> place() const
    {
        const int folder = m_folder.get();
        const QByteArray name = m_change.path.name();
        return outcome(m_change.after
                           ? ::renameat(folder, m_temporary.constData(), folder, name.constData()) == 0
                           : ::unlinkat(folder, name.constData(), 0) == 0);
    }

    Result<> takeBack()
    {
        std::swap(m_change.before, m_change.after);
        return stage().and_then([this] { return place(); });
    }

private:
    Result<> outcome(bool succeeded) const
    {
        return succeeded ? Result<>() : systemRefusal("write"_L1, m_change.path.shown(), errno);
    }

    bool writeTemporary() const
    {
        const std::optional<struct stat> &original = m_change.original;
        const Descriptor file(::openat(m_folder.get(), m_temporary.constData(),
                                       O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                       original ? S_IRUSR | S_IWUSR : DEFFILEMODE));
        if (!file || !writeFully(file.get(), *m_change.after))
            return false;
        if (!original)
            return true;

        // Only root may give a file away, but a member of its group may keep that.
        if (::fchown(file.get(), original->st_uid, original->st_gid) != 0)
            std::ignore = ::fchown(file.get(), -1, original->st_gid);
        if (const Result<Descriptor> old = m_change.path.openFile(O_RDONLY))
            copyAttributes(old->get(), file.get());
        ::fchmod(file.get(), original->st_mode & ACCESSPERMS); // FAT has no modes to keep.
        return ::fdatasync(file.get()) == 0;
    }

    FileChange m_change;
    Descriptor m_folder;
    QByteArray m_temporary = ".wheelhouse-" + newId().toLatin1();
};

Result<> appendInPlace(const FileChange &change)
{
    const Result<Descriptor> file = change.path.openFile(O_WRONLY | O_APPEND);
    if (!file)
        return failure(file);
    const off_t size = ::lseek(file->get(), 0, SEEK_END);
    if (writeFully(file->get(), QByteArrayView(*change.after).sliced(change.before->size())))
        return {};
    const int code = errno;
    std::ignore = ::ftruncate(file->get(), size);
    return systemRefusal("write"_L1, change.path.shown(), code);
}

Result<> replaceFiles(const ChangeSet &changes, QStringList &createdFolders)
{
    std::deque<StagedFile> staged;
    for (const FileChange &change : changes.files()) {
        if (change.before == change.after)
            continue;
        Result<Descriptor> folder = change.path.openParent(&createdFolders);
        if (!folder)
            return failure(folder);
        if (const Result<> ready = staged.emplace_back(change, std::move(*folder)).stage(); !ready)
            return ready;
    }
    for (auto next = staged.begin(); next != staged.end(); ++next) {
        Result<> placed = next->place();
        if (placed)
            continue;
        while (next != staged.begin()) {
            if (const Result<> restored = (--next)->takeBack(); !restored)
                placed.error().message +=
                    " An earlier change could not be taken back. "_L1 + restored.error().message;
        }
        return placed;
    }
    return {};
}

} // namespace

Result<> commitChanges(const ChangeSet &changes)
{
    // A file with a second name is replaced instead, since that name was not judged.
    const FileChange &first = changes.files().front();
    if (changes.files().size() == 1 && first.appends && first.original && first.original->st_nlink == 1)
        return appendInPlace(first);

    QStringList createdFolders;
    const Result<> replaced = replaceFiles(changes, createdFolders);
    while (!replaced && !createdFolders.isEmpty()) {
        const JudgedPath folder(createdFolders.takeLast(), {});
        if (const Result<Descriptor> parent = folder.openParent())
            ::unlinkat(parent->get(), folder.name().constData(), AT_REMOVEDIR);
    }
    return replaced;
}

} // namespace wheelhouse
