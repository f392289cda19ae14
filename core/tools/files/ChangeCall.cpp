#include "core/tools/files/ChangeCall.h"

#include "core/base/Text.h"
#include "core/tools/Builtin.h"
#include "core/tools/files/Commit.h"
#include "core/tools/files/UnifiedDiff.h"

#include <mutex>

namespace wheelhouse {
namespace {

constexpr qsizetype longestDiff = 100'000;

qsizetype countMasks(const std::optional<QByteArray> &bytes)
{
    return bytes ? bytes->count(QByteArrayView(Redactor::mask.data(), Redactor::mask.size())) : 0;
}

/// The model reads a file with its secrets masked, and may send all of that text back.
bool masksSecret(const FileChange &file, const Redactor &redactor)
{
    return file.before && countMasks(file.after) > countMasks(file.before)
           && redactor.holdsSecret(QString::fromUtf8(*file.before));
}

Result<ChangeSet> planChanges(const ChangePlanner &planner, const Redactor &redactor)
{
    ChangeSet changes;
    if (const Result<> planned = planner(changes); !planned)
        return failure(planned);
    for (const FileChange &file : changes.files()) {
        if (const Result<> fits = checkEditable(file.path, file.after.value_or(QByteArray())); !fits)
            return failure(fits);
        if (masksSecret(file, redactor)) {
            return refusal(
                u"%1 holds a secret that you see as \"%2\", and writing that text would destroy it. "
                "Use edit_file on the text around it."_s.arg(file.path.shown(), Redactor::mask));
        }
    }
    return changes;
}

QString boundedDiff(const QString &diff)
{
    const QStringView head = textHead(diff, longestDiff);
    if (head.size() == diff.size())
        return diff;
    return u"%1%2\\ %3 more characters are not shown\n"_s.arg(head, head.endsWith(u'\n') ? ""_L1 : "\n"_L1,
                                                              QString::number(diff.size() - head.size()));
}

QString sentenceOn(const FileChange &file, const UnifiedDiff &diff)
{
    if (file.before == file.after)
        return u"%1 is unchanged."_s.arg(file.path.shown());
    if (!file.after)
        return u"Deleted %1."_s.arg(file.path.shown());
    return u"%1 %2 (lines: +%3 -%4)."_s.arg(file.before ? "Changed"_L1 : "Created"_L1, file.path.shown(),
                                            QString::number(diff.added), QString::number(diff.removed));
}

QString diffOf(const FileChange &file, const UnifiedDiff &diff)
{
    if (file.before == file.after)
        return {};
    const QString name = QString(file.path.shown()).replace(u'\n', "\\n"_L1);
    const auto side = [&name](bool exists, QLatin1StringView prefix) {
        return exists ? (name.startsWith(u'/') ? name : prefix + name) : u"/dev/null"_s;
    };
    return u"--- %1\n+++ %2\n%3"_s.arg(
        side(file.before.has_value(), "a/"_L1), side(file.after.has_value(), "b/"_L1),
        diff.hunks.contains('\0') ? u"\\ Binary content is not shown\n"_s : QString::fromUtf8(diff.hunks));
}

ToolResult reportChanges(const ChangeSet &changes, const Redactor &redactor)
{
    QStringList sentences;
    QString text;
    qint64 added = 0;
    qint64 removed = 0;
    for (const FileChange &file : changes.files()) {
        const UnifiedDiff diff =
            unifiedDiff(file.before.value_or(QByteArray()), file.after.value_or(QByteArray()));
        sentences += sentenceOn(file, diff);
        text += diffOf(file, diff);
        added += diff.added;
        removed += diff.removed;
    }
    return {sentences.join(u'\n'),
            {{u"path"_s, changes.files().front().path.resolved()},
             {u"diff"_s, boundedDiff(redactor.redact(text))},
             {u"added"_s, added},
             {u"removed"_s, removed}}};
}

Result<ToolResult> makeChanges(const ChangePlanner &planner, const Redactor &redactor,
                               const std::stop_token &stop)
{
    // Sessions run in parallel, and two that edit one file must not both start from its old bytes.
    static std::mutex writing;
    std::unique_lock lock(writing);
    const Result<ChangeSet> changes = planChanges(planner, redactor);
    if (!changes)
        return failure(changes);
    if (stop.stop_requested())
        return refusal(u"Stopped. Nothing was changed."_s);
    if (const Result<> committed = commitChanges(*changes); !committed)
        return failure(committed);
    lock.unlock();
    return reportChanges(*changes, redactor);
}

} // namespace

PreparedCall changeCall(const QList<JudgedPath> &paths, const ChangePlanner &planner,
                        const ToolContext &context)
{
    PreparedCall call;
    QStringList names;
    for (const JudgedPath &path : paths) {
        if (const Effect effect = path.effect(TouchesPath::Access::Write); !call.effects.contains(effect)) {
            call.effects += effect;
            names += path.shown();
        }
    }
    call.summary = names.join(", "_L1);
    call.preview = [planner, redactor = context.redactor] {
        return planChanges(planner, redactor).transform([&](const ChangeSet &changes) {
            return reportChanges(changes, redactor).details.value("diff"_L1).toString();
        });
    };
    call.run = std::bind_front(runBlocking, [planner, redactor = context.redactor, stop = context.stop] {
        return makeChanges(planner, redactor, stop);
    });
    return call;
}

QString adviceOnMask(const QByteArray &wanted)
{
    if (countMasks(wanted) == 0)
        return {};
    return u" \"%1\" stands for a secret and is not in the file: match only the text around it."_s.arg(
        Redactor::mask);
}

} // namespace wheelhouse
