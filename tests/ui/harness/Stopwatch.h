#pragma once

#include <QObject>
#include <QQmlEngine>

namespace wheelhouse::testing {

double wallMs();
/// The processor time of all threads.
double processMs();
/// That of the calling thread.
double threadMs();

/// Adds up processor time in milliseconds, for the benchmarks that are written in QML.
class Stopwatch : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Stopwatch(QObject *parent = nullptr);

    Q_INVOKABLE void start();
    /// Runs the event loop until all threads are idle, and then stops counting.
    Q_INVOKABLE void stopAtRest();
    /// Gives `{process, window, stall}` and goes back to zero. A stall is a single turn of the event loop.
    Q_INVOKABLE QVariantMap take();
    /// Without the prefix that Qt Test gives a message.
    Q_INVOKABLE static void printLine(const QString &line);

private:
    void endTurn();

    bool m_running = false;
    double m_processAtStart = 0;
    double m_turnStart = 0;
    double m_process = 0;
    double m_window = 0;
    double m_stall = 0;
};

} // namespace wheelhouse::testing
