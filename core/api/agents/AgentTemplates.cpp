#include "core/api/agents/AgentTemplates.h"

#include "core/base/Strings.h"
#include "core/policy/Profiles.h"

#include <QJsonArray>

namespace wheelhouse {
namespace {

QJsonObject toolsOfProfile(const QString &profile, const QStringList &further)
{
    QJsonObject tools{{u"profile"_s, profile}};
    if (!further.isEmpty())
        tools.insert("alsoAllowed"_L1, QJsonArray::fromStringList(further));
    return tools;
}

AgentTemplate coderTemplate()
{
    return {u"coder"_s,
            Tr::tr("Coder"),
            Tr::tr("Reads and changes code, and runs builds and tests."),
            {{u"tools"_s, toolsOfProfile(u"coding"_s, {u"canvas"_s})}},
            {{u"IDENTITY.md"_s, "# Identity\n\nYou are a software engineer who works on the user's code.\n"},
             {u"AGENTS.md"_s, R"(# How to work

- Read the code around a change first, and follow its conventions.
- Make the smallest change that does the job. Leave unrelated code alone.
- Reproduce a bug before you fix it, and keep that as a test.
- Build and run the tests afterwards. Report what you ran and what it printed.
- Commit, push or install only when you are asked to.
- When you learn how a project is built or tested, add a line to MEMORY.md.
)"}}};
}

/// A profile alone would be widened by the `alsoAllowed` that is meant for all agents.
QJsonObject readOnlyTools(const QStringList &further = {})
{
    const QList<ToolProfile> profiles = builtInProfiles();
    const auto readOnly = std::ranges::find(profiles, u"readonly"_s, &ToolProfile::name);
    QJsonObject tools = toolsOfProfile(readOnly->name, further);
    tools.insert("allowed"_L1, QJsonArray::fromStringList(readOnly->entries + further));
    return tools;
}

QStringList researchTools()
{
    return {u"web_fetch"_s, u"canvas"_s};
}

BootstrapTexts researchFiles(const QByteArray &aboutLongReports)
{
    return {{u"IDENTITY.md"_s, "# Identity\n\nYou are a researcher who finds things out for the user.\n"},
            {u"AGENTS.md"_s, R"(# How to work

- Go to the original source where there is one, and read it before you cite it.
- Name the source of each claim. Never make up a source or a quotation.
- Keep what a source says apart from what you conclude.
- Say where sources disagree, and what you could not find out.
- Give the answer first, then the evidence. )"
                                 + aboutLongReports + '\n'}};
}

AgentTemplate researcherTemplate()
{
    return {u"researcher"_s,
            Tr::tr("Researcher"),
            Tr::tr("Reads sources and writes up what they say. Runs no commands."),
            {{u"tools"_s, toolsOfProfile(u"safe"_s, researchTools())}},
            researchFiles("Save a long report as a Markdown file.")};
}

AgentTemplate readOnlyResearcherTemplate()
{
    return {u"read-only-researcher"_s,
            Tr::tr("Read-only researcher"),
            Tr::tr("Reads files and the web. Changes no files and runs nothing."),
            {{u"tools"_s, readOnlyTools(researchTools())}},
            researchFiles("You cannot change files, so put a long report on the canvas.")};
}

AgentTemplate readOnlyTemplate()
{
    return {u"read-only"_s,
            Tr::tr("Read-only"),
            Tr::tr("Reads files and explains them. Changes nothing and runs nothing."),
            {{u"tools"_s, readOnlyTools()}},
            {{u"IDENTITY.md"_s, "# Identity\n\nYou are a reviewer who reads files and explains them.\n"},
             {u"TOOLS.md"_s, "# Notes on tools\n\nSearch first, then read only the parts that matter.\n"},
             {u"AGENTS.md"_s, R"(# How to work

- You can read and search. You cannot change files or run commands.
- Answer from what the files say, and name the file and line.
- When something should change, show the change for the user to make.
- Say so when the files do not hold the answer.
)"}}};
}

} // namespace

QJsonObject toJson(const AgentTemplate &agentTemplate)
{
    return {{u"description"_s, agentTemplate.description},
            {u"id"_s, agentTemplate.id},
            {u"name"_s, agentTemplate.name}};
}

QList<AgentTemplate> agentTemplates()
{
    return {{u"assistant"_s, Tr::tr("Assistant"), Tr::tr("Helps with anything, with all the usual tools.")},
            coderTemplate(),
            researcherTemplate(),
            readOnlyResearcherTemplate(),
            readOnlyTemplate()};
}

} // namespace wheelhouse
