#include "core/agent/LoopGuard.h"

#include "core/base/Json.h"

namespace wheelhouse {
namespace {

constexpr int repeatLimit = 20;
constexpr int mostCallsInATurn = 500;

} // namespace

Result<> LoopGuard::admit(const ToolCall &call)
{
    // Spacing and the order of keys make no difference.
    const QByteArray arguments = call.arguments.toUtf8();
    const QByteArray signature =
        call.name.toUtf8() + parseJsonObject(arguments).transform(toJsonText).value_or(arguments);
    m_repeats = signature == std::exchange(m_lastCall, signature) ? m_repeats + 1 : 1;
    if (m_repeats >= repeatLimit) {
        return failure(ErrorCode::Loop,
                       Tr::tr("The model made the same %1 call %2 times in a row, so it was stopped. Tell it "
                              "what to do differently, or choose a stronger model.")
                           .arg(call.name, QString::number(repeatLimit)));
    }
    if (++m_calls > mostCallsInATurn) {
        return failure(ErrorCode::Loop,
                       Tr::tr("The model has made %1 tool calls in this turn. If it is on the right "
                              "track, retry to let it go on.")
                           .arg(mostCallsInATurn));
    }
    return {};
}

void LoopGuard::noteResult(const QString &tool, const QString &output)
{
    if (tool == "process"_L1 && output != std::exchange(m_lastOutput, output))
        m_repeats = 1;
}

} // namespace wheelhouse
