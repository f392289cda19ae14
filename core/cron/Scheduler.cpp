#include "core/cron/Scheduler.h"

#include "core/base/Delay.h"
#include "core/base/Text.h"
#include "core/cron/Schedule.h"
#include "core/markdown/PlainLine.h"

namespace wheelhouse {
namespace {

/// A run that starts later than this has missed its time.
constexpr qint64 lateAfterMs = 300'000;
/// A clock that goes back by more than this was wrong, and is followed.
constexpr qint64 clockCorrectionMs = 86'400'000;
constexpr qint64 storeRetryMs = 60'000;
constexpr qint64 runsKeptOfJob = 100;
constexpr int failuresUntilPause = 3;

Result<> checkWillRun(const Job &job)
{
    if (!job.isEnabled() || job.nextAtMs > 0)
        return {};
    return failure(ErrorCode::InvalidRequest,
                   Tr::tr("This job would never run: its time has passed, or never comes. Choose another."));
}

/// True if it has paused the job.
bool countFailure(Job &job, const JobRun &run)
{
    if (run.status == JobRun::Status::Interrupted)
        return false;
    const int before = job.state.value("consecutiveErrors"_L1).toInt();
    const int failures = run.status == JobRun::Status::Error ? before + 1 : 0;
    job.state["consecutiveErrors"_L1] = failures;
    if (failures < failuresUntilPause || job.nextAtMs == 0)
        return false;
    job.spec["enabled"_L1] = false;
    job.state["pausedByFailures"_L1] = true;
    job.nextAtMs = 0;
    return true;
}

QString jobResultText(const JobRun &run)
{
    const QString output = run["summary"_L1].toString().trimmed();
    if (run.status == JobRun::Status::Error)
        return (Tr::tr("Failed: %1").arg(run["error"_L1].toString()) + u'\n' + output).trimmed();
    return run.status == JobRun::Status::Ok && output != "NO_REPLY"_L1 ? output : QString();
}

} // namespace

Scheduler::Scheduler(Database &database, EventBus &events, JobWorker &worker, Clock clock)
    : m_database(database)
    , m_events(events)
    , m_worker(worker)
    , m_clock(std::move(clock))
    , m_store(database)
{}

Result<Job> Scheduler::find(const QString &id) const
{
    if (std::optional<Job> job = m_store.find(id))
        return *job;
    return failure(ErrorCode::NotFound, Tr::tr("There is no job with the id \"%1\".").arg(oneLine(id, 60)));
}

Result<Job> Scheduler::add(const QJsonObject &spec, const QJsonObject &maker)
{
    const qint64 now = m_clock();
    Job job{.id = newId(), .spec = spec, .maker = maker, .createdAtMs = now, .updatedAtMs = now};
    plan(job, now);
    return checkWillRun(job).and_then([&] { return save(job, "added"_L1); });
}

Result<Job> Scheduler::update(const QString &id, const QJsonObject &spec)
{
    return find(id).and_then([&](Job job) -> Result<Job> {
        const bool replans =
            spec["schedule"_L1] != job["schedule"_L1] || spec["enabled"_L1] != job["enabled"_L1];
        job.spec = spec;
        job.updatedAtMs = m_clock();
        if (replans) {
            job.state.remove("consecutiveErrors"_L1);
            job.state.remove("pausedByFailures"_L1);
            plan(job, job.updatedAtMs);
        }
        return (replans ? checkWillRun(job) : Result<>()).and_then([&] { return save(job, "updated"_L1); });
    });
}

Result<> Scheduler::remove(const QString &id)
{
    return find(id).and_then([this](const Job &job) {
        return m_database.commitOrDiscard([&] { m_store.remove(job.id); }).transform([&] {
            stopRun(job.id);
            publish(job, "removed"_L1);
            wake();
        });
    });
}

Result<QString> Scheduler::runNow(const QString &id)
{
    return find(id).and_then([this](const Job &job) -> Result<QString> {
        if (!job.state.contains("runningAtMs"_L1))
            return start(job, {{u"manual"_s, true}});
        resume();
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("\"%1\" is still running. Wait for it, or stop it.").arg(job.name()));
    });
}

bool Scheduler::stopRun(const QString &jobId)
{
    bool found = false;
    for (ActiveRun &run : m_active.values()) {
        if (run.jobId == jobId)
            found |= run.stop.request_stop();
    }
    return found;
}

Task<bool> Scheduler::untilEnded(QString runId, std::stop_token stop)
{
    return m_runEnded.until([this, runId = std::move(runId)] { return !m_active.contains(runId); },
                            std::move(stop));
}

void Scheduler::resume()
{
    for (JobRun &run : m_store.unfinishedRuns()) {
        run.facts["resumed"_L1] = true;
        if (const std::optional<Job> job = m_store.find(run.jobId); job && !m_active.contains(run.id))
            drive(*job, run);
    }
}

void Scheduler::setCapacity(qsizetype capacity)
{
    m_capacity = capacity;
    wake();
}

void Scheduler::wake()
{
    if (m_stopping || !isOn())
        return;
    const qint64 now = m_clock();
    for (Job &job : m_store.plannedAfter(now + clockCorrectionMs)) {
        plan(job, now);
        m_store.save(job);
        publish(job, "updated"_L1);
    }
    // One job at a time, so that other work gets its turn between the many that are due after a long sleep.
    std::optional<Job> job = m_active.size() < m_capacity ? m_store.earliest() : std::nullopt;
    qint64 alarmMs = job ? job->nextAtMs : 0;
    if (job && job->nextAtMs <= now && !takeDue(*job))
        alarmMs = now + storeRetryMs;
    if (!m_alarm && alarmMs > 0)
        QObject::connect(&m_alarm.emplace(), &WallAlarm::rang, &m_events, [this] { wake(); });
    if (m_alarm)
        m_alarm->set(alarmMs);
}

Task<> Scheduler::shutDown()
{
    m_stopping = true;
    for (ActiveRun &run : m_active.values())
        run.stop.request_stop();
    co_await m_runEnded.until([this] { return m_active.isEmpty(); });
}

void Scheduler::plan(Job &job, qint64 fromMs) const
{
    if (job.plannedFromMs < fromMs || job.plannedFromMs > m_clock() + clockCorrectionMs)
        job.plannedFromMs = fromMs;
    const Result<Schedule> schedule = Schedule::read(job["schedule"_L1].toObject(), fromMs);
    job.nextAtMs = schedule && job.isEnabled() ? schedule->next(job.plannedFromMs).value_or(0) : 0;
}

Result<Job> Scheduler::save(const Job &job, QLatin1StringView action)
{
    return m_database.commitOrDiscard([&] { m_store.save(job); }).transform([&] {
        publish(job, action);
        wake();
        return job;
    });
}

Result<> Scheduler::takeDue(Job job)
{
    const qint64 now = m_clock();
    const qint64 dueAtMs = job.nextAtMs;
    const bool isLate = now - dueAtMs > lateAfterMs;
    if (isLate && !job["catchUp"_L1].toBool()) {
        passOver(job, JobRun::Status::Missed);
        return {};
    }
    plan(job, std::max(now, dueAtMs));
    return start(job, {{u"caughtUp"_s, isLate}, {u"dueAtMs"_s, dueAtMs}}).transform([](const QString &) {});
}

Result<QString> Scheduler::start(Job job, QJsonObject facts)
{
    const qint64 now = m_clock();
    JobRun run{.id = newId(), .jobId = job.id, .facts = merged(std::move(facts), {{u"runAtMs"_s, now}})};
    job.state["runningAtMs"_L1] = now;
    // The time is used up on disk before anything happens, so that no crash can bring it back.
    const Result<> claimed = m_database.commitOrDiscard([&] {
        m_worker.prepare(job, run);
        m_store.save(job);
        m_store.save(run);
    });
    return claimed.transform([&] {
        publish(job, "started"_L1, toJson(run));
        drive(job, run);
        return run.id;
    });
}

/// One entry stands for all the times that have gone by.
void Scheduler::passOver(Job &job, JobRun::Status status)
{
    const qint64 now = m_clock();
    const JobRun run{newId(),
                     job.id,
                     status,
                     {{u"dueAtMs"_s, job.nextAtMs}, {u"runAtMs"_s, job.nextAtMs}, {u"ts"_s, now}}};
    plan(job, status == JobRun::Status::Missed ? now - lateAfterMs : now);
    record(job, run);
}

Task<> Scheduler::drive(Job job, JobRun run)
{
    const QString runId = run.id;
    const std::stop_source stop;
    m_active.insert(runId, {job.id, stop});
    // From the event loop, so that whoever started it has finished first.
    co_await delay({}, {});

    run = co_await m_worker.perform(job, run, stop.get_token());
    if (const std::optional<Job> current = m_store.find(job.id);
        current && run.status != JobRun::Status::Running)
        co_await conclude(*current, run, stop.get_token());
    m_active.remove(runId);
    m_runEnded.notify();
    wake();
}

Task<> Scheduler::conclude(Job job, JobRun run, std::stop_token stop)
{
    const qint64 now = m_clock();
    run.facts["ts"_L1] = now;
    if (!run["resumed"_L1].toBool())
        run.facts["durationMs"_L1] = std::max<qint64>(0, now - run["runAtMs"_L1].toInteger());
    job.state.remove("runningAtMs"_L1);
    // Times that went by while Wheelhouse was down are left to catch up.
    if (job.nextAtMs > 0 && job.nextAtMs <= now && !run["manual"_L1].toBool() && !run["resumed"_L1].toBool())
        passOver(job, JobRun::Status::Skipped);

    const bool pauses = countFailure(job, run);
    QString text = jobResultText(run);
    if (pauses) {
        text.prepend(
            Tr::tr("Paused after %1 failures in a row. Resume it under Automations.").arg(failuresUntilPause)
            + u'\n');
    }

    const QJsonValue mode = job["delivery"_L1]["mode"_L1];
    if (pauses || (mode == "notify"_L1 && !text.isEmpty()))
        notify(job, job.name(), job.isTurn() ? plainLineOf(text) : text);
    const bool sends = !text.isEmpty() && (mode == "session"_L1 || mode == "announce"_L1);
    // If the process dies now, nobody can tell whether it went out, and it is not sent again.
    if (sends)
        run.facts["deliveryStatus"_L1] = "unknown"_L1;
    record(job, run);
    const Result<> saved = m_database.commit();
    if (sends && saved)
        recordDelivery(job, run, co_await m_worker.deliver(job, run, text, stop));
    else if (sends)
        recordDelivery(job, run, failure(saved));

    const bool isDone = run.status == JobRun::Status::Ok && job.isEnabled() && job.nextAtMs == 0;
    if (isDone && job["deleteAfterRun"_L1].toBool() && !run.facts.contains("deliveryError"_L1)) {
        m_store.remove(job.id);
        publish(job, "removed"_L1);
    }
}

void Scheduler::recordDelivery(const Job &job, JobRun &run, const Result<bool> &sent)
{
    if (sent.value_or(false))
        run.facts["deliveryStatus"_L1] = "delivered"_L1;
    if (!sent) {
        run.facts["deliveryStatus"_L1] = "not-delivered"_L1;
        run.facts["deliveryError"_L1] = sent.error().message;
        notify(job, Tr::tr("Not delivered: %1").arg(job.name()), sent.error().message);
    }
    if (const std::optional<Job> current = m_store.find(job.id)) {
        m_store.save(run);
        publish(*current, "updated"_L1, toJson(run));
    }
}

void Scheduler::record(Job &job, const JobRun &run)
{
    job.state["lastRunAtMs"_L1] = run["runAtMs"_L1];
    job.state["lastStatus"_L1] = nameOf(run.status);
    job.state.insert("lastDurationMs"_L1, run["durationMs"_L1]);
    job.state.insert("lastError"_L1, run["error"_L1]);
    m_store.save(job);
    m_store.save(run);
    for (const JobRun &dropped : m_store.trimHistory(job.id, runsKeptOfJob))
        m_worker.forget(dropped);
    publish(job, "finished"_L1, toJson(run));
}

void Scheduler::publish(const Job &job, QLatin1StringView action, const QJsonObject &fields)
{
    m_events.publish(u"cron"_s,
                     merged(fields, {{u"action"_s, action}, {u"job"_s, toJson(job)}, {u"jobId"_s, job.id}}));
}

void Scheduler::notify(const Job &job, const QString &title, const QString &text)
{
    m_store.leaveNotice(job.id, title, oneLine(text, 500));
    m_events.publish(u"cron.notice"_s);
}

} // namespace wheelhouse
