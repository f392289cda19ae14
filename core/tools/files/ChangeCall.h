#pragma once

#include "core/tools/Tool.h"
#include "core/tools/files/FileChange.h"

namespace wheelhouse {

/// Works out a call's changes from what is on disk now. It runs on the pool, maybe more than once.
using ChangePlanner = std::function<Result<>(ChangeSet &)>;

/// A call that changes the files at `paths`, with its preview, its guards and its report.
PreparedCall changeCall(const QList<JudgedPath> &paths, const ChangePlanner &planner,
                        const ToolContext &context);

/// Advice to add when text that the model copied from a file is not found in it.
QString adviceOnMask(const QByteArray &wanted);

} // namespace wheelhouse
