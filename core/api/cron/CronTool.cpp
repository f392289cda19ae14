#include "core/api/Services.h"
#include "core/api/cron/CronParts.h"
#include "core/api/cron/JobRunner.h"
#include "core/base/Text.h"
#include "core/cron/Schedule.h"
#include "core/store/LineageStore.h"

namespace wheelhouse {
namespace {

constexpr qint64 mostJobsTold = 50;
constexpr qint64 mostJobRunsTold = 10;

using CronStep = std::function<Result<QString>()>;

Task<ToolResult> runCronStep(CronStep step, Redactor redactor)
{
    const Result<QString> text = step();
    co_return text ? ToolResult{.text = redactor.redact(*text)} : errorResult(text.error());
}

QString jobTask(const QJsonValue &payload)
{
    for (const QLatin1StringView field : {"message"_L1, "text"_L1, "command"_L1, "workflow"_L1}) {
        if (payload[field].isString())
            return u"%1: %2"_s.arg(field, payload[field].toString());
    }
    return {};
}

QString jobLine(const Job &job)
{
    const QString next = job.nextAtMs > 0 ? "next "_L1 + utcText(job.nextAtMs) : u"done"_s;
    return u"%1 \"%2\": %3 (%4); %5; %6"_s.arg(
        job.id, job.name(), toJson(job)["scheduleText"_L1].toString(), job["schedule"_L1]["tz"_L1].toString(),
        job.isEnabled() ? next : u"paused"_s, oneLine(jobTask(job["payload"_L1]), 200));
}

Result<QJsonObject> specOfCronCall(const Arguments &arguments, const Session &maker)
{
    QList<QJsonObject> payloads;
    for (const auto &[field, kind] : {std::pair("message"_L1, "agentTurn"_L1),
                                      {"command"_L1, "command"_L1},
                                      {"workflow"_L1, "workflow"_L1}}) {
        if (!arguments.text(field).isEmpty())
            payloads.append({{u"kind"_s, kind}, {field, arguments.text(field)}});
    }
    if (payloads.size() != 1 || !arguments.has("schedule"_L1))
        return refusal(u"A new job needs a schedule, and one of message, command and workflow."_s);
    QJsonObject delivery{{u"mode"_s, "session"_L1}, {u"sessionKey"_s, maker.key}};
    if (!arguments.text("to"_L1).isEmpty()) {
        delivery = {{u"mode"_s, "announce"_L1}, {u"to"_s, arguments.text("to"_L1)}};
        delivery.insert("channel"_L1, arguments.value("channel"_L1));
    } else if (arguments.flag("notify"_L1)) {
        delivery = {{u"mode"_s, "notify"_L1}};
    }
    const QString name = arguments.text("name"_L1).trimmed();
    return QJsonObject{
        {u"agentId"_s, maker.agentId},
        {u"delivery"_s, delivery},
        {u"name"_s, name.isEmpty() ? oneLine(jobTask(payloads.first()).section(u' ', 1), 40) : name},
        {u"payload"_s, payloads.first()},
        {u"schedule"_s,
         QJsonObject{{u"text"_s, arguments.text("schedule"_L1)}, {u"tz"_s, arguments.text("tz"_L1)}}}};
}

/// All that a person must know of a job. It reads the same whenever it is made.
QString jobOnCard(const QJsonObject &spec, const QString &when)
{
    const QJsonValue delivery = spec["delivery"_L1];
    const QString receiver = u"%1 %2"_s.arg(delivery["channel"_L1].toString(),
                                            delivery["to"_L1].toString(delivery["sessionKey"_L1].toString()));
    QStringList lines{spec["name"_L1].toString(),
                      u"%1 (%2)"_s.arg(when, spec["schedule"_L1]["tz"_L1].toString())};
    if (!receiver.trimmed().isEmpty())
        lines += Tr::tr("Results go to %1").arg(receiver.simplified());
    return (lines << jobTask(spec["payload"_L1])).join(u'\n');
}

class CronActions
{
public:
    CronActions(Services &services, Scheduler &scheduler)
        : m_services(services)
        , m_scheduler(scheduler)
    {}

    Result<PreparedCall> operator()(const Arguments &arguments, const ToolContext &context) const
    {
        const Result<Session> session = m_services.sessions.findOrDraft(context.sessionKey);
        if (!session)
            return failure(session);
        // A session with fewer rights than its agent has sees only the jobs that it made.
        const bool isBound = context.inSandbox || session->origin != SessionOrigin::Owner
                             || !LineageStore(*m_services.database).parentOf(session->key).isEmpty();
        const JobStore::Filter sight{true, session->agentId, isBound ? session->key : QString()};
        const QString usual = arguments.has("schedule"_L1) ? u"add"_s : u"list"_s;
        const QString action = arguments.value("action"_L1).toString(usual);

        PreparedCall call{.summary = action,
                          .effects = {ActsOn{.kind = u"job"_s,
                                             .target = u"its jobs"_s,
                                             .title = Tr::tr("look at its jobs"),
                                             .text = action,
                                             .asks = ActsOn::Asks::Never}}};
        Result<CronStep> step = [self = *this, sight] { return self.list(sight); };
        if (action == "add"_L1)
            step = planAdding(arguments, *session, call);
        else if (action != "list"_L1)
            step = findJob(arguments.text("id"_L1), sight).transform([&](const Job &job) {
                return planAction(action, job, *session, call);
            });
        return step.transform([&](const CronStep &run) {
            call.run = std::bind_front(runCronStep, run, context.redactor);
            return call;
        });
    }

private:
    Result<Job> findJob(const QString &id, const JobStore::Filter &sight) const
    {
        const std::optional<Job> job = m_scheduler.store().find(id);
        if (job && (*job)["agentId"_L1] == sight.agentId
            && (sight.makerKey.isEmpty() || job->maker["sessionKey"_L1] == sight.makerKey))
            return *job;
        return refusal(u"You have no job with that id. The action list gives the ids."_s);
    }

    QString list(const JobStore::Filter &sight) const
    {
        QStringList lines;
        for (const Job &job : m_scheduler.store().list(sight, mostJobsTold))
            lines += jobLine(job);
        if (const qint64 more = m_scheduler.store().count(sight) - lines.size(); more > 0)
            lines += u"[%1 older jobs are left out.]"_s.arg(more);
        return lines.isEmpty() ? u"No jobs."_s : lines.join(u'\n');
    }

    QString history(const QString &id) const
    {
        QStringList lines;
        for (const JobRun &run : m_scheduler.store().runs(id, {}, mostJobRunsTold)) {
            lines += u"%1 %2: %3"_s.arg(utcText(run["runAtMs"_L1].toInteger()), nameOf(run.status),
                                        oneLine(run["error"_L1].toString(run["summary"_L1].toString()), 500));
        }
        return lines.isEmpty() ? u"It has not run yet."_s : lines.join(u'\n');
    }

    Result<CronStep> planAdding(const Arguments &arguments, const Session &maker, PreparedCall &call) const
    {
        const Result<QJsonObject> spec =
            specOfCronCall(arguments, maker).and_then([this](const QJsonObject &given) {
                return resolvedJobSpec(m_services, given);
            });
        if (!spec)
            return failure(spec);
        const Schedule schedule =
            Schedule::read(spec->value("schedule"_L1).toObject(), 0).value_or(Schedule());
        if (!schedule.next(nowMs()))
            return refusal(u"That time has passed. It is now %1."_s.arg(utcText(nowMs())));
        // The time that "in 20m" means moves while a person thinks.
        const QString when = schedule.kind == Schedule::Kind::At
                                 ? Tr::tr("Once: %1").arg(arguments.text("schedule"_L1).simplified())
                                 : schedule.inWords();
        call.summary = u"add "_s + spec->value("name"_L1).toString();
        call.effects = {ActsOn{.kind = u"job"_s,
                               .target = spec->value("name"_L1).toString(),
                               .title = Tr::tr("schedule a job"),
                               .text = jobOnCard(*spec, when),
                               .asks = ActsOn::Asks::Always,
                               .risk = Tr::tr("runs while you are away, with this session's rights")}};
        return [self = *this, spec = *spec, maker] {
            // Its results need the session, which is not stored if only a tool was called in it.
            if (!self.m_services.store.sessions.find(maker.key))
                self.m_services.store.sessions.save(maker);
            return self.m_scheduler.add(spec, makerRecord(self.m_services, maker))
                .transform([](const Job &job) { return QString("Scheduled "_L1 + jobLine(job)); });
        };
    }

    CronStep planAction(const QString &action, const Job &job, const Session &session,
                        PreparedCall &call) const
    {
        call.summary = action + u' ' + job.name();
        if (action == "runs"_L1)
            return [self = *this, id = job.id] { return self.history(id); };
        const QHash<QString, QString> titles{{u"pause"_s, Tr::tr("pause a job")},
                                             {u"resume"_s, Tr::tr("resume a job")},
                                             {u"remove"_s, Tr::tr("remove a job")},
                                             {u"run"_s, Tr::tr("run a job now")}};
        const bool endsItsOwn =
            (action == "pause"_L1 || action == "remove"_L1) && job.maker["sessionKey"_L1] == session.key;
        call.effects = {ActsOn{.kind = u"job"_s,
                               .target = job.name(),
                               .title = titles[action],
                               .text = jobOnCard(job.spec, toJson(job)["scheduleText"_L1].toString()),
                               .asks = endsItsOwn ? ActsOn::Asks::Never : ActsOn::Asks::Always}};
        return [&scheduler = m_scheduler, action, job]() -> Result<QString> {
            if (action == "remove"_L1)
                return scheduler.remove(job.id).transform([] { return u"Removed."_s; });
            if (action == "run"_L1)
                return scheduler.runNow(job.id).transform([](const QString &) { return u"Started."_s; });
            return scheduler.update(job.id, merged(job.spec, {{u"enabled"_s, action == "resume"_L1}}))
                .transform(jobLine);
        };
    }

    Services &m_services;
    Scheduler &m_scheduler;
};

} // namespace

Builtin cronTool(Services &services, Scheduler &scheduler)
{
    using enum Parameter::Type;
    return {
        .name = u"cron"_s,
        .description =
            u"Set a reminder, or schedule a task or command for later or to repeat. Results come to this session."_s,
        .parameters = {{.name = u"action"_s,
                        .description = u"Default: add"_s,
                        .choices = u"add list runs run pause resume remove"_s.split(u' ')},
                       {u"schedule"_s, Text, u"0 9 * * 1-5, every 2h, in 20m or an ISO time"_s},
                       {u"message"_s, Text, u"The whole task"_s},
                       {u"command"_s, Name, u"Or a bash line"_s},
                       {u"workflow"_s, Text, u"Or a workflow"_s},
                       {u"name"_s, Text, u"A title"_s},
                       {.name = u"tz"_s, .description = u"IANA zone"_s, .aliases = {u"timezone"_s}},
                       {.name = u"id"_s, .description = u"From list"_s, .aliases = {u"jobId"_s}},
                       {u"notify"_s, Boolean, u"Notify the desktop instead"_s},
                       {u"channel"_s},
                       {u"to"_s}},
        .example = uR"({"schedule": "0 9 * * *", "message": "Summarize the notes of yesterday"})"_s,
        .prepare = CronActions(services, scheduler),
        .isOffered = [&config = services.config](const AgentSettings &, bool) {
            return config.settings()->values["cron"_L1]["enabled"_L1].toBool();
        }};
}

} // namespace wheelhouse
