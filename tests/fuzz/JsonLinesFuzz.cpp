#include "core/extensions/process/CompleteLines.h"
#include "core/extensions/process/JsonLinesChild.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {
namespace {

bool answersFirstRequest(const QByteArray &line)
{
    const QJsonObject message = parseJsonObject(line).value_or(QJsonObject());
    return !message.contains("method"_L1) && message["id"_L1] == 1;
}

void fuzzJsonLines(const QByteArray &input)
{
    QByteArray unfinished;
    QByteArrayList lines;
    for (const QByteArray &piece : inPieces(input))
        lines += completeLines(unfinished, piece);
    lines += unfinished;
    require(lines == input.split('\n'));

    static const Scratch files;
    JsonLinesChild child({{u"cat"_s, files.write(u"output"_s, input)}, childEnvironment({})});
    const Result<JsonReply> reply = await(child.request({}, std::chrono::minutes(1), {}));
    const auto answer = std::ranges::find_if(lines, answersFirstRequest);
    require(reply ? answer != lines.end() && reply->text == *answer : answer == lines.end());
    child.end({});
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

const Fuzzed
    jsonLinesFuzz({"json-lines",
                   fuzzJsonLines,
                   {"starting\n{\"id\":1,\"method\":\"ping\"}\r\n{\"id\":2}\n\n{\"id\":1,\"result\":{}}\n",
                    R"({"id":1,"error":{"code":-1}})", "{\"id\":\n1}"}});

} // namespace
} // namespace wheelhouse::testing
