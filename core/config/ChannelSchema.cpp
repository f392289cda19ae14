#include "core/config/FieldMakers.h"

namespace wheelhouse::schema {
namespace {

Field chatId(QLatin1StringView key = {}, QString label = {}, QString help = {})
{
    Field field = plain(FieldType::String, key, std::move(label), std::move(help));
    field.takesIds = true;
    return field;
}

Field userIds(QLatin1StringView key, QString label, QString help)
{
    return list(key, std::move(label), std::move(help), chatId());
}

Field channelGroup()
{
    return object({}, Tr::tr("Group"),
                  {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("False ignores this group."), true),
                   plain(FieldType::Boolean, "requireMention"_L1, Tr::tr("Needs a mention"),
                         Tr::tr("False answers every message, and not only those that mention the bot.")),
                   userIds("allowFrom"_L1, Tr::tr("Who may talk"), Tr::tr("User ids for this group alone."))},
                  "tools toolsBySender skills systemPrompt topics groupPolicy"_L1);
}

Field channelEntry()
{
    return object(
        {}, Tr::tr("Channel"),
        {flag("enabled"_L1, Tr::tr("Enabled"), Tr::tr("A channel that is off never connects."), true),
         plain(FieldType::Secret, "botToken"_L1, Tr::tr("Bot token"),
               Tr::tr("For Telegram, Slack and Zalo.")),
         plain(FieldType::Secret, "token"_L1, Tr::tr("Token"), Tr::tr("For Discord.")),
         plain(FieldType::Secret, "appToken"_L1, Tr::tr("App token"), Tr::tr("For Slack.")),
         plain(FieldType::String, "appId"_L1, Tr::tr("App id"), Tr::tr("For Feishu.")),
         plain(FieldType::Secret, "appSecret"_L1, Tr::tr("App secret"), Tr::tr("For Feishu.")),
         plain(FieldType::String, "domain"_L1, Tr::tr("Domain"),
               Tr::tr("For Feishu: feishu, or lark outside China.")),
         plain(FieldType::String, "clientId"_L1, Tr::tr("Client id"), Tr::tr("For DingTalk.")),
         plain(FieldType::Secret, "clientSecret"_L1, Tr::tr("Client secret"), Tr::tr("For DingTalk.")),
         plain(FieldType::String, "apiRoot"_L1, Tr::tr("API address"),
               Tr::tr("Another address for the platform's API.")),
         labelled(
             choice("dmPolicy"_L1, Tr::tr("Direct messages"),
                    Tr::tr("Who is answered. To pair, a stranger gets a code for you to approve. Anyone "
                           "(open) holds only while no people are listed."),
                    {u"pairing"_s, u"allowlist"_s, u"open"_s, u"disabled"_s}, u"pairing"_s),
             {Tr::tr("People who pair"), Tr::tr("Only listed people"), Tr::tr("Anyone"), Tr::tr("Nobody")}),
         userIds("allowFrom"_L1, Tr::tr("Who may talk"), Tr::tr("User ids that need no pairing.")),
         userIds("owners"_L1, Tr::tr("Owners"),
                 Tr::tr("User ids that get approval requests, and may answer them.")),
         labelled(choice("groupPolicy"_L1, Tr::tr("Groups"),
                         Tr::tr("Who is answered in groups: known people in the groups listed (allowlist), "
                                "anyone in any group (open), or nobody."),
                         {u"allowlist"_s, u"open"_s, u"disabled"_s}, u"allowlist"_s),
                  {Tr::tr("Known people in listed groups"), Tr::tr("Anyone in any group"), Tr::tr("Nobody")}),
         userIds("groupAllowFrom"_L1, Tr::tr("Who may talk in groups"),
                 Tr::tr("User ids. Without this, those who may write to the bot directly.")),
         map("groups"_L1, Tr::tr("By group"), Tr::tr("Groups by id, or * for all."), channelGroup())},
        "name accounts defaultAccount textChunkLimit chunkMode mediaMaxMb streaming streamMode replyToMode "
        "historyLimit dmHistoryLimit linkPreview markdown commands customCommands configWrites actions "
        "reactionLevel reactionNotifications ackReaction capabilities retry network proxy mode dm guilds "
        "channels slashCommand selfChatMode sendReadReceipts responsePrefix heartbeat execApprovals"_L1);
}

} // namespace

Field channels()
{
    Field field =
        map("channels"_L1, Tr::tr("Channels"),
            Tr::tr("Chat apps by id, such as telegram. The Channels panel sets them up."), channelEntry());
    field.ignored = "defaults modelByChannel"_L1;
    return field;
}

Field bindings()
{
    const Field kind = labelled(
        choice("kind"_L1, Tr::tr("Kind"), Tr::tr("A person, or a group or channel."),
               {u"direct"_s, u"dm"_s, u"group"_s, u"channel"_s}),
        {Tr::tr("Person"), Tr::tr("Person (dm)", "dm is the config's other word for it"),
         Tr::tr("Group", "Of people in a chat app"), Tr::tr("Channel", "A room of Slack or Discord")});
    const Field peer =
        object("peer"_L1, Tr::tr("Chat"),
               {kind, chatId("id"_L1, Tr::tr("Id"), Tr::tr("The person's or group's id, or *."))});
    const Field match = object(
        "match"_L1, Tr::tr("Messages from"),
        {plain(FieldType::String, "channel"_L1, Tr::tr("Channel"), Tr::tr("Such as telegram.")), peer,
         plain(FieldType::String, "guildId"_L1, Tr::tr("Server"), Tr::tr("The id of a Discord server.")),
         list("roles"_L1, Tr::tr("Roles"), Tr::tr("Not supported: a route that names any matches nobody.")),
         plain(FieldType::String, "teamId"_L1, Tr::tr("Team"), Tr::tr("The id of a Slack team.")),
         plain(FieldType::String, "accountId"_L1, Tr::tr("Account"),
               Tr::tr("A channel has one account, so only default and * match."))});
    return list(
        "bindings"_L1, Tr::tr("Routing"),
        Tr::tr("Which agent answers a chat. The narrowest match wins; with none, the default agent does."),
        object({}, Tr::tr("Route"),
               {required(plain(FieldType::String, "agentId"_L1, Tr::tr("Agent"),
                               Tr::tr("The id of the agent that answers."))),
                match},
               "type comment acp session"_L1));
}

Field chatSessions()
{
    return object(
        "session"_L1, Tr::tr("Chat sessions"),
        {labelled(choice("dmScope"_L1, Tr::tr("Direct messages"),
                         Tr::tr("How many sessions private chats get. With one for everybody (main), people "
                                "see each other's messages."),
                         {u"per-channel-peer"_s, u"per-account-channel-peer"_s, u"per-peer"_s, u"main"_s},
                         u"per-channel-peer"_s),
                  {Tr::tr("One per person and channel"), Tr::tr("One per person and account"),
                   Tr::tr("One per person"), Tr::tr("One for everybody")})},
        "scope identityLinks reset resetByType resetByChannel resetTriggers idleMinutes store mainKey "
        "sendPolicy agentToAgent threadBindings maintenance typingMode typingIntervalSeconds"_L1);
}

} // namespace wheelhouse::schema
