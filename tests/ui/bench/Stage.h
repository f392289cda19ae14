#pragma once

#include "app/desktop/kit/WindowHost.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/Testing.h"
#include "tests/ui/harness/Stopwatch.h"

#include <QQuickItem>

namespace wheelhouse::testing {

/// The real window and runtime in a scratch home, and a record of the frames that it draws.
/// It holds the sessions `short` and `long`, which end alike, and `blank`.
class Stage
{
public:
    static constexpr int shortLength = 100;

    struct Frame
    {
        double at = 0;   ///< By `wallMs`.
        double work = 0; ///< The processor time of the window's thread since the frame before.
    };

    explicit Stage(int longLength = shortLength);

    /// The first words of the message that lies this far from the end of a stored session.
    static QString markOf(int fromEnd);

    QJsonValue call(const QString &method, const QJsonObject &params);
    /// Starts a turn, and waits until the model has its request.
    void send(const QString &session, const QString &message);
    void openSession(const QString &session) const;
    /// Each visible item whose objectName starts like this.
    QList<QQuickItem *> items(const QString &name) const;
    QQuickItem *item(const QString &name) const { return items(name).value(0); }
    bool shows(const QString &text) const;
    /// The end of the first frame in which the text is shown.
    double frameWith(const QString &text);
    void nextFrame();
    /// Waits until no frame has come for a while.
    void settle(int quietMs = 150);
    /// Turns the mouse wheel over the timeline. Positive is up.
    void turnWheel(int notches) const;
    void forgetFrames();

    QQuickWindow *window() const { return m_host->window(); }
    ApiClient &client() const { return m_host->client(); }

    Scratch home;
    ScriptedModel model;
    QList<Frame> frames;

private:
    double m_workAtLastFrame = 0;
    std::unique_ptr<WindowHost> m_host;
};

void require(bool holds, const char *what);
/// Runs the event loop, with no timer but the one that ends it.
void runFor(int milliseconds);
double percentile(QList<double> values, int rank);
/// Ends a line of figures.
void printRatio(double ratio, double limit);

} // namespace wheelhouse::testing
