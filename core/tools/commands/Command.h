#pragma once

#include "core/base/Async.h"
#include "core/tools/commands/Child.h"
#include "core/tools/commands/OutputRecorder.h"

#include <QFutureWatcher>
#include <QSocketNotifier>
#include <QTimer>

namespace wheelhouse {

/// Tends a running child from the event loop. One piece of output at a time is on the pool, so a flood slows
/// the child down and nothing else. When the child exits, whatever it left running is killed.
class Command : public QObject
{
    Q_OBJECT

public:
    enum class Status { Running, Completed, Killed, Timeout };

    Command(Child child, std::shared_ptr<OutputRecorder> recorder, std::chrono::milliseconds timeout);

    /// Running until `ended`.
    Status status() const { return m_child ? Status::Running : m_outcome; }
    pid_t pid() const { return m_pid; }
    /// Of a command that completed.
    std::optional<int> exitCode() const { return status() == Status::Completed ? m_exitCode : std::nullopt; }
    bool leftOthersRunning() const { return m_leftOthers; }
    const SavedOutput &saved() const { return m_saved; }

    /// Queues input, and then its end if `isLast`.
    Result<> write(const QByteArray &bytes, bool isLast);
    void kill() { killAs(Status::Killed); }

    /// Waits for the end, or for as long as `patience`. Kills the command if `stop` fires meanwhile.
    Task<> finish(std::stop_token stop, std::optional<std::chrono::milliseconds> patience = {});

signals:
    void printed(const QString &text);
    /// Follows the last `printed`.
    void ended();

private:
    void killAs(Status outcome);
    void readOutput();
    void record(const QByteArray &bytes);
    void takeRecorded();
    void sendInput();
    void noteExit();
    void drain();
    void end();

    std::optional<Child> m_child;
    pid_t m_pid;
    std::shared_ptr<OutputRecorder> m_recorder;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable{QSocketNotifier::Write};
    QSocketNotifier m_exited;
    QFutureWatcher<OutputRecorder::Piece> m_recording;
    QTimer m_timeout;
    QTimer m_grace;

    Status m_outcome = Status::Completed;
    std::optional<int> m_exitCode;
    SavedOutput m_saved;
    QByteArray m_unsent;
    std::optional<qint64> m_bytesToDrain; ///< Set once no more output is waited for.
    bool m_inputEnds = false;
    bool m_isRecording = false;
    bool m_recorderNeedsEnd = false;
    bool m_outputEnded = false;
    bool m_leftOthers = false;
};

constexpr auto enumNames(Command::Status /*tag*/)
{
    return std::array{"running"_L1, "completed"_L1, "killed"_L1, "timeout"_L1};
}

} // namespace wheelhouse
