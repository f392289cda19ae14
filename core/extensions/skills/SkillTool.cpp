#include "core/extensions/skills/SkillTool.h"

#include "core/base/Text.h"
#include "core/config/Config.h"
#include "core/extensions/skills/SkillHold.h"
#include "core/extensions/skills/SkillLibrary.h"
#include "core/policy/Disk.h"
#include "core/tools/JudgedPath.h"
#include "core/tools/Page.h"

#include <QBuffer>
#include <QFile>

#include <fcntl.h>

namespace wheelhouse {
namespace {

constexpr qsizetype longestSkillSummary = 200;

Result<QString> instructionsPage(const Skill &skill, PageRequest request)
{
    const QString folder = parentOf(skill.path);
    QBuffer text;
    text.setData(
        u"[The skill \"%1\". Its files are in %2: read them with this tool.]\n%3"_s
            .arg(skill.name, folder, QString::fromUtf8(skill.instructions).replace("{baseDir}"_L1, folder))
            .toUtf8());
    text.open(QIODevice::ReadOnly);
    request.subject = fileNameOf(skill.path).toString();
    return readPage(text, request);
}

Result<QString> skillFilePage(const Skill &skill, const QString &fileName, PageRequest request)
{
    const QString folder = parentOf(skill.path);
    const JudgedPath path(fileName, folder);
    if (!isWithin(path.resolved(), folder))
        return refusal(u"That file is not inside the skill's folder, %1."_s.arg(folder));
    const Result<Descriptor> descriptor = path.openFile(O_RDONLY);
    if (!descriptor)
        return failure(descriptor);
    QFile file;
    if (!file.open(descriptor->get(), QIODevice::ReadOnly | QIODevice::Unbuffered))
        return systemRefusal("read"_L1, path.shown(), errno);

    request.subject = path.shown();
    return readPage(file, request);
}

Task<ToolResult> useSkill(const Config *config, SkillLibrary *library, Arguments arguments,
                          ToolContext context)
{
    const std::shared_ptr<const Settings> settings = config->settings();
    SkillSet skills;
    if (const std::optional<SkillSet> held = SkillHold::skillsOf(context.runId))
        skills = *held;
    else if (const AgentSettings *agent = settings->findAgent(context.agentId))
        skills = co_await library->skillsOf(*agent, context.workspace);

    const PageRequest request{.skippedLines = std::max(0, arguments.integer("offset"_L1, 1) - 1),
                              .redactor = context.redactor,
                              .stop = context.stop};
    co_return co_await runBlocking([skills, arguments, request] {
        const QString file = arguments.text("file"_L1);
        return skills.find(arguments.text("name"_L1))
            .and_then([&](const Skill &skill) {
                return file.isEmpty() ? instructionsPage(skill, request)
                                      : skillFilePage(skill, file, request);
            })
            .transform([](const QString &page) { return ToolResult{page}; });
    });
}

} // namespace

Builtin skillTool(const Config &config, SkillLibrary &library)
{
    const auto prepare = [&config, &library](const Arguments &arguments, const ToolContext &context) {
        const QString subject = arguments.text("name"_L1) + u' ' + arguments.text("file"_L1);
        return PreparedCall{.summary = oneLine(subject, longestSkillSummary),
                            .run = std::bind_front(useSkill, &config, &library, arguments, context)};
    };
    using enum Parameter::Type;
    return {.name = skillToolName,
            .description = u"Load a skill's instructions, or one of its files."_s,
            .parameters = {{.name = u"name"_s, .type = Name, .description = u"The skill"_s, .required = true},
                           {.name = u"file"_s,
                            .type = Name,
                            .description = u"A file in the skill's folder. Leave out for the instructions"_s,
                            .aliases = {u"path"_s}},
                           {u"offset"_s, Integer, u"First line to read, from 1"_s}},
            .example = uR"({"name": "deploy"})"_s,
            .prepare = prepare};
}

} // namespace wheelhouse
