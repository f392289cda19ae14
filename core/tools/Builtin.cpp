#include "core/tools/Builtin.h"

namespace wheelhouse {

Parameter filePathParameter()
{
    return {.name = u"path"_s,
            .type = Parameter::Type::Name,
            .description = u"Relative path, such as docs/plan.md"_s,
            .required = true,
            .aliases = {u"file"_s, u"file_path"_s, u"filePath"_s}};
}

ToolResult errorResult(const Error &error)
{
    return {.text = error.message, .isError = true};
}

Task<ToolResult> runBlocking(BlockingWork work)
{
    const Result<ToolResult> result = co_await inPool(std::move(work));
    co_return result ? *result : errorResult(result.error());
}

} // namespace wheelhouse
