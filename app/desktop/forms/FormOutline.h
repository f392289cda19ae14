#pragma once

#include "app/desktop/forms/Form.h"

namespace wheelhouse {

/// Which part of a form a view shows.
struct FormScope
{
    QStringList path;
    QStringList fields;          ///< Paths below `path`. Without any, all that the schema has.
    QList<QStringList> inherits; ///< What stands in for `path` where a field is not set, nearest first.
    QVariantMap suggestions;     ///< By path below `path`.
    QString query;               ///< If given, only the fields that mention each of its words.
};

/// Flattens the fields in `scope` to rows, in the schema's order. `open` says which groups are
/// unfolded, and gains those that unfold by themselves because they hold something.
QList<QVariantMap> outlineForm(const Form &form, const FormScope &scope, QHash<QString, bool> &open);

} // namespace wheelhouse
