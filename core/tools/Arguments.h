#pragma once

#include "core/base/Json.h"

namespace wheelhouse {

/// One argument of a tool. The schema that the model sees and the check of a call both come from it.
struct Parameter
{
    /// `Name` is a string that the system takes: a path, a pattern or a command. It holds no NUL.
    /// `Any` is offered as an object, and takes whatever comes.
    enum class Type { Text, Name, Integer, Number, Boolean, Array, Object, Any };

    QString name;
    Type type = Type::Text;
    QString description; ///< Without one, the parameter is accepted but not offered.
    bool required = false;
    QStringList aliases; ///< How other products spell it.
    QStringList choices;
    double minimum = 0;
    double maximum = std::numeric_limits<int>::max();
    bool isOfferedAsRequired = false; ///< For one that only a parameter which is not offered can replace.
};

/// Compact JSON Schema text, in the parameters' order.
QByteArray schemaOf(const QList<Parameter> &parameters);

/// The arguments of one call, checked and under their own names.
class Arguments
{
public:
    /// Null counts as absent. Anything unknown, missing or of the wrong type is an error.
    static Result<Arguments> check(const QJsonObject &given, const QList<Parameter> &parameters,
                                   const QString &json = {});

    /// The text that `given` was parsed from, which still has its keys in order.
    const QString &json() const { return m_json; }
    bool has(QLatin1StringView name) const { return m_values.contains(name); }
    QJsonValue value(QLatin1StringView name) const { return m_values[name]; }
    QString text(QLatin1StringView name) const { return m_values[name].toString(); }
    bool flag(QLatin1StringView name) const { return m_values[name].toBool(); }
    int integer(QLatin1StringView name, int otherwise) const { return m_values[name].toInt(otherwise); }

private:
    QJsonObject m_values;
    QString m_json;
};

} // namespace wheelhouse
