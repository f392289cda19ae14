#pragma once

#include <QProcess>
#include <QTest>
#include <QVersionNumber>

namespace wheelhouse::testing {

/// Of the `node` on PATH.
inline QVersionNumber nodeVersion()
{
    QProcess node;
    node.start(QStringLiteral("node"), {QStringLiteral("--version")});
    node.waitForFinished();
    return QVersionNumber::fromString(QString::fromLatin1(node.readAllStandardOutput()).mid(1));
}

} // namespace wheelhouse::testing

/// Debian 12 has Node 18, which some of our test partners have left behind.
#define SKIP_BELOW_NODE(major, minor, partner)                                                               \
    do {                                                                                                     \
        if (wheelhouse::testing::nodeVersion() < QVersionNumber(major, minor))                               \
            QSKIP(partner " needs Node " #major "." #minor " or later on PATH.");                            \
    } while (false)
