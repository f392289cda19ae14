#include "app/desktop/sessions/Composer.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"

namespace wheelhouse {

Composer::Composer(ApiClient &client, QObject *parent)
    : QObject(parent)
    , m_client(client)
    , m_completer(client, this)
{
    connect(this, &Composer::textChanged, this, [this] { m_completer.follow(m_sessionKey, text()); });
    connect(&m_drafts, &Drafts::changed, this, [this](const QString &sessionKey) {
        if (sessionKey == m_sessionKey)
            emit textChanged();
    });
}

Composer::~Composer()
{
    m_drafts.disconnect(this);
    while (!m_unconfirmed.isEmpty()) {
        const Outgoing message = m_unconfirmed.takeLast();
        m_drafts.restore(message.sessionKey, message.text);
    }
}

void Composer::open(const QString &sessionKey)
{
    m_sessionKey = sessionKey;
    emit textChanged();
    emit problemChanged();
}

void Composer::send()
{
    if (m_sessionKey.isEmpty() || text().trimmed().isEmpty())
        return;
    Outgoing message = std::exchange(m_uncertain, {});
    if (message.sessionKey != m_sessionKey || message.text != text())
        message = {m_sessionKey, text(), newId()};

    m_unconfirmed.append(message);
    setText({});
    callSession(u"chat.send"_s, {{u"message"_s, message.text}, {u"idempotencyKey"_s, message.idempotencyKey}},
                [this, message](const Reply &reply) {
                    m_unconfirmed.removeOne(message);
                    if (reply)
                        return;
                    m_drafts.restore(message.sessionKey, message.text);
                    if (reply.error().code == ErrorCode::Unavailable)
                        m_uncertain = message;
                });
}

void Composer::retry()
{
    callSession(u"chat.retry"_s, {});
}

void Composer::stop()
{
    abort({});
}

void Composer::takeBack(const QString &runId)
{
    abort({{u"runId"_s, runId}});
}

void Composer::dismissProblem()
{
    if (m_problems.remove(m_sessionKey))
        emit problemChanged();
}

void Composer::abort(const QJsonObject &params)
{
    callSession(u"chat.abort"_s, params, [this, sessionKey = m_sessionKey](const Reply &reply) {
        if (reply)
            m_drafts.restore(sessionKey, toStringList((*reply)["unsent"_L1]).join("\n\n"_L1));
    });
}

void Composer::callSession(const QString &method, QJsonObject params, const ApiClient::ReplyHandler &handler)
{
    dismissProblem();
    params["sessionKey"_L1] = m_sessionKey;
    m_client.call(method, params, this, [this, sessionKey = m_sessionKey, handler](const Reply &reply) {
        if (handler)
            handler(reply);
        if (!reply) {
            m_problems.insert(sessionKey, reply.error());
            emit problemChanged();
        }
    });
}

} // namespace wheelhouse
