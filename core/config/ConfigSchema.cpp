#include "core/base/Language.h"
#include "core/config/FieldMakers.h"
#include "core/config/Settings.h"
#include "core/config/Thinking.h"

namespace wheelhouse::schema {
namespace {

constexpr int mostTokens = 100'000'000;
constexpr int mostCharacters = 10'000'000;
constexpr int secondsInYear = 365 * 24 * 60 * 60;

constexpr QLatin1StringView ignoredInAgents =
    "description agentDir cwd repoRoot params models modelPolicy modelSelectionScope "
    "utilityModel decisionModel imageModel mediaModels voiceModel pdfModel pdfMaxMb pdfMaxPages "
    "skillsLimits silentReply skipBootstrap skipOptionalBootstrapFiles contextInjection "
    "experimental userTimezone startupContext contextPruning contextLimits "
    "embeddedAgent fastModeDefault verboseDefault toolProgressDetail "
    "reasoningDefault elevatedDefault blockStreamingDefault blockStreamingBreak "
    "blockStreamingChunk blockStreamingCoalesce timeoutSeconds mediaMaxMb imageMaxDimensionPx "
    "imageQuality typingIntervalSeconds typingMode humanDelay systemAgent authInheritance "
    "sessionStore maxConcurrent heartbeat runtime memory tts groupChat"_L1;

Field model()
{
    return object(
        {}, Tr::tr("Model"),
        {
            required(plain(FieldType::String, "id"_L1, Tr::tr("Id"),
                           Tr::tr("The name by which the provider knows the model."))),
            plain(FieldType::String, "name"_L1, Tr::tr("Name"), Tr::tr("The name to show.")),
            number("contextWindow"_L1, Tr::tr("Context window"),
                   Tr::tr("How many tokens the model can read."), 1, mostTokens),
            number("maxTokens"_L1, Tr::tr("Longest reply"), Tr::tr("The most tokens in one reply."), 1,
                   mostTokens),
            list("input"_L1, Tr::tr("Input"),
                 Tr::tr("What the model takes: text, and image if it can see pictures. Without this, its "
                        "name decides.")),
            plain(FieldType::Boolean, "reasoning"_L1, Tr::tr("Reasons"),
                  Tr::tr("Whether the model takes a reasoning level. Without this, its name decides.")),
            modelCost(),
        },
        "api baseUrl contextTokens compat headers params agentRuntime "
        "thinkingLevelMap mediaInput metadataSource"_L1);
}

Field provider()
{
    Field api = plain(FieldType::String, "api"_L1, Tr::tr("Protocol"),
                      Tr::tr("The protocol that the server speaks. A known vendor needs none."));
    api.choices = {u"openai-completions"_s, u"openai-responses"_s, u"anthropic-messages"_s,
                   u"google-generative-ai"_s, u"ollama"_s};
    return object(
        {}, Tr::tr("Provider"),
        {
            plain(FieldType::String, "baseUrl"_L1, Tr::tr("Address"),
                  Tr::tr("Where the provider's API starts. A known vendor needs none.")),
            api,
            plain(FieldType::Secret, "apiKey"_L1, Tr::tr("API key"),
                  Tr::tr("Without one, a known vendor's usual environment variable is read.")),
            map("headers"_L1, Tr::tr("Headers"), Tr::tr("Further HTTP headers for each request."),
                plain(FieldType::Secret)),
            number("timeoutSeconds"_L1, Tr::tr("Timeout"),
                   Tr::tr("How many seconds the provider may stay silent before the request fails."), 1,
                   secondsInYear, qint64(ProviderSettings().idleTimeout.count())),
            list("models"_L1, Tr::tr("Models"), Tr::tr("What is known about the provider's models."),
                 model()),
            oauth(),
        },
        "auth authHeader maxTokens region injectNumCtxForOpenAICompat params "
        "agentRuntime localService request"_L1);
}

Field reasoning()
{
    return labelled(
        choice("thinkingDefault"_L1, Tr::tr("Reasoning"),
               Tr::tr("How hard the model thinks before it answers. Without this, its provider decides."),
               namesOf<Thinking>()),
        {Tr::tr("Adaptive"), Tr::tr("Off"), Tr::tr("Minimal"), Tr::tr("Low"), Tr::tr("Medium"),
         Tr::tr("High"), Tr::tr("Extra high"), Tr::tr("Maximum"), Tr::tr("Ultra")});
}

/// What `agents.defaults` and each agent have in common, after the fields in `own`.
Field agent(QLatin1StringView key, QString label, std::vector<Field> own)
{
    const AgentSettings defaults;
    Field model =
        plain(FieldType::String, "model"_L1, Tr::tr("Model"), Tr::tr("The model, as provider/model."));
    model.fields = {list("fallbacks"_L1, Tr::tr("Fallbacks"),
                         Tr::tr("Models to try in turn when the one before cannot answer."))};
    own.insert(
        own.end(),
        {
            model,
            reasoning(),
            plain(FieldType::Path, "workspace"_L1, Tr::tr("Workspace"),
                  Tr::tr("The folder in which the agent works. Without one, it gets a folder of its own.")),
            number("bootstrapMaxChars"_L1, Tr::tr("Longest bootstrap file"),
                   Tr::tr("How many characters of one bootstrap file the model sees."), 1, mostCharacters,
                   defaults.bootstrapMaxChars),
            number("bootstrapTotalMaxChars"_L1, Tr::tr("All bootstrap files"),
                   Tr::tr("How many characters of all bootstrap files the model sees."), 1, mostCharacters,
                   defaults.bootstrapTotalMaxChars),
            list("skills"_L1, Tr::tr("Skills"),
                 Tr::tr("The names of the skills that the agent may use. Without this, all.")),
            compaction(),
            budget(),
            subagents(),
            tools(),
            permissions(),
            sandbox(),
        });
    return object(key, std::move(label), std::move(own), ignoredInAgents);
}

Field identity()
{
    Field name = plain(FieldType::String, "name"_L1, Tr::tr("Name"), Tr::tr("Stands in for a missing name."));
    name.inForms = false;
    return object("identity"_L1, Tr::tr("Identity"),
                  {name,
                   plain(FieldType::String, "emoji"_L1, Tr::tr("Emoji"), Tr::tr("Shown beside the name.")),
                   plain(FieldType::String, "theme"_L1, Tr::tr("Character"),
                         Tr::tr("A few words that tell the agent who it is, such as: a patient tutor."))},
                  "avatar"_L1);
}

Field skills()
{
    const Field entry = object(
        {}, Tr::tr("Skill"),
        {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("No agent is told of a skill that is off."), true)},
        "apiKey env config"_L1);
    return object(
        "skills"_L1, Tr::tr("Skills"),
        {object("load"_L1, Tr::tr("Loading"),
                {list("extraDirs"_L1, Tr::tr("More folders"),
                      Tr::tr("Further folders to look for skills in."), plain(FieldType::Path))},
                "watch watchDebounceMs allowSymlinkTargets"_L1),
         map("entries"_L1, Tr::tr("By skill"), Tr::tr("Settings of single skills, by name."), entry)},
        "allowBundled install limits workshop"_L1);
}

Field agents()
{
    const Field entry = agent(
        {}, Tr::tr("Agent"),
        {
            plain(FieldType::String, "name"_L1, Tr::tr("Name"), Tr::tr("The name to show.")),
            identity(),
            flag("default"_L1, Tr::tr("Default agent"),
                 Tr::tr("Answers when no agent is named. If none is marked: main, else the first."), false),
        });
    return object("agents"_L1, Tr::tr("Agents"),
                  {
                      agent("defaults"_L1, Tr::tr("For all agents"), {}),
                      map("entries"_L1, Tr::tr("Agents"),
                          Tr::tr("The agents by id. Without any, there is one called main."), entry),
                  },
                  "ownership"_L1);
}

Field appearance()
{
    const Field theme =
        labelled(choice("theme"_L1, Tr::tr("Theme"), Tr::tr("Light, dark, or as the desktop is set."),
                        {u"system"_s, u"light"_s, u"dark"_s}, Settings().theme),
                 {Tr::tr("Theme of the system"), Tr::tr("Light theme"), Tr::tr("Dark theme")});
    const Field language =
        labelled(choice("language"_L1, Tr::tr("Language"),
                        Tr::tr("For the window, the commands and the messages in chats. All but English "
                               "were translated by a language model."),
                        languageChoices(), systemLanguage),
                 languageNames());
    return object("ui"_L1, Tr::tr("Appearance"), {theme, language}, "seamColor prefs"_L1);
}

Field wholeConfig()
{
    return object(
        {}, {},
        {
            object("models"_L1, Tr::tr("Models"),
                   {map("providers"_L1, Tr::tr("Providers"), Tr::tr("The services that run models, by id."),
                        provider())},
                   "mode catalogRefresh"_L1),
            auth(),
            localModels(),
            agents(),
            withCustomTools(tools()),
            permissions(),
            sandbox(),
            object("approvals"_L1, Tr::tr("Approvals"),
                   {number("timeoutSeconds"_L1, Tr::tr("Waiting time"),
                           Tr::tr("How many seconds a request waits for you before it counts as denied."), 1,
                           secondsInYear, qint64(Settings().approvalTimeout.count()))},
                   "exec plugin"_L1),
            undo(),
            cron(),
            skills(),
            plugins(),
            mcp(),
            browser(),
            canvasHost(),
            channels(),
            bindings(),
            chatSessions(),
            gateway(),
            appearance(),
        },
        "meta env wizard diagnostics logging update telemetry secrets accessGroups acp "
        "nodeHost worktreeRoot worktreeAcceleration security broadcast attachments messages "
        "tts commands transcripts hooks discovery talk cloudWorkers desktop "
        "memory surfaces proxy"_L1);
}

} // namespace
} // namespace wheelhouse::schema

wheelhouse::Field wheelhouse::describeConfig()
{
    return schema::wholeConfig();
}

const wheelhouse::Field &wheelhouse::configSchema()
{
    static const Field root = describeConfig();
    return root;
}
