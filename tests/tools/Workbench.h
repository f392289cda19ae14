#pragma once

#include "core/tools/ProcessTable.h"
#include "core/tools/Toolbox.h"
#include "tests/support/Testing.h"

#include <random>

namespace wheelhouse::testing {

inline constexpr auto testSecret = "sk-test-0123456789abcdef";

/// The real tools in a scratch workspace, without a gate.
struct Workbench
{
    Workbench();

    Result<PreparedCall> prepare(const QString &tool, const QJsonObject &arguments);
    /// Invalid arguments come back as an error result, as they do for a model.
    ToolResult call(const QString &tool, const QJsonObject &arguments);
    ToolResult call(const QString &tool, const char *arguments) { return call(tool, json(arguments)); }
    ToolResult exec(const QString &command, QJsonObject arguments = {});

    Scratch workspace;
    Scratch outside;
    ProcessTable processes{outside.path(u"output"_s)};
    Toolbox toolbox{processes};
    std::stop_source stop;
    ToolContext context;
};

/// False for a zombie too.
bool isAlive(qint64 pid);

/// Seeded, so that a failure repeats.
class Dice
{
public:
    explicit Dice(unsigned seed)
        : m_engine(seed)
    {}

    /// From 0 up to, but not including, `sides`.
    qsizetype roll(qsizetype sides) { return static_cast<qsizetype>(m_engine() % sides); }
    QByteArray pick(const QByteArrayList &choices) { return choices[roll(choices.size())]; }

private:
    std::mt19937 m_engine;
};

} // namespace wheelhouse::testing

#define VERIFY_DONE(result)                                                                                  \
    do {                                                                                                     \
        const ToolResult &finished = (result);                                                               \
        QVERIFY2(!finished.isError, qPrintable(finished.text));                                              \
    } while (false)

#define VERIFY_REFUSED(result, part)                                                                         \
    do {                                                                                                     \
        const ToolResult &refused = (result);                                                                \
        QVERIFY2(refused.isError, qPrintable(refused.text.left(2000)));                                      \
        VERIFY_CONTAINS(refused.text, QString::fromUtf8(part));                                              \
    } while (false)
