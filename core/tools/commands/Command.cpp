#include "core/tools/commands/Command.h"

#include "core/tools/Refusal.h"
#include "core/tools/commands/Wait.h"

namespace wheelhouse {
namespace {

constexpr qsizetype outputPieceBytes = 64 << 10;
constexpr qsizetype mostUnsentBytes = 1 << 20;
/// As much as a pipe can hold. More comes only from a process that has left the session.
constexpr qint64 mostDrainedBytes = 1 << 20;
/// Lets the likes of `tee >(sort)` finish after their shell.
constexpr std::chrono::milliseconds graceForOthers{200};

} // namespace

Command::Command(Child child, std::shared_ptr<OutputRecorder> recorder, std::chrono::milliseconds timeout)
    : m_child(std::move(child))
    , m_pid(m_child->pid())
    , m_recorder(std::move(recorder))
    , m_readable(m_child->output(), QSocketNotifier::Read)
    , m_exited(m_child->exitNotice(), QSocketNotifier::Read)
{
    if (m_child->input() >= 0)
        m_writable.setSocket(m_child->input());
    connect(&m_readable, &QSocketNotifier::activated, this, &Command::readOutput);
    connect(&m_writable, &QSocketNotifier::activated, this, &Command::sendInput);
    connect(&m_exited, &QSocketNotifier::activated, this, &Command::noteExit);
    connect(&m_recording, &QFutureWatcherBase::finished, this, &Command::takeRecorded);
    connect(&m_timeout, &QTimer::timeout, this, [this] { killAs(Status::Timeout); });
    connect(&m_grace, &QTimer::timeout, this, [this] {
        m_leftOthers = m_child->killAll();
        drain();
    });
    m_timeout.setTimerType(Qt::PreciseTimer);
    m_timeout.setSingleShot(true);
    m_timeout.start(timeout);
}

Result<> Command::write(const QByteArray &bytes, bool isLast)
{
    if (!m_exited.isEnabled())
        return refusal(u"The process has ended."_s);
    if (m_child->input() < 0 || m_inputEnds)
        return refusal(
            u"Its input is closed. To type into a command, start it with background set to true."_s);
    if (m_unsent.size() + bytes.size() > mostUnsentBytes)
        return refusal(
            u"At most %1 MiB of input can wait to be read. Use a file."_s.arg(mostUnsentBytes >> 20));

    m_unsent += bytes;
    // A terminal stays open. Its Ctrl+D ends the input at the start of a line, and elsewhere sends the line.
    if (isLast && m_child->hasTerminal())
        m_unsent += bytes.isEmpty() || bytes.endsWith('\n') ? "\x04" : "\x04\x04";
    else
        m_inputEnds = isLast;
    sendInput();
    return {};
}

Task<> Command::finish(std::stop_token stop, std::optional<std::chrono::milliseconds> patience)
{
    if (status() != Status::Running)
        co_return;
    const std::stop_callback killOnStop(stop, [this] { QMetaObject::invokeMethod(this, &Command::kill); });
    Wait wait(patience);
    wait.endOn(this, &Command::ended);
    co_await wait.future();
}

void Command::killAs(Status outcome)
{
    if (!m_exited.isEnabled() || m_outcome != Status::Completed)
        return;
    m_outcome = outcome;
    m_child->killAll();
}

void Command::readOutput()
{
    if (m_isRecording)
        return;
    if (!m_outputEnded) {
        std::array<char, outputPieceBytes> buffer;
        const ssize_t size = TEMP_FAILURE_RETRY(::read(m_child->output(), buffer.data(), buffer.size()));
        const bool moreMayCome = size < 0 && errno == EAGAIN && !m_bytesToDrain;
        m_readable.setEnabled(moreMayCome);
        if (moreMayCome)
            return;
        if (size > 0 && m_bytesToDrain)
            *m_bytesToDrain -= size;
        m_outputEnded = size <= 0 || m_bytesToDrain.value_or(0) < 0;
        if (size > 0) {
            record(QByteArray(buffer.data(), size));
            return;
        }
    }
    if (m_recorderNeedsEnd)
        record({});
    else if (m_bytesToDrain)
        end();
    else if (m_grace.isActive() && !m_child->mayHaveLeftOthers())
        drain();
}

void Command::record(const QByteArray &bytes)
{
    m_isRecording = true;
    m_recorderNeedsEnd = !bytes.isEmpty();
    m_recording.setFuture(inPool([recorder = m_recorder, bytes] { return recorder->record(bytes); }));
}

void Command::takeRecorded()
{
    const OutputRecorder::Piece piece = m_recording.result();
    m_isRecording = false;
    m_saved = piece.saved;
    if (!piece.text.isEmpty())
        emit printed(piece.text);
    readOutput();
}

void Command::sendInput()
{
    const ssize_t sent = ::write(m_child->input(), m_unsent.constData(), m_unsent.size());
    if (sent >= 0)
        m_unsent.remove(0, sent);
    else if (errno != EAGAIN && errno != EINTR)
        m_unsent.clear();
    m_writable.setEnabled(!m_unsent.isEmpty());
    if (m_unsent.isEmpty() && m_inputEnds)
        m_child->closeInput();
}

void Command::noteExit()
{
    m_exited.setEnabled(false);
    m_writable.setEnabled(false);
    m_timeout.stop();
    m_exitCode = m_child->reap();
    if (m_outcome == Status::Completed && m_child->mayHaveLeftOthers())
        m_grace.start(graceForOthers);
    else
        drain();
}

void Command::drain()
{
    m_grace.stop();
    m_bytesToDrain = mostDrainedBytes;
    readOutput();
}

void Command::end()
{
    m_child.reset();
    m_recorder.reset();
    m_unsent.clear();
    emit ended();
}

} // namespace wheelhouse
