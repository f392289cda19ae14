#pragma once

#include <QCoreApplication>
#include <QString>

namespace wheelhouse {

using namespace Qt::StringLiterals;

/// Translates what a person reads. What a model reads stays in English.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Wheelhouse)
};

} // namespace wheelhouse
