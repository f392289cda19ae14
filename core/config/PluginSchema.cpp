#include "core/config/FieldMakers.h"
#include "core/config/Settings.h"

namespace wheelhouse::schema {
namespace {

constexpr int longestCallSeconds = 24 * 60 * 60;

Field grantedVariables()
{
    return map("env"_L1, Tr::tr("Variables"), Tr::tr("Environment variables that only this one is given."),
               plain(FieldType::Secret));
}

Field pluginEntry()
{
    Field config = plain(FieldType::Object, "config"_L1, Tr::tr("Settings"),
                         Tr::tr("The plugin's own settings, as its schema describes them."));
    config.isOpen = true;
    config.inForms = false;
    Field enabled = plain(FieldType::Boolean, "enabled"_L1, Tr::tr("Enabled"),
                          Tr::tr("False keeps it off. True enables it as it is first found, unless it "
                                 "lies in a workspace."));
    enabled.inForms = false;
    return object({}, Tr::tr("Plugin"),
                  {enabled, config, grantedVariables(),
                   number("timeoutSeconds"_L1, Tr::tr("Timeout"), Tr::tr("How many seconds a call may take."),
                          1, longestCallSeconds, qint64(PluginChoices().callTimeout.count()))},
                  "hooks subagent llm apiKey"_L1);
}

Field mcpServer()
{
    return object({}, Tr::tr("Server"),
                  {
                      flag("enabled"_L1, Tr::tr("Enabled"),
                           Tr::tr("A server that is off is never started or called."), true),
                      plain(FieldType::String, "command"_L1, Tr::tr("Program"),
                            Tr::tr("The program that is the server.")),
                      list("args"_L1, Tr::tr("Arguments"), Tr::tr("The program's arguments.")),
                      plain(FieldType::Path, "cwd"_L1, Tr::tr("Folder"), Tr::tr("Where the program runs.")),
                      grantedVariables(),
                      plain(FieldType::String, "url"_L1, Tr::tr("Address"),
                            Tr::tr("Where a Streamable HTTP server answers.")),
                      map("headers"_L1, Tr::tr("Headers"), Tr::tr("Further HTTP headers for each request."),
                          plain(FieldType::Secret)),
                      number("requestTimeoutMs"_L1, Tr::tr("Timeout"),
                             Tr::tr("How many milliseconds a call may take."), 1, longestCallSeconds * 1000,
                             qint64(std::chrono::milliseconds(PluginChoices().callTimeout).count())),
                      object("toolFilter"_L1, Tr::tr("Tools"),
                             {list("include"_L1, Tr::tr("Only these"),
                                   Tr::tr("If set, the tools to offer. Takes names and *.")),
                              list("exclude"_L1, Tr::tr("Not these"),
                                   Tr::tr("Tools to leave out. Takes names and *."))}),
                  },
                  "transport type auth oauth connectionTimeoutMs"_L1);
}

} // namespace

Field plugins()
{
    Field node = plain(FieldType::String, "node"_L1, Tr::tr("Node.js"),
                       Tr::tr("The program that runs JavaScript plugins: a name on PATH, or a path."));
    node.byDefault = PluginSettings().node;
    return object(
        "plugins"_L1, Tr::tr("Plugins"),
        {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("False keeps all plugins off, apart from MCP servers."),
              true),
         node,
         object("load"_L1, Tr::tr("Loading"),
                {list("paths"_L1, Tr::tr("More places"),
                      Tr::tr("Further plugins, or folders that hold some."), plain(FieldType::Path))}),
         map("entries"_L1, Tr::tr("By plugin"), Tr::tr("Settings of single plugins, by id."), pluginEntry())},
        "allow deny slots installs"_L1);
}

Field mcp()
{
    return object("mcp"_L1, Tr::tr("MCP"),
                  {map("servers"_L1, Tr::tr("Servers"), Tr::tr("MCP servers, by id."), mcpServer())},
                  "apps sessionIdleTtlMs"_L1);
}

Field withCustomTools(Field tools)
{
    // The last field stands for any other tool.
    tools.fields.insert(
        tools.fields.end() - 1,
        object(
            "custom"_L1, Tr::tr("Custom tools"),
            {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("False keeps all OpenCode tools off."), true),
             list("paths"_L1, Tr::tr("More files"),
                  Tr::tr("Further OpenCode tools. Takes *, and a relative path holds in each workspace."))}));
    return tools;
}

} // namespace wheelhouse::schema
