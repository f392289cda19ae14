#pragma once

#include "app/cli/CliCommand.h"

namespace wheelhouse {

/// Gets an answer for the requests that a command causes: from the person at the terminal, else
/// from whoever watches the running window or gateway. With neither, the answer is no.
class TerminalApprover : public QObject
{
    Q_OBJECT

public:
    /// Takes the requests whose `field` is `value`.
    TerminalApprover(Invocation &invocation, QLatin1StringView field, QString value);
};

} // namespace wheelhouse
