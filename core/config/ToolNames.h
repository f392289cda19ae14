#pragma once

#include <QString>

namespace wheelhouse {

/// Our name for a tool, given any letter case or another product's spelling: `Read` is `read_file`.
/// An unknown name comes back in lower case.
QString canonicalToolName(const QString &name);

} // namespace wheelhouse
