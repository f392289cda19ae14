#include "app/desktop/kit/SessionIndex.h"

#include "app/desktop/kit/Runtime.h"
#include "core/markdown/PlainLine.h"

namespace wheelhouse {

SessionIndex::SessionIndex(Runtime &runtime)
    : RecordList(u"key"_s, nullptr)
{
    attach(runtime);
}

SessionIndex *SessionIndex::create(QQmlEngine *engine, QJSEngine * /*scriptEngine*/)
{
    return new SessionIndex(*Runtime::create(engine));
}

QJsonArray SessionIndex::search(const QString &text, int limit) const
{
    QJsonArray matches;
    for (const QJsonObject &session : records()) {
        if (matches.size() < limit && session["title"_L1].toString().contains(text, Qt::CaseInsensitive))
            matches.append(session);
    }
    return matches;
}

int SessionIndex::runningCount() const
{
    return static_cast<int>(std::ranges::count_if(
        records(), [](const QJsonObject &session) { return session["status"_L1] == "running"_L1; }));
}

void SessionIndex::reload()
{
    fetch(u"sessions.list"_s, {{u"limit"_s, 1000}},
          [this](const QJsonValue &result) { assign(result["sessions"_L1].toArray()); });
}

void SessionIndex::handleEvent(const QString &name, const QJsonObject &payload)
{
    if (name == "chat"_L1)
        reportEnd(payload);
    if (name != "sessions.changed"_L1)
        return;
    if (payload["reason"_L1] == "deleted"_L1)
        remove(payload["sessionKey"_L1].toString());
    else
        put(payload["session"_L1].toObject(), 0);
}

void SessionIndex::reportEnd(const QJsonObject &chat)
{
    const bool failed = chat["state"_L1] == "error"_L1;
    if ((!failed && chat["state"_L1] != "final"_L1) || chat["command"_L1].toBool())
        return;
    QString text = chat["errorMessage"_L1].toString();
    for (const QJsonValue part : chat["message"_L1]["content"_L1].toArray())
        text += part["text"_L1].toString();
    const QString key = chat["sessionKey"_L1].toString();
    emit turnEnded(key, records().value(rowOf(key)).value("title"_L1).toString(),
                   failed ? text : plainLineOf(text), failed);
}

} // namespace wheelhouse
