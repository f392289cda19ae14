#include "core/api/cron/JobRunner.h"

#include "core/api/CallMethod.h"
#include "core/api/Services.h"
#include "core/api/SessionRows.h"
#include "core/api/subagents/Relay.h"
#include "core/api/workflows/RunWorkflow.h"
#include "core/base/Text.h"
#include "core/store/LineageStore.h"
#include "core/store/OverrideStore.h"
#include "core/usage/RunCost.h"

namespace wheelhouse {
namespace {

constexpr qsizetype longestJobOutput = 20'000;
constexpr int usualJobCommandSeconds = 600;

JobRun endedAs(JobRun run, JobRun::Status status, const QString &output, const QString &error = {})
{
    run.status = status;
    const QString cut = output.size() > longestJobOutput ? Tr::tr("\n[The rest was cut off.]") : QString();
    run.facts["summary"_L1] = QString(textHead(output, longestJobOutput).toString() + cut);
    if (!error.isEmpty())
        run.facts["error"_L1] = oneLine(error, 500);
    return run;
}

JobRun failedWith(JobRun run, const Error &error)
{
    const bool wasStopped = error.code == ErrorCode::Interrupted;
    return endedAs(std::move(run), wasStopped ? JobRun::Status::Interrupted : JobRun::Status::Error, {},
                   error.message);
}

QJsonObject spendingOfTurn(const Services &services, const Run &turn)
{
    RunCost spending;
    for (qint64 seq = turn.lastSeq; seq > 0; --seq) {
        const Message message = services.store.sessions.message(turn.sessionKey, seq);
        if (message.runId != turn.id)
            break;
        spending.add(*services.config.settings(), message.provider + u'/' + message.model, message.usage);
    }
    return spending.toJson();
}

/// A workflow's items, with text as it is and anything else as JSON.
QString workflowOutput(const QJsonValue &workflowRun)
{
    const Result<QJsonObject> envelope = parseJsonObject(workflowRun["envelope"_L1].toString().toUtf8());
    QStringList lines;
    for (const QJsonValue item : envelope.value_or(QJsonObject()).value("output"_L1).toArray())
        lines += item.isString() ? item.toString() : QString::fromUtf8(toJsonText(item));
    return lines.join(u'\n');
}

} // namespace

QJsonObject makerRecord(const Services &services, const Session &session)
{
    const std::optional<PermissionMode> mode = OverrideStore(*services.database).modeOf(session.key);
    return {{u"folder"_s, session.folder},
            {u"mode"_s, mode ? QJsonValue(nameOf(*mode)) : QJsonValue()},
            {u"model"_s, session.model},
            {u"origin"_s, nameOf(session.origin)},
            {u"sessionKey"_s, session.key}};
}

Result<Session> JobRunner::sessionFor(const Job &job, const JobRun &run) const
{
    const QString target = job["sessionTarget"_L1].toString();
    const QString prefix = u"agent:%1:"_s.arg(job["agentId"_L1].toString());
    if (target == "main"_L1)
        return m_services.sessions.findOrDraft(prefix + target);
    if (target != "isolated"_L1)
        return m_services.sessions.find(target.section(u':', 1));

    // Each turn starts afresh, so that months of runs do not make the next one dearer.
    const QString key = prefix + "cron:"_L1 + job.id + (job.isTurn() ? ":run:"_L1 + run.id : QString());
    return m_services.sessions.findOrDraft(key).transform([&job](Session session) {
        session.label = job.name();
        session.shelf = Shelf::Archived;
        session.folder = job.maker["folder"_L1].toString();
        session.model = job["payload"_L1]["model"_L1].toString(job.maker["model"_L1].toString());
        session.origin = fromName<SessionOrigin>(job.maker["origin"_L1].toString()).value_or(session.origin);
        return session;
    });
}

void JobRunner::prepare(const Job &job, JobRun &run)
{
    const Result<Session> session = sessionFor(job, run);
    if (!session) {
        run.facts["error"_L1] = session.error().message;
        return;
    }
    // The job of a sub-agent is bound by the same sessions as the sub-agent.
    LineageStore lineage(*m_services.database);
    const QString parent = lineage.parentOf(job.maker["sessionKey"_L1].toString());
    if (!parent.isEmpty() && lineage.parentOf(session->key).isEmpty()
        && job["sessionTarget"_L1] == "isolated"_L1)
        lineage.add(session->key, parent);
    m_services.store.sessions.save(*session);
    OverrideStore overrides(*m_services.database);
    if (const auto mode = fromName<PermissionMode>(job.maker["mode"_L1].toString());
        mode && job["sessionTarget"_L1] == "isolated"_L1)
        overrides.setMode(session->key, std::max(mode, overrides.modeOf(session->key)));
    run.facts["sessionKey"_L1] = session->key;
    run.facts["sessionId"_L1] = session->id;
}

Task<JobRun> JobRunner::perform(Job job, JobRun run, std::stop_token stop)
{
    if (run["error"_L1].isString())
        co_return endedAs(run, JobRun::Status::Error, {});
    // A session takes the record of what has run in it along when it goes.
    const std::optional<Session> session = m_services.store.sessions.find(run["sessionKey"_L1].toString());
    if (!session || run["sessionId"_L1] != session->id)
        co_return failedWith(run, {ErrorCode::Interrupted, Tr::tr("Its session was deleted.")});
    publishSession(m_services, session->key);
    if (job.isTurn())
        co_return co_await takeTurn(job, run, *session, stop);
    if (job["payload"_L1]["kind"_L1] == "command"_L1)
        co_return co_await runCommand(job, run, *session, stop);
    co_return co_await runFlow(job, run, *session, stop);
}

Task<JobRun> JobRunner::takeTurn(Job job, JobRun run, Session session, std::stop_token stop)
{
    const QJsonValue payload = job["payload"_L1];
    const RunStore &turns = m_services.store.runs;
    if (!turns.find(run.id)) {
        const QString message = u"[Scheduled job \"%1\". Your last message is its result.]\n%2"_s.arg(
            job.name(), payload["message"_L1].toString(payload["text"_L1].toString()));
        if (const Result<TurnQueue::Intake> sent = m_services.turns.send(session, run.id, message); !sent)
            co_return failedWith(run, sent.error());
    }

    QTimer limit;
    limit.setSingleShot(true);
    limit.callOnTimeout([&] { m_services.turns.abort(session, run.id); });
    const int seconds = payload["timeoutSeconds"_L1].toInt();
    if (seconds > 0)
        limit.start(std::chrono::seconds(seconds));
    const auto hasEnded = [&] {
        return turns.find(run.id).value_or(Run{.state = Run::State::Aborted}).hasEnded();
    };
    if (!co_await m_services.turns.until(hasEnded, stop)) {
        if (m_stopping)
            co_return run;
        m_services.turns.abort(session, run.id);
    }

    const Run turn = turns.find(run.id).value_or(Run());
    const Message last = m_services.store.sessions.message(session.key, turn.lastSeq);
    run.facts = merged(run.facts, spendingOfTurn(m_services, turn));
    if (turn.state == Run::State::Ok)
        co_return endedAs(run, JobRun::Status::Ok, last.text);
    if (seconds > 0 && !limit.isActive())
        co_return endedAs(run, JobRun::Status::Error, last.text,
                          Tr::tr("It took over %n seconds.", nullptr, int(seconds)));
    co_return failedWith(run, last.error.value_or(Error{ErrorCode::Interrupted, Tr::tr("It was stopped.")}));
}

Task<JobRun> JobRunner::runCommand(Job job, JobRun run, Session session, std::stop_token stop)
{
    const Result<Workplace> place = m_services.sessions.workplaceOf(session);
    if (!place)
        co_return failedWith(run, place.error());
    const QJsonValue payload = job["payload"_L1];
    QJsonObject arguments{{u"command"_s, payload["command"_L1]},
                          {u"timeout"_s, payload["timeoutSeconds"_L1].toInt(usualJobCommandSeconds)},
                          {u"yieldMs"_s, std::numeric_limits<int>::max()}};
    arguments.insert("workdir"_L1, payload["cwd"_L1]);
    const ToolCall call{run.id, u"exec"_s, QString::fromUtf8(toJsonText(arguments)), run.id};
    const CallRecord record = co_await m_services.gate.pass(
        {call, session.agentId, session.key, job.name(), {}, place->folder, stop});

    const QJsonValue exitCode = record.details["exitCode"_L1];
    if (!record.hasEnded())
        co_return run;
    if (record.state == CallRecord::State::Interrupted)
        co_return endedAs(run, JobRun::Status::Interrupted, record.output, Tr::tr("It was stopped."));
    if (record.state == CallRecord::State::Done && exitCode == 0)
        co_return endedAs(run, JobRun::Status::Ok,
                          record.output.startsWith("[No output;"_L1) ? QString() : record.output);
    if (!record.durationMs)
        co_return endedAs(run, JobRun::Status::Error, {}, record.output);
    co_return endedAs(run, JobRun::Status::Error, record.output,
                      exitCode.isDouble() ? Tr::tr("The command ended with status %1.").arg(exitCode.toInt())
                                          : Tr::tr("The command did not finish."));
}

Task<JobRun> JobRunner::runFlow(Job job, JobRun run, Session session, std::stop_token stop)
{
    QJsonObject params =
        merged(job["payload"_L1].toObject(), {{u"runId"_s, run.id}, {u"sessionKey"_s, session.key}});
    params.remove("kind"_L1);
    const Reply reply = co_await runWorkflow(&m_table, params, stop);
    if (!reply)
        co_return m_stopping ? run : failedWith(run, reply.error());
    for (const QLatin1StringView field : {"usage"_L1, "cost"_L1})
        run.facts.insert(field, (*reply)[field]);
    const QJsonValue status = (*reply)["status"_L1];
    if (status == "ok"_L1)
        co_return endedAs(run, JobRun::Status::Ok, workflowOutput(*reply));
    if (status == "error"_L1)
        co_return endedAs(run, JobRun::Status::Error, {}, (*reply)["error"_L1].toString());
    co_return m_stopping &&status != "cancelled"_L1
        ? run
        : failedWith(run, {ErrorCode::Interrupted, Tr::tr("The workflow was cancelled.")});
}

Task<Result<bool>> JobRunner::deliver(Job job, JobRun run, QString text, std::stop_token stop)
{
    const QJsonValue delivery = job["delivery"_L1];
    if (delivery["mode"_L1] == "session"_L1)
        co_return (co_await postInSession(job, run, text, stop)).transform([] { return true; });
    QJsonObject params{{u"idempotencyKey"_s, run.id}, {u"message"_s, text}, {u"to"_s, delivery["to"_L1]}};
    params.insert("channel"_L1, delivery["channel"_L1]);
    const Reply reply = co_await callMethod(m_table, u"send"_s,
                                            {.params = params, .caller = u"cron"_s, .stop = stop}, allScopes);
    co_return reply.transform([](const QJsonValue &outcome) { return outcome["state"_L1] == "sent"_L1; });
}

/// No model is asked. The text is quoted, because it may come from a command or a web page.
Task<Result<>> JobRunner::postInSession(Job job, JobRun run, QString text, std::stop_token stop)
{
    const QString key = job["delivery"_L1]["sessionKey"_L1].toString();
    if (job.isTurn() && run["sessionKey"_L1] == key)
        co_return Result<>();
    if (!co_await m_services.turns.until([&] { return !m_services.turns.active(key); }, stop))
        co_return failure(ErrorCode::Interrupted, Tr::tr("The session was busy until the job was stopped."));
    // A session that comes back as a draft would be the owner's, whoever had it before.
    const Result<Session> session = key.section(u':', 2) == "main"_L1 ? m_services.sessions.findOrDraft(key)
                                                                      : m_services.sessions.find(key);
    if (!session)
        co_return failure(session);
    Message message{.role = Role::Assistant,
                    .text =
                        u"Result of the scheduled job \"%1\":\n\n%2"_s.arg(job.name(), asQuotation(text))};
    QJsonObject stored;
    const Result<> saved = m_services.database->commitOrDiscard([&] {
        m_services.store.sessions.save(*session);
        stored = m_services.store.sessions.append(key, message);
    });
    co_return saved.transform([&] {
        m_services.turns.forgetTranscript(*session);
        m_services.events.publish(u"session.message"_s, {{u"message"_s, stored}, {u"sessionKey"_s, key}});
        publishSession(m_services, key);
    });
}

void JobRunner::forget(const JobRun &run)
{
    const std::optional<Session> session = m_services.store.sessions.find(run["sessionKey"_L1].toString());
    // One that the user has taken out of the archive is theirs.
    if (!session || !session->key.endsWith(run.id) || session->shelf != Shelf::Archived
        || m_services.turns.active(session->key))
        return;
    m_services.store.sessions.remove(session->key);
    publishSession(m_services, session->key);
}

} // namespace wheelhouse
