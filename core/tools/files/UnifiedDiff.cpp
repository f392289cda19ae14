#include "core/tools/files/UnifiedDiff.h"

#include "core/tools/files/Lines.h"

#include <algorithm>
#include <span>
#include <string>

namespace wheelhouse {
namespace {

using LineSpan = std::span<const std::string_view>;

constexpr std::size_t contextLines = 3;
constexpr qsizetype mostDiffEdits = 2'000;
constexpr qint64 mostDiffBytesCompared = 200'000'000;

/// For one number of edits: how many old lines a script can have passed, by how many of the edits are
/// removals.
using Frontier = std::vector<int>;

/// Whether the furthest script with that many removals comes from `previous` by adding a line.
bool endsByAdding(const Frontier &previous, qsizetype removals)
{
    return removals == 0 || (removals < std::ssize(previous) && previous[removals - 1] < previous[removals]);
}

std::string traceBack(const std::vector<Frontier> &frontiers, qsizetype removals)
{
    std::string script;
    for (std::size_t edits = frontiers.size() - 1; edits > 0; --edits) {
        const Frontier &previous = frontiers[edits - 1];
        const bool adds = endsByAdding(previous, removals);
        script.append(frontiers[edits][removals] - (adds ? previous[removals] : previous[removals - 1] + 1),
                      ' ');
        script += adds ? '+' : '-';
        removals -= adds ? 0 : 1;
    }
    script.append(frontiers.front().front(), ' ');
    std::ranges::reverse(script);
    return script;
}

/// One of ' ', '-' and '+' for each line of the diff, by Myers's "An O(ND) Difference Algorithm".
/// Past its limits, it removes every line and adds every line.
std::string shortestScript(LineSpan before, LineSpan after)
{
    std::vector<Frontier> frontiers;
    qint64 bytesLeft = mostDiffBytesCompared;
    for (qsizetype edits = 0; edits <= mostDiffEdits && !before.empty() && !after.empty(); ++edits) {
        frontiers.emplace_back();
        for (qsizetype removals = 0; removals <= edits && bytesLeft > 0; ++removals) {
            qsizetype oldAt = 0;
            if (edits > 0) {
                const Frontier &previous = frontiers[edits - 1];
                oldAt = endsByAdding(previous, removals) ? previous[removals] : previous[removals - 1] + 1;
            }
            qsizetype newAt = oldAt + edits - 2 * removals;
            for (; oldAt < std::ssize(before) && newAt < std::ssize(after); ++oldAt, ++newAt) {
                bytesLeft -= std::ssize(before[oldAt]);
                if (before[oldAt] != after[newAt])
                    break;
            }
            frontiers.back().push_back(oldAt);
            if (oldAt >= std::ssize(before) && newAt >= std::ssize(after))
                return traceBack(frontiers, removals);
        }
    }
    return std::string(before.size(), '-') + std::string(after.size(), '+');
}

std::string editScript(LineSpan before, LineSpan after)
{
    const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    before = before.subspan(head);
    after = after.subspan(head);
    const std::size_t tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return std::string(head, ' ')
           + shortestScript(before.first(before.size() - tail), after.first(after.size() - tail))
           + std::string(tail, ' ');
}

/// Where the hunk that holds the change at `change` ends.
std::size_t endOfHunk(std::string_view script, std::size_t change)
{
    while (true) {
        const std::size_t gap = std::min(script.find(' ', change), script.size());
        change = script.find_first_not_of(' ', gap);
        if (change == std::string_view::npos || change - gap > 2 * contextLines)
            return std::min(gap + contextLines, script.size());
    }
}

QByteArray hunkRange(std::size_t linesBefore, std::size_t count)
{
    return QByteArray::number(linesBefore + (count > 0 ? 1 : 0)) + ',' + QByteArray::number(count);
}

} // namespace

UnifiedDiff unifiedDiff(const QByteArray &before, const QByteArray &after)
{
    const std::vector oldLines = splitLines(viewOf(before));
    const std::vector newLines = splitLines(viewOf(after));
    const std::string script = editScript(oldLines, newLines);

    UnifiedDiff diff;
    std::size_t oldAt = 0;
    std::size_t newAt = 0;
    std::size_t done = 0;
    for (std::size_t change = 0; (change = script.find_first_not_of(' ', done)) != std::string::npos;) {
        const std::size_t start = change - std::min(change - done, contextLines);
        const std::string_view steps =
            std::string_view(script).substr(start, endOfHunk(script, change) - start);
        oldAt += start - done;
        newAt += start - done;
        done = start + steps.size();

        const qsizetype added = std::ranges::count(steps, '+');
        const qsizetype removed = std::ranges::count(steps, '-');
        diff.added += added;
        diff.removed += removed;
        diff.hunks += "@@ -" + hunkRange(oldAt, steps.size() - added) + " +"
                      + hunkRange(newAt, steps.size() - removed) + " @@\n";
        for (const char step : steps) {
            const std::string_view line = step == '+' ? newLines[newAt] : oldLines[oldAt];
            oldAt += step == '+' ? 0 : 1;
            newAt += step == '-' ? 0 : 1;
            diff.hunks.append(step).append(QByteArrayView(line));
            if (!line.ends_with('\n'))
                diff.hunks += "\n\\ No newline at end of file\n";
        }
    }
    return diff;
}

} // namespace wheelhouse
