#pragma once

#include "core/providers/Message.h"

namespace wheelhouse {

/// Notices a model that is getting nowhere within one turn.
class LoopGuard
{
public:
    /// Counts the call, and fails if it should not run.
    Result<> admit(const ToolCall &call);
    /// Polling a process is no repeat for as long as it brings news.
    void noteResult(const QString &tool, const QString &output);

private:
    QByteArray m_lastCall;
    QString m_lastOutput;
    int m_repeats = 0;
    int m_calls = 0;
};

} // namespace wheelhouse
