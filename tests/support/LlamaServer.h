#pragma once

#include "tests/support/ServerProcess.h"

namespace wheelhouse::testing {

/// A real llama-server with a real model, for opt-in tests. Its chat template lets even a very
/// small model answer "Run this command: X" with a call to `exec`.
class LlamaServer
{
public:
    static constexpr QLatin1StringView model{"small"};
    static constexpr auto skipMessage = "Set WHEELHOUSE_LLAMA_SERVER to llama-server and "
                                        "WHEELHOUSE_LLAMA_MODEL to a ChatML model's GGUF file.";

    static bool isAvailable();

    Result<> start(const QStringList &moreArguments = {});
    QString baseUrl() const { return m_process.baseUrl(); }

private:
    ServerProcess m_process;
};

} // namespace wheelhouse::testing
