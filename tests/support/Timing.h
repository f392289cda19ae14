#pragma once

#include <QByteArrayList>
#include <QElapsedTimer>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

namespace wheelhouse::testing {

template<typename Work>
double medianMicroseconds(int rounds, Work work)
{
    QList<qint64> times;
    for (QElapsedTimer clock; times.size() < rounds;) {
        clock.start();
        work();
        times += clock.nsecsElapsed();
    }
    std::ranges::sort(times);
    return static_cast<double>(times[rounds / 2]) / 1000;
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
