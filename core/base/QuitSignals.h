#pragma once

#include <QObject>

#include <functional>

namespace wheelhouse {

/// Calls `handler` from the event loop on SIGINT, SIGTERM or SIGHUP, while `owner` lives.
/// The same signal a second time ends the process at once. Use it once in a program.
void onQuitSignal(QObject *owner, std::function<void()> handler);

} // namespace wheelhouse
