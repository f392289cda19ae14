#include "app/desktop/logs/ProcessOutput.h"

#include "app/desktop/kit/Runtime.h"
#include "app/desktop/logs/LiveOutput.h"

namespace wheelhouse {

void ProcessOutput::componentComplete()
{
    Runtime &runtime = Runtime::of(this);
    connect(&runtime.client(), &ApiClient::eventReceived, this,
            [this](const QString &name, const QJsonObject &payload) {
                if (name == "process.output"_L1 && payload["processId"_L1] == m_processId)
                    setText(appendOutput(m_text, payload["text"_L1].toString()));
            });
    connect(this, &ProcessOutput::processIdChanged, this, &ProcessOutput::load);
    runtime.keepLoaded(this, [this] { load(); });
}

void ProcessOutput::load()
{
    setText({});
    Runtime::of(this).client().call(u"processes.tail"_s, {{u"processId"_s, m_processId}}, this,
                                    [this, asked = m_processId](const Reply &reply) {
                                        if (asked == m_processId)
                                            setText(reply ? reply->toObject()["text"_L1].toString()
                                                          : reply.error().message);
                                    });
}

void ProcessOutput::setText(const QString &text)
{
    m_text = text;
    emit textChanged();
}

} // namespace wheelhouse
