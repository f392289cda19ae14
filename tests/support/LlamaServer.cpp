#include "tests/support/LlamaServer.h"

namespace wheelhouse::testing {

namespace {

constexpr auto programVariable = "WHEELHOUSE_LLAMA_SERVER";
constexpr auto modelVariable = "WHEELHOUSE_LLAMA_MODEL";

} // namespace

bool LlamaServer::isAvailable()
{
    return !qEnvironmentVariableIsEmpty(programVariable) && !qEnvironmentVariableIsEmpty(modelVariable);
}

Result<> LlamaServer::start(const QStringList &moreArguments)
{
    const QString options = u"--host 127.0.0.1 --port 0 --offline --jinja --temp 0 --ctx-size 4096 "
                            "--n-predict 200 --parallel 1 --threads 1"_s;
    const QStringList files{u"--model"_s,
                            qEnvironmentVariable(modelVariable),
                            u"--alias"_s,
                            model,
                            u"--chat-template-file"_s,
                            u"" WHEELHOUSE_SOURCE_DIR "/tests/support/small-model.jinja"_s};
    return m_process.start(qEnvironmentVariable(programVariable),
                           options.split(u' ') + files + moreArguments);
}

} // namespace wheelhouse::testing
