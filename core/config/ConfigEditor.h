#pragma once

#include "core/config/ConfigDocument.h"
#include "core/config/ConfigEdit.h"
#include "core/config/SecretStore.h"

namespace wheelhouse {

/// A change that has not been saved yet.
struct ConfigDraft
{
    ConfigDocument document;
    SecretValues secrets; ///< Those that the document refers to and the store does not hold yet.
};

/// The document after the edits. Each value changes in the file and spelling where it stands.
Result<ConfigDraft> editConfig(ConfigDocument document, const QList<ConfigEdit> &edits);

} // namespace wheelhouse
