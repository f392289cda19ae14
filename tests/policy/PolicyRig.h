#pragma once

#include "core/policy/Policy.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {

/// A policy over a scratch state folder that holds the workspace, as a real one does. Nothing is ever run.
struct PolicyRig
{
    PolicyRig();

    void allow(const QStringList &patterns) { addRules(patterns, Decision::Allow); }
    void ask(const QStringList &patterns) { addRules(patterns, Decision::Ask); }
    void deny(const QStringList &patterns) { addRules(patterns, Decision::Deny); }
    /// Adds the rules of commands.json.
    void useSampleRules();

    /// Writes a file in the workspace, and returns its path.
    QString write(const QString &name, const QByteArray &bytes = {}) const;
    void link(const QString &name, const QString &target) const;

    Policy policy() const { return {settings, grants, locations}; }
    PolicyRequest request(const QString &tool, const QList<Effect> &effects) const;
    PolicyRequest running(const QString &line) const;
    Verdict run(const QString &line) const { return policy().decide(running(line)); }
    /// A relative path starts in the workspace.
    Verdict touch(const QString &path, TouchesPath::Access access) const;

    Scratch scratch;
    Locations locations{scratch.path(u"config/wheelhouse/wheelhouse.json"_s), scratch.path(u"state"_s)};
    QString workspace = scratch.path(u"state/workspace"_s);
    PermissionSettings settings;
    QList<Grant> grants;

private:
    void addRules(const QStringList &patterns, Decision decision);
};

QJsonObject sampleCases();

/// Adds a row with the columns `line` and `expected` for each line of a file in `lines/`. There, a heading
/// such as `[ask]` gives the decision, and `⏎` stands for a line feed.
void addLineRows(const QString &name);
void addLineColumns();

QStringList patternsOf(const QList<Grant> &grants);

} // namespace wheelhouse::testing

/// Fails, showing the reasons, unless the verdict has this decision.
#define VERIFY_DECISION(verdict, expected)                                                                   \
    do {                                                                                                     \
        const Verdict &reached = (verdict);                                                                  \
        QVERIFY2(reached.decision == (expected),                                                             \
                 qPrintable(nameOf(reached.decision) + ": "_L1 + reached.reasons.join(" | "_L1)));           \
    } while (false)
