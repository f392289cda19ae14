#include "core/tools/Builtin.h"
#include "core/tools/files/ChangeCall.h"
#include "core/tools/files/Replacement.h"

namespace wheelhouse {
namespace {

constexpr qsizetype mostEdits = 100;

QList<Parameter> replacementParameters()
{
    using enum Parameter::Type;
    return {{.name = u"oldText"_s,
             .type = Text,
             .description = u"The exact text to replace. It must occur only once"_s,
             .aliases = {u"old_string"_s, u"old_text"_s},
             .isOfferedAsRequired = true},
            {.name = u"newText"_s,
             .type = Text,
             .description = u"The text to put in its place"_s,
             .aliases = {u"new_string"_s, u"new_text"_s},
             .isOfferedAsRequired = true},
            {.name = u"replaceAll"_s,
             .type = Boolean,
             .description = u"Replace every occurrence"_s,
             .aliases = {u"replace_all"_s}}};
}

Result<Replacement> replacementOf(const Arguments &arguments)
{
    if (arguments.text("oldText"_L1).isEmpty() || !arguments.has("newText"_L1)) {
        return refusal(
            uR"(Give "oldText", which must not be empty, and "newText", as in {"path": "app.py", )"
            R"("oldText": "x = 1", "newText": "x = 2"}. To create a file or add to its end, use write_file.)"_s);
    }
    return Replacement{arguments.text("oldText"_L1).toUtf8(), arguments.text("newText"_L1).toUtf8(),
                       arguments.flag("replaceAll"_L1)};
}

Result<QList<Replacement>> replacementsOf(const Arguments &arguments)
{
    const QJsonArray edits = arguments.value("edits"_L1).toArray();
    if (edits.size() > mostEdits)
        return refusal(u"One call takes at most %1 edits. Split them over several calls."_s.arg(mostEdits));

    QList<Result<Arguments>> each;
    if (edits.isEmpty() || arguments.has("oldText"_L1) || arguments.has("newText"_L1))
        each += arguments;
    for (const auto &edit : edits)
        each += Arguments::check(edit.toObject(), replacementParameters());

    QList<Replacement> replacements;
    for (const Result<Arguments> &edit : std::as_const(each)) {
        const Result<Replacement> replacement = edit.and_then(replacementOf);
        if (!replacement)
            return failure(replacement);
        replacements += *replacement;
    }
    return replacements;
}

Result<PreparedCall> prepareEdit(const Arguments &arguments, const ToolContext &context)
{
    const Result<QList<Replacement>> replacements = replacementsOf(arguments);
    if (!replacements)
        return failure(replacements);

    const JudgedPath path(arguments.text("path"_L1), context.workspace);
    const auto planner = [path, replacements = *replacements](ChangeSet &changes) {
        return changes.open(path).and_then([&](FileChange *file) {
            return textToEdit(*file)
                .and_then(
                    [&](const QByteArray &bytes) { return applyReplacements(path, bytes, replacements); })
                .transform([file](const QByteArray &edited) { file->after = edited; });
        });
    };
    return changeCall({path}, planner, context);
}

} // namespace

Builtin editFileTool()
{
    QList<Parameter> parameters = replacementParameters();
    parameters.prepend(filePathParameter());
    parameters.append({u"edits"_s, Parameter::Type::Array});
    return {.name = u"edit_file"_s,
            .description = u"Change part of a file: replace oldText with newText. Read the file first."_s,
            .parameters = parameters,
            .example = uR"({"path": "app.py", "oldText": "x = 1", "newText": "x = 2"})"_s,
            .prepare = prepareEdit};
}

} // namespace wheelhouse
