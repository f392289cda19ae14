#include "core/config/Aliases.h"
#include "core/config/FieldMakers.h"

namespace wheelhouse::schema {
namespace {

Field enabledFlag()
{
    return flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("A tool that is off is neither offered nor run."),
                true);
}

Field rateLimit()
{
    return object(
        "rateLimit"_L1, Tr::tr("Rate limit"),
        {
            required(number("requests"_L1, Tr::tr("Calls"),
                            Tr::tr("The most calls that one agent may make in the period."), 1, 1'000'000)),
            number("perMinutes"_L1, Tr::tr("Period"), Tr::tr("The length of the period, in minutes."), 1,
                   44'640, 1),
        });
}

Field anyTool(QLatin1StringView key, QString label, QLatin1StringView ignored = {})
{
    return object(key, std::move(label), {enabledFlag(), rateLimit()}, ignored);
}

Field execMode()
{
    Field field = choice("mode"_L1, Tr::tr("Mode"), Tr::tr("Sets security and ask in one word."), {});
    for (const ExecMode &mode : execModes())
        field.choices += mode.name;
    field.inForms = false;
    return field;
}

Field exec()
{
    const PermissionSettings defaults;
    return object(
        "exec"_L1, Tr::tr("Commands"),
        {
            enabledFlag(),
            labelled(choice("security"_L1, Tr::tr("Security"),
                            Tr::tr("Which commands may run: all, those that a rule allows, or none."),
                            namesOf<ExecSecurity>(), nameOf(defaults.security)),
                     {Tr::tr("All commands"), Tr::tr("Allowed commands"), Tr::tr("No commands")}),
            labelled(choice("ask"_L1, Tr::tr("Ask"),
                            Tr::tr("When to ask you: never, when no rule allows the command, or every time."),
                            namesOf<ExecAsk>(), nameOf(defaults.ask)),
                     {Tr::tr("Never"), Tr::tr("When no rule allows it"), Tr::tr("Every time")}),
            execMode(),
            list("allowlist"_L1, Tr::tr("Allowed commands"),
                 Tr::tr("Commands that run unasked. A final * stands for any further arguments.")),
            rateLimit(),
            anyTool("applyPatch"_L1, Tr::tr("Patches"), "workspaceOnly allowModels"_L1),
        },
        "host node pathPrepend safeBins safeBinTrustedDirs safeBinProfiles strictInlineEval "
        "commandHighlighting "
        "reviewer backgroundMs timeoutSeconds cleanupMs notifyOnExit notifyOnExitEmptySuccess "
        "approvalRunningNoticeMs grantExpiryDays"_L1);
}

Field elevated()
{
    Field field = flag("elevated"_L1, Tr::tr("May leave the sandbox"),
                       Tr::tr("Lets the agent ask you to run a command outside the sandbox."), false);
    field.ignored = "allowFrom"_L1;
    return field;
}

} // namespace

Field tools()
{
    Field profile = plain(FieldType::String, "profile"_L1, Tr::tr("Profile"),
                          Tr::tr("The set of tools to start from: a built-in profile or one of your own. "
                                 "Without one, all tools."));
    profile.choices = {u"readonly"_s, u"safe"_s, u"coding"_s, u"messaging"_s, u"minimal"_s, u"full"_s};
    return permission(object(
        "tools"_L1, Tr::tr("Tools"),
        {
            profile,
            map("profiles"_L1, Tr::tr("Your profiles"), Tr::tr("Named sets of tools for agents to share."),
                list({}, {}, {})),
            list("alsoAllowed"_L1, Tr::tr("Also allowed"), Tr::tr("Tools to add to the profile.")),
            list("allowed"_L1, Tr::tr("Allowed"),
                 Tr::tr("If set, only these tools are offered. Takes names, groups and *.")),
            list("denied"_L1, Tr::tr("Denied"), Tr::tr("Tools that are never offered or run. Deny wins.")),
            elevated(),
            exec(),
            web({enabledFlag(), rateLimit()}),
            anyTool({}, Tr::tr("Any other tool"), "crossContext actions broadcast attachments"_L1),
        },
        "custom byProvider toolsBySender fs media links sessions loopDetection agentToAgent "
        "subagents "
        "sandbox toolSearch codeMode swarm updatePlan github"_L1));
}

Field permissions()
{
    const Field decision =
        labelled(choice({}, {}, {}, namesOf<Decision>()), {Tr::tr("Allow"), Tr::tr("Ask"), Tr::tr("Deny")});
    return permission(object(
        "permissions"_L1, Tr::tr("Permissions"),
        {
            map("tools"_L1, Tr::tr("Tool rules"),
                Tr::tr("What happens when a tool is called. Deny beats ask, and ask beats allow."), decision),
            map("commands"_L1, Tr::tr("Command rules"),
                Tr::tr("What happens to a command. A final * stands for any further arguments."), decision),
        }));
}

} // namespace wheelhouse::schema
