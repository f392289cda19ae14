#include "core/tools/files/FileChange.h"

#include "core/tools/Refusal.h"

#include <QFile>

#include <fcntl.h>

namespace wheelhouse {
namespace {

Result<FileChange> currentStateOf(const JudgedPath &path)
{
    if (path.isSpeltAsFolder())
        return refusal(u"The path ends with /. Give the path of a file; its folders are made for you."_s);
    const Result<Descriptor> descriptor = path.openFile(O_RDONLY);
    if (!descriptor && descriptor.error().code == ErrorCode::NotFound)
        return FileChange{path};
    if (!descriptor)
        return failure(descriptor);

    struct stat status{};
    QFile file;
    if (::fstat(descriptor->get(), &status) != 0 || !file.open(descriptor->get(), QIODevice::ReadOnly))
        return systemRefusal("read"_L1, path.shown(), errno);
    if (status.st_size > FileChange::mostBytes)
        return tooLargeToEdit(path);
    // Replacing a file needs no right to write it, so its owner's wish has to be checked here.
    if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0
        || ::access(QFile::encodeName(path.resolved()).constData(), W_OK) != 0)
        return refusal(u"%1 is read-only. Ask the user whether it may be changed."_s.arg(path.shown()));

    const QByteArray bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return refusal(u"Cannot read %1: %2."_s.arg(path.shown(), file.errorString()));
    return checkEditable(path, bytes).transform([&] { return FileChange{path, bytes, bytes, status}; });
}

} // namespace

Result<FileChange *> ChangeSet::open(const JudgedPath &path)
{
    const auto known = std::ranges::find(m_files, path.resolved(),
                                         [](const FileChange &file) { return file.path.resolved(); });
    if (known != m_files.end())
        return &*known;
    return currentStateOf(path).transform(
        [this](const FileChange &file) { return &m_files.emplace_back(file); });
}

Result<> checkEditable(const JudgedPath &path, const QByteArray &bytes)
{
    if (bytes.size() > FileChange::mostBytes || bytes.count('\n') > FileChange::mostLines)
        return tooLargeToEdit(path);
    return {};
}

std::unexpected<Error> tooLargeToEdit(const JudgedPath &path)
{
    return refusal(u"%1 is too large for this tool, which takes up to %2 MiB and %3 lines. Use exec."_s.arg(
        path.shown(), QString::number(FileChange::mostBytes >> 20), QString::number(FileChange::mostLines)));
}

Result<QByteArray> textToEdit(const FileChange &file)
{
    if (!file.after)
        return refusal(
            u"%1 does not exist. Check the path, or create it with write_file."_s.arg(file.path.shown()));
    if (file.after->contains('\0'))
        return refusal(
            u"%1 is binary or UTF-16, and this tool cannot edit it. Use exec."_s.arg(file.path.shown()));
    return *file.after;
}

} // namespace wheelhouse
