#pragma once

#include "core/base/Json.h"

namespace wheelhouse {

/// Something to do on a schedule.
struct Job
{
    QString id;
    /// What its author chose, as `readJobSpec` gives it.
    QJsonObject spec;
    /// For one that an agent made: the session whose rights it has.
    QJsonObject maker;
    /// `state` of docs/automations.md, without the next run.
    QJsonObject state;
    qint64 createdAtMs = 0;
    qint64 updatedAtMs = 0;
    qint64 nextAtMs = 0;      ///< 0 if it is not due again.
    qint64 plannedFromMs = 0; ///< No time up to this one is due any more.

    QJsonValue operator[](QLatin1StringView field) const { return spec[field]; }
    QString name() const { return spec["name"_L1].toString(); }
    bool isEnabled() const { return spec["enabled"_L1].toBool(); }
    bool isTurn() const
    {
        const QJsonValue kind = spec["payload"_L1]["kind"_L1];
        return kind == "agentTurn"_L1 || kind == "systemEvent"_L1;
    }
};

/// One due time of a job, or one start by hand.
struct JobRun
{
    enum class Status { Running, Ok, Error, Interrupted, Skipped, Missed };

    QString id;
    QString jobId;
    Status status = Status::Running;
    /// The other fields of `JobRun` in docs/automations.md.
    QJsonObject facts;

    QJsonValue operator[](QLatin1StringView field) const { return facts[field]; }
};

constexpr auto enumNames(JobRun::Status /*tag*/)
{
    return std::array{"running"_L1, "ok"_L1, "error"_L1, "interrupted"_L1, "skipped"_L1, "missed"_L1};
}

QJsonObject toJson(const Job &job);
QJsonObject toJson(const JobRun &run);

/// Checks the params of `cron.add`, and fills in what they leave open.
Result<QJsonObject> readJobSpec(const QJsonObject &given, qint64 now);
/// A `payload` or `delivery` that stays of its kind keeps the fields that the patch leaves out.
QJsonObject patchedJobSpec(QJsonObject spec, const QJsonObject &patch);

} // namespace wheelhouse
