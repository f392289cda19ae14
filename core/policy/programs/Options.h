#pragma once

#include "core/policy/Matching.h"
#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// The name by which the tables know a command's program: no folder, and `python3.12` is `python`.
QStringView programOf(const Words &words);

/// True if a program would take the word as the option: alone, with a value, in a cluster or abbreviated.
bool givesOption(const Word &word, QStringView option);

/// The first of the options that the word gives, or an empty string.
QString optionAmong(const Word &word, WordList options);

/// The value of the option that the word at `at` gives, attached or in the next word.
std::optional<Word> optionValue(const Words &words, qsizetype at, QStringView option);

/// The index of the first word from `from` on that is neither an option nor the value of one in `valued`.
qsizetype firstOperand(const Words &words, qsizetype from, WordList valued = {});

/// The index of a command's subcommand, such as `log` in `git -C src log`, or the number of its words.
qsizetype subcommandAt(const Words &words);

/// The first row of a table whose `names` hold the name, or null.
template<typename Table>
auto rowFor(const Table &table, QStringView name)
{
    const auto found =
        std::ranges::find_if(table, [name](const auto &row) { return row.names.contains(name); });
    return found == std::end(table) ? nullptr : &*found;
}

/// `git:push` for `git push origin`, or an empty string if there is no subcommand.
QString subcommandKey(const Words &words);

} // namespace wheelhouse
