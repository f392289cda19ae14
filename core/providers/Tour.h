#pragma once

#include "core/providers/Models.h"

namespace wheelhouse {

/// Streams the guided tour's next reply. Its place in the script follows from the history alone,
/// so a tour carries on after a restart.
Task<Message> playTour(QList<Message> history, Models::DeltaSink onDelta, std::stop_token stop);

} // namespace wheelhouse
