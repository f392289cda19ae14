#pragma once

#include "core/base/Result.h"
#include "core/config/Settings.h"

namespace wheelhouse {

/// The models that one turn may use. It stays with each until that one cannot answer.
class Fallbacks
{
public:
    Fallbacks() = default;
    /// A model that the user picked for the session has none to fall back on.
    Fallbacks(const AgentSettings &agent, const QString &pickedModel);

    const QString &model() const { return m_model; }

    /// Moves on to the next model if that could help, and gives the error with words that say so.
    std::optional<Error> moveOnAfter(Error error);

private:
    QString m_model;
    QStringList m_untried;
};

} // namespace wheelhouse
