#pragma once

#include "core/config/Json5.h"

namespace wheelhouse {

/// Reads one object of a manifest, and notes each mistake with the path of its field. Null counts as absent.
class ManifestFields
{
public:
    ManifestFields(const Json5Node &object, QString path, QStringList &mistakes);

    /// Null if it is absent or, which is noted, of another type.
    const Json5Node *find(const QString &key, QJsonValue::Type type) const;
    /// A number or a truth value is taken as it is spelled.
    QString text(const QString &key) const;
    QString requiredText(const QString &key) const;
    QStringList texts(const QString &key) const;
    /// A schema as JSON text in the author's order.
    QByteArray schema(const QString &key) const;

    ManifestFields inner(const Json5Node &object, const QString &key) const;
    void note(const QString &key, const QString &mistake) const;

private:
    QString textOf(const Json5Node &node, const QString &key) const;

    const Json5Node &m_object;
    QString m_path;
    QStringList &m_mistakes;
};

} // namespace wheelhouse
