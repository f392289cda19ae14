#pragma once

#include "core/extensions/process/PipedChild.h"

namespace wheelhouse {

/// The program with its settings put in. In an ordinary argument a value stands as it is. In the text that a
/// shell's `-c` runs, it arrives through the environment. Fails for a value that the script would evaluate.
Result<Program> withSettings(Program program, const QJsonObject &config);

} // namespace wheelhouse
