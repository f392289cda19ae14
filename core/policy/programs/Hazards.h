#pragma once

#include "core/policy/shell/Syntax.h"

namespace wheelhouse {

/// A word that makes a command do more than a rule with a wildcard suggests. Only a rule that spells the word
/// out allows it.
struct Hazard
{
    qsizetype at = 0;
    QString reason;
    QString risk;
    QString script; ///< What it would run, if that is known.
};

/// The options and operands with which a program writes, deletes or runs something.
QList<Hazard> hazardsOf(const Words &words);

} // namespace wheelhouse
