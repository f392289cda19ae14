#include "core/movein/MovePlan.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {
namespace {

/// Each line of the input is one of OpenClaw's files. Its databases hold the same JSON, which SQLite hands
/// over.
void fuzzMoveIn(const QByteArray &input)
{
    static const Scratch files;
    const QStringList names{u"openclaw.json"_s,
                            u"exec-approvals.json"_s,
                            u"cron/jobs.json"_s,
                            u"agents/main/sessions/sessions.json"_s,
                            u"agents/main/agent/auth-profiles.json"_s,
                            u"credentials/telegram-allowFrom.json"_s};
    const QByteArrayList lines = input.split('\n');
    for (qsizetype index = 0; index < names.size(); ++index)
        files.write("old/"_L1 + names[index], lines.value(index));
    files.write(u"old/.env"_s, lines.mid(names.size()).join('\n'));
    files.write(u"old/agents/main/sessions/s.jsonl"_s, {});
    files.write(u"old/agents/main/agent/workshop-skills/a/SKILL.md"_s, {});
    files.write(u"old/workspace/SOUL.md"_s, {});

    static const MoveTarget target{.locations = {files.path(u"config.json"_s), files.path(u"state"_s)},
                                   .config = ConfigDocument::read(files.write(u"config.json"_s, "{}")),
                                   .channelKinds = {u"telegram"_s, u"slack"_s}};
    const MovePlan plan = planMove(files.path(u"old"_s), target, files.path(), {});
    moveReport(plan.pieces);
    for (const MovePiece &piece : plan.pieces) {
        const bool actsByItself =
            piece.kind == MovePiece::Kind::Job || piece.kind == MovePiece::Kind::Extension;
        require(!actsByItself || piece.state != MovePiece::State::Comes);
        if (const auto *folder = std::get_if<FolderMove>(&piece.step); folder && piece.comes())
            require(QDir::cleanPath(folder->to).startsWith(target.locations.stateDir + u'/'));
    }
}

const Fuzzed moveInFuzz(
    {"move-in",
     fuzzMoveIn,
     {R"({"agents":{"defaults":{"model":{"primary":"a/b"}},"entries":{"main":{"agentDir":"c","tools":{"allow":["read"]}},"d":{"workspace":"workspace","sandbox":{"mode":"all"}}}},"tools":{"deny":["exec"],"exec":{"security":"allowlist","ask":"always"}}}
{"defaults":{"ask":"off"},"agents":{"*":{"allowlist":[{"pattern":"/bin/ls","argPattern":"a"},"b"]}}}
{"jobs":[{"id":"a","name":"b","agentId":"d","schedule":{"kind":"cron","expr":"0 8 * * *"},"payload":{"kind":"agentTurn","message":"c"},"delivery":{"mode":"announce","channel":"telegram","to":"1"}}]}
{"agent:main:telegram:direct:1":{"sessionId":"s","label":"a","spawnedBy":"b"}})",
      R"({"models":{"providers":{"a":{"api":"ollama","baseUrl":"http://b/","apiKey":"${K}","models":[{"id":"c"}]}}},"channels":{"telegram":{"accounts":{"a":{"botToken":{"source":"env","id":"K"}}},"allowFrom":[1]}},"bindings":[{"agentId":"main","match":{"channel":"telegram","accountId":"a"}}],"mcp":{"servers":{"a":{"command":"b"}}},"env":{"vars":{"L":"m"}}}
{}
{}
{}
{"profiles":{"a:b":{"type":"api_key","provider":"a","key":"c"},"d:e":{"type":"oauth"}}}
{"allowFrom":["2"]}
export K="v" # c
OPENAI_API_KEY='w')"}});

} // namespace
} // namespace wheelhouse::testing
