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

/// Where a row stands in a form.
struct FormPlace
{
    QString kind;
    QStringList path;
    QString name;
    int depth = 0;
    bool open = true;
};

/// Flattens the fields in `scope` to rows, in the schema's order. `open` says which groups are
/// unfolded, and gains those that unfold by themselves because they hold something.
QList<FormPlace> outlineForm(const Form &form, const FormScope &scope, QHash<QString, bool> &open);

/// All that the row shows, by role.
QVariantMap describeFormRow(const Form &form, const FormScope &scope, const FormPlace &place);

} // namespace wheelhouse
