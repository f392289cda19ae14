#pragma once

#include "core/base/Async.h"
#include "core/extensions/process/FloodGauge.h"
#include "core/extensions/process/PipedChild.h"

#include <QHash>

namespace wheelhouse {

struct JsonReply
{
    QJsonObject object;
    QByteArray text; ///< As it was written, for when the order of keys matters.
};

/// One supervised program that reads and writes a JSON object on each line. It starts on first use. If it
/// exits, hangs or floods, it is stopped, every open request fails, and the next use starts it again.
/// Destroy it only when no request is open.
class JsonLinesChild : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype maxLineBytes = 16 << 20;

    explicit JsonLinesChild(Program program);

    /// Adds a numeric `id`, and waits for the line that has this `id` and no `method`. Fails with Interrupted
    /// when `stop` fires, and otherwise with Unavailable. To pass `limit` counts as hanging.
    Task<Result<JsonReply>> request(QJsonObject message, std::chrono::milliseconds limit,
                                    std::stop_token stop);
    /// Writes a line that awaits no answer. Does nothing unless the program runs.
    void send(const QJsonObject &message);

    Result<> start();
    /// Ends the program without calling it a breakdown. Open requests fail with `reason`.
    void end(const QString &reason);
    bool isRunning() const { return m_child != nullptr; }

signals:
    /// What a direct slot sends is the first that the program reads.
    void started();
    /// An object that answers no open request.
    void received(const QJsonObject &message);
    /// Nobody waits for this request any more. Tell the program, in the words of its protocol.
    void cancelled(qint64 id);
    /// A line of standard error, or one of standard output that is not a JSON object.
    void logged(const QString &line);
    void brokeDown(const QString &reason);

private:
    void readOutput(const QByteArray &bytes);
    void readErrors(const QByteArray &bytes);
    void takeLine(const QByteArray &line);
    void log(const QByteArray &line);
    bool admits(const QByteArray &line);
    void noteExit(int code);
    void breakDown(const QString &reason);

    Program m_program;
    PipedChild::Handle m_child;
    QByteArray m_line;
    QByteArray m_errorLine;
    QStringList m_lastWords;
    FloodGauge m_gauge;
    QHash<qint64, Promise<Result<JsonReply>>> m_open;
    qint64 m_lastId = 0;
};

} // namespace wheelhouse
