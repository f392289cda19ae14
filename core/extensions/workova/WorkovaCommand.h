#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>
#include <QStringList>

#include <chrono>

namespace wheelhouse {

enum class WorkovaType { Response, Template, Process, Stdio };

constexpr auto enumNames(WorkovaType /*tag*/)
{
    return std::array{"response"_L1, "template"_L1, "process"_L1, "stdio"_L1};
}

/// One command of a manifest. A plugin's `own` holds them by name.
struct WorkovaCommand
{
    WorkovaType type = WorkovaType::Response;
    QString text;      ///< The response or its template.
    QStringList words; ///< The program and its arguments, with their placeholders.
    QStringList requiredSettings;
    std::chrono::milliseconds timeout{}; ///< Zero for the usual one.
    bool runsInOwnFolder = true;

    QJsonObject toJson() const;
    static WorkovaCommand fromJson(const QJsonValue &json);
};

} // namespace wheelhouse
