#pragma once

#include "core/client/RuntimeLink.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {

/// A real runtime in a scratch folder, which asks before no command and talks to a scripted model.
class LiveRuntime
{
public:
    static constexpr QLatin1StringView sessionKey{"agent:main:main"};

    LiveRuntime();

    /// The result, or else the error's message as a string.
    QJsonValue call(const QString &method, const QJsonObject &params = {});
    /// Sends a message to the session and gives the id of its run.
    QString send(const QString &message, const QString &key = sessionKey);
    /// A whole turn, in which the model gives this reply.
    void converse(const QString &message, const QString &reply, const QString &key = sessionKey);

    Scratch home;
    ScriptedModel model;
    RuntimeLink link;

private:
    Locations writeConfig() const;
};

} // namespace wheelhouse::testing
