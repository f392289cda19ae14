#pragma once

#include <QJSEngine>
#include <QJsonObject>

namespace wheelhouse {

/// A JSON object as QML reads it. Left to itself, the engine copies all of it anew for each reading.
class ScriptCopy
{
public:
    QVariant of(const QJsonObject &object, const QObject *owner)
    {
        QJSEngine *engine = qjsEngine(owner);
        if (!engine)
            return object;
        if (std::exchange(m_original, object) != object || m_copy.isUndefined())
            m_copy = engine->toScriptValue(object);
        return QVariant::fromValue(m_copy);
    }

private:
    QJsonObject m_original;
    QJSValue m_copy;
};

} // namespace wheelhouse
