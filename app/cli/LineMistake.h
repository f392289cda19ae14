#pragma once

#include <QStringList>

#include <CLI/App.hpp>

namespace wheelhouse {

/// The program, then each command that the line has named so far.
QList<const CLI::App *> chosenCommands(const CLI::App &program);

/// Why `program` refused these words, and where help is. CLI11 could say it only in English.
QString describeMistake(const CLI::App &program, const QStringList &words);

} // namespace wheelhouse
