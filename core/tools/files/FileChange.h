#pragma once

#include "core/tools/JudgedPath.h"

#include <sys/stat.h>

#include <deque>

namespace wheelhouse {

/// What one file holds, and what it is to hold. No bytes means no file.
struct FileChange
{
    static constexpr qsizetype mostBytes = 16 << 20;
    static constexpr qsizetype mostLines = 1'000'000;

    JudgedPath path;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
    std::optional<struct stat> original; ///< Whose mode and owner the new bytes get.
    bool appends = false; ///< `after` extends `before`, and other writers may hold the file open.
};

/// The changes of one call, worked out in memory.
class ChangeSet
{
public:
    /// Reads the file on first use, with `after` equal to `before`. The pointer stays valid.
    Result<FileChange *> open(const JudgedPath &path);

    const std::deque<FileChange> &files() const { return m_files; }

private:
    std::deque<FileChange> m_files;
};

/// Refuses bytes past the limits of FileChange.
Result<> checkEditable(const JudgedPath &path, const QByteArray &bytes);
std::unexpected<Error> tooLargeToEdit(const JudgedPath &path);

/// The bytes that an edit starts from. Refuses a missing or binary file.
Result<QByteArray> textToEdit(const FileChange &file);

} // namespace wheelhouse
