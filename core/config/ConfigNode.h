#pragma once

#include "core/config/Field.h"
#include "core/config/Json5.h"

namespace wheelhouse {

/// A place in the config, seen through the schema: it finds keys in any known spelling, and gives
/// values with variables and defaults put in. It points into a tree that must outlive it.
struct ConfigNode
{
    const Field *field = nullptr;    ///< Null where the schema does not know the key.
    const Json5Node *json = nullptr; ///< Null where the file does not set it.
    QStringList keys;                ///< The way here, in our spelling.
    bool listedById = false;         ///< It is an item of a keyed list, so its `id` is its key.
    bool byPosition = false; ///< It is a keyed list that was asked for as a list, so it takes an index too.

    bool isSet() const { return json && json->type != QJsonValue::Null; }
    QString key() const { return keys.value(keys.size() - 1); }
    QString path() const;

    ConfigNode operator[](const QString &name) const;
    ConfigNode at(const QStringList &names) const;
    /// The node of one of `json`'s own children, with the key under which it is found.
    ConfigNode child(const Json5Node &member) const;
    /// The items of a list, or the members of an object. Of a repeated key, only the last.
    QList<ConfigNode> members() const;

    /// Whether it is a map that the file writes as a list of objects with an `id`.
    bool isKeyedList() const { return field && field->isKeyedList() && json && json->isList(); }
    /// The node that holds the plain value: this one, or the one inside a wrapping object.
    ConfigNode unwrapped() const;
    bool isSecret() const;

    /// The scalar that the file gives, in the field's type; undefined if it gives none that fits.
    QJsonValue given() const;
    /// The same, or else the default.
    QJsonValue value() const;
    /// The texts of a list. A single text counts as a list of one.
    QStringList texts() const;
};

/// Whether a key or variable of this name usually holds a credential.
bool namesSecret(const QString &name);

} // namespace wheelhouse
