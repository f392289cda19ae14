#include "core/base/Text.h"
#include "core/tools/Builtin.h"
#include "core/tools/JudgedPath.h"
#include "core/tools/Page.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <climits>
#include <set>

namespace wheelhouse {
namespace {

constexpr int usualEntries = 500;
constexpr qsizetype longestListing = 50'000;

struct Listing
{
    JudgedPath path;
    QByteArray after;
    std::size_t limit = usualEntries;
    std::stop_token stop;
};

QString describeEntry(int folder, const QByteArray &name)
{
    struct stat status{};
    ::fstatat(folder, name.constData(), &status, AT_SYMLINK_NOFOLLOW);
    QByteArray line = S_ISDIR(status.st_mode) ? name + '/' : name;
    if (S_ISLNK(status.st_mode)) {
        QByteArray target(PATH_MAX, Qt::Uninitialized);
        target.resize(
            std::max<qsizetype>(0, ::readlinkat(folder, name.constData(), target.data(), PATH_MAX)));
        line += " -> " + target;
    }
    return revealHidden(QString::fromLocal8Bit(line)).replace(u'\n', "<U+000A>"_L1);
}

Result<ToolResult> listFolder(const Listing &listing)
{
    Result<Descriptor> folder = listing.path.openFolder();
    if (!folder)
        return failure(folder);
    const std::unique_ptr<DIR, int (*)(DIR *)> entries(::fdopendir(folder->get()), ::closedir);
    if (!entries)
        return systemRefusal("list"_L1, listing.path.shown(), errno);
    const int descriptor = folder->release();

    // Keeping only the first names bounds the memory that a huge folder takes.
    std::set<QByteArray> first;
    qint64 unlisted = 0;
    while (const dirent *entry = ::readdir(entries.get())) {
        if (listing.stop.stop_requested())
            return refusal(u"Stopped."_s);
        const QByteArray name(entry->d_name);
        if (name == "." || name == ".." || name <= listing.after)
            continue;
        ++unlisted;
        first.insert(name);
        if (first.size() > listing.limit)
            first.erase(std::prev(first.end()));
    }

    QString text;
    for (const QByteArray &name : first) {
        text += describeEntry(descriptor, name) + u'\n';
        if (--unlisted > 0 && (name == *first.rbegin() || text.size() > longestListing)) {
            return ToolResult{
                withNote(text, u"%1 more. To list them, set after to %2."_s.arg(unlisted).arg(
                                   QString::fromUtf8(toJsonText(QString::fromLocal8Bit(name)))))};
        }
    }
    return ToolResult{text.isEmpty() ? u"[No entries.]"_s : text};
}

Result<PreparedCall> prepareListing(const Arguments &arguments, const ToolContext &context)
{
    const Listing listing{
        JudgedPath(arguments.text("path"_L1), context.workspace), arguments.text("after"_L1).toLocal8Bit(),
        static_cast<std::size_t>(arguments.integer("limit"_L1, usualEntries)), context.stop};
    return PreparedCall{.summary = listing.path.shown(),
                        .effects = {listing.path.effect(TouchesPath::Access::Read)},
                        .run = std::bind_front(runBlocking, [listing] { return listFolder(listing); })};
}

} // namespace

Builtin listDirTool()
{
    using enum Parameter::Type;
    return {.name = u"list_dir"_s,
            .description = u"List the files and folders in one folder. Folder names end with /."_s,
            .parameters = {{u"path"_s, Name, u"Relative folder, such as docs, or . for the workspace"_s},
                           {u"after"_s, Name, u"Continue a long list after this name"_s},
                           {.name = u"limit"_s, .type = Integer, .minimum = 1, .maximum = 10'000}},
            .example = uR"({"path": "src"})"_s,
            .prepare = prepareListing};
}

} // namespace wheelhouse
