#include "core/tools/Builtin.h"
#include "core/tools/files/ChangeCall.h"

namespace wheelhouse {
namespace {

Result<PreparedCall> prepareWrite(const Arguments &arguments, const ToolContext &context)
{
    const JudgedPath path(arguments.text("path"_L1), context.workspace);
    const QByteArray content = arguments.text("content"_L1).toUtf8();
    const bool appends = arguments.text("mode"_L1) == "append"_L1;
    const auto planner = [=](ChangeSet &changes) {
        return changes.open(path).transform([&](FileChange *file) {
            file->appends = appends;
            file->after = appends ? file->before.value_or(QByteArray()) + content : content;
        });
    };
    return changeCall({path}, planner, context);
}

} // namespace

Builtin writeFileTool()
{
    using enum Parameter::Type;
    return {
        .name = u"write_file"_s,
        .description = u"Save text in a new file, or replace all of a file's text. Makes missing folders."_s,
        .parameters =
            {filePathParameter(),
             {.name = u"content"_s, .type = Text, .description = u"The text to write"_s, .required = true},
             {.name = u"mode"_s,
              .type = Text,
              .description = u"Default: overwrite"_s,
              .choices = {u"overwrite"_s, u"append"_s}}},
        .example = uR"({"path": "notes.txt", "content": "Hello\n"})"_s,
        .prepare = prepareWrite};
}

} // namespace wheelhouse
