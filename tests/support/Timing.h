#pragma once

#include <QByteArrayList>
#include <QElapsedTimer>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace wheelhouse::testing {

/// The median of each work, in microseconds. They take turns, so that a busy spell slows them all alike.
inline QList<double> mediansInTurn(int rounds, const QList<std::function<void()>> &works)
{
    QList<QList<qint64>> times(works.size());
    QElapsedTimer clock;
    for (qsizetype turn = 0; turn < rounds * works.size(); ++turn) {
        clock.start();
        works[turn % works.size()]();
        times[turn % works.size()] += clock.nsecsElapsed();
    }
    QList<double> medians;
    for (QList<qint64> &ofOne : times) {
        std::ranges::sort(ofOne);
        medians += static_cast<double>(ofOne[rounds / 2]) / 1000;
    }
    return medians;
}

inline double medianMicroseconds(int rounds, const std::function<void()> &work)
{
    return mediansInTurn(rounds, {work}).first();
}

/// Runs a program with the least overhead, as a floor to compare with.
inline void runBare(QByteArrayList words)
{
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](QByteArray &word) { return word.data(); });
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, arguments.front(), nullptr, nullptr, arguments.data(), environ) != 0
        || waitpid(child, &status, 0) < 0 || status != 0)
        qFatal("Cannot run %s.", arguments.front());
}

} // namespace wheelhouse::testing
