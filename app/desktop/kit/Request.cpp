#include "app/desktop/kit/Request.h"

#include "app/desktop/kit/Runtime.h"

namespace wheelhouse {

void Request::send(const QJsonObject &params)
{
    reset();
    m_busy = true;
    emit stateChanged();
    Runtime::of(this).client().call(m_method, params, this, [this, ticket = m_lastCall](const Reply &reply) {
        if (ticket != m_lastCall)
            return;
        m_busy = false;
        if (reply)
            m_result = reply->toObject();
        else
            m_problem = reply.error().message;
        emit stateChanged();
        if (reply)
            emit done();
    });
}

void Request::reset()
{
    ++m_lastCall;
    m_busy = false;
    m_result.reset();
    m_problem.clear();
    emit stateChanged();
}

} // namespace wheelhouse
