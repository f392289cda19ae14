#include "core/tools/Builtin.h"
#include "core/tools/files/ChangeCall.h"
#include "core/tools/files/Hunks.h"

#include <climits>

namespace wheelhouse {
namespace {

constexpr auto patchExample =
    R"({"file": "app.py", "patch": "@@ -1,2 +1,2 @@\n import os\n-x = 1\n+x = 2\n"})"_L1;

struct PatchStep
{
    FilePatch patch;
    JudgedPath source;
    JudgedPath target; ///< The source, unless the file moves.
};

bool changesLines(const Hunk &hunk)
{
    return std::ranges::any_of(hunk.lines, [](const HunkLine &line) { return line.sign != ' '; });
}

bool onlyAddsLines(const Hunk &hunk)
{
    return std::ranges::all_of(hunk.lines, [](const HunkLine &line) { return line.sign == '+'; });
}

/// The file's bytes after the step, or none if it deletes the file.
Result<std::optional<QByteArray>> patchedBytes(const FilePatch &patch, const FileChange &file)
{
    using enum FilePatch::Action;
    const QString &name = file.path.shown();
    if (patch.action == Add && file.after && !file.after->isEmpty())
        return refusal(u"Nothing was changed. %1 exists already: update it, or use write_file."_s.arg(name));
    if (patch.action == Delete && patch.hunks.isEmpty() && file.after)
        return std::nullopt;

    const bool startsFile = !file.after && !patch.hunks.isEmpty() && patch.hunks.first().position == 0
                            && onlyAddsLines(patch.hunks.first());
    const Result<QByteArray> bytes =
        (patch.action == Add || startsFile ? QByteArray() : textToEdit(file))
            .and_then([&](const QByteArray &old) { return applyHunks(name, old, patch.hunks); });
    if (!bytes || patch.action != Delete)
        return bytes;
    if (!QString::fromUtf8(*bytes).isEmpty())
        return refusal(
            u"Nothing was changed. %1 has more lines than the patch deletes. Read it again."_s.arg(name));
    return std::nullopt;
}

Result<> planStep(ChangeSet &changes, const PatchStep &step)
{
    const Result<FileChange *> opened = changes.open(step.source);
    const Result<FileChange *> reached = changes.open(step.target);
    if (!opened || !reached)
        return failure(opened ? reached : opened);
    FileChange &source = **opened;
    FileChange &target = **reached;

    const bool moves = &source != &target;
    if ((moves || step.patch.action == FilePatch::Action::Delete) && step.source.isSpeltAsLink())
        return refusal(
            u"Nothing was changed. %1 is a link: use exec to delete or move it."_s.arg(step.patch.path));
    if (moves && target.after)
        return refusal(
            u"Nothing was changed. %1 exists already: move to another name."_s.arg(target.path.shown()));

    return patchedBytes(step.patch, source).transform([&](const std::optional<QByteArray> &bytes) {
        source.after.reset();
        target.after = bytes;
        target.original = source.original;
    });
}

Result<> checkFilePatch(const FilePatch &patch)
{
    if (patch.path.isEmpty())
        return refusal(u"The patch names no file. Give \"file\", like this: %1"_s.arg(patchExample));
    const QString names = patch.path + patch.movedTo;
    if (names.contains(QChar::Null) || names.size() > PATH_MAX)
        return refusal(u"A file name in the patch is too long or holds a NUL character."_s);
    if (patch.action == FilePatch::Action::Update && patch.movedTo.isEmpty()
        && std::ranges::none_of(patch.hunks, changesLines)) {
        return refusal(
            u"The patch for %1 changes no line. Start removed lines with - and added lines with +."_s.arg(
                patch.path));
    }
    return {};
}

Result<PreparedCall> preparePatch(const Arguments &arguments, const ToolContext &context)
{
    Result<QList<FilePatch>> patches = parsePatch(arguments.text("patch"_L1).toUtf8());
    if (!patches)
        return failure(patches);
    if (patches->isEmpty())
        return refusal(
            u"\"patch\" has no hunk. It must be a unified diff, like this: %1"_s.arg(patchExample));
    if (const QString file = arguments.text("file"_L1); !file.isEmpty()) {
        if (patches->size() > 1)
            return refusal(u"The patch changes several files. Leave \"file\" out."_s);
        patches->first().path = file;
    }

    QList<PatchStep> steps;
    QList<JudgedPath> paths;
    for (const FilePatch &patch : std::as_const(*patches)) {
        if (const Result<> checked = checkFilePatch(patch); !checked)
            return failure(checked);
        const JudgedPath source(patch.path, context.workspace);
        steps.append(
            {patch, source, patch.movedTo.isEmpty() ? source : JudgedPath(patch.movedTo, context.workspace)});
        paths << source << steps.last().target;
    }
    const auto planner = [steps](ChangeSet &changes) -> Result<> {
        for (const PatchStep &step : steps) {
            if (const Result<> planned = planStep(changes, step); !planned)
                return planned;
        }
        return {};
    };
    return changeCall(paths, planner, context);
}

} // namespace

Builtin applyPatchTool()
{
    using enum Parameter::Type;
    return {
        .name = u"apply_patch"_s,
        .description = u"Apply a unified diff to one or more files, wholly or not at all. "
                       "For one small change, use edit_file."_s,
        .parameters = {{.name = u"file"_s,
                        .type = Name,
                        .description = u"The file to patch, if the diff has no --- and +++ lines"_s,
                        .aliases = {u"path"_s}},
                       {.name = u"patch"_s,
                        .type = Text,
                        .description = u"Hunks that start with @@. Each line starts with a space, - or +"_s,
                        .required = true,
                        .aliases = {u"input"_s}}},
        .example = patchExample,
        .prepare = preparePatch};
}

} // namespace wheelhouse
