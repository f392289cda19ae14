#pragma once

#include "core/config/Field.h"

#include <QJsonObject>

namespace wheelhouse {

/// The ordered tree from which a form is drawn. docs/configuration.md describes it.
QJsonObject formDescription(const Field &field);

/// A JSON Schema (draft 7) for editors, which also takes the other known spellings.
QJsonObject jsonSchema(const Field &root);

/// A Markdown table of all settings. A section that also stands at the top is listed only there.
QString markdownReference(const Field &root);

/// A Markdown table of the other known spellings.
QString markdownAliases();

} // namespace wheelhouse
