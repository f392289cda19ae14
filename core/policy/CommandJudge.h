#pragma once

#include "core/policy/CommandRules.h"
#include "core/policy/PathRules.h"
#include "core/policy/programs/Hazards.h"

namespace wheelhouse {

/// What stays the same while one line is judged, and what is left of its limits.
struct LineContext
{
    const CommandRules &commands;
    const PathRules &paths;
    const SearchPath &searchPath;
    const PolicyRequest &request;
    int lookupsLeft = 50'000; ///< Folder entries and paths that may still be looked at.
    QHash<QStringList, QString> fingerprints;
};

/// Judges one simple command by its own words, whatever it runs in its turn.
class CommandJudge
{
public:
    /// The command has words, and its program has its short name. It runs in one of the `folders`.
    CommandJudge(const SimpleCommand &command, QStringList folders, LineContext &context);

    /// What a deny or ask rule has to say about it, or might have at run time.
    std::optional<Finding> restriction();

    /// Whether a rule, a grant or the built-in set allows it. For a wrapper, `definitions` define what it
    /// runs and `hazards` holds the word that names that, unless that is allowed by itself.
    Finding permission(QList<Hazard> hazards, const QStringList &definitions);

private:
    struct Reach
    {
        std::optional<Finding> verdict; ///< Set when no rule could allow the arguments.
        std::optional<Finding> outside; ///< On the first path that is not the agent's to read.
        bool confinedByOneFolder = true;
        bool comparesFolder = false; ///< `diff` follows the links in a folder.
        Finding granted;             ///< On a path outside that a grant lets it read.
    };

    QStringList expand(const Word &word, const QString &folder);
    Reach examineArguments(QList<Hazard> &hazards);
    QString fingerprint(const QStringList &innerDefinitions) const;
    bool isBuiltIn() const;
    Finding miss(const QList<Hazard> &hazards, const QStringList &definitions) const;

    const SimpleCommand &m_command;
    const Words &m_words;
    QStringList m_folders;
    LineContext &m_context;
};

} // namespace wheelhouse
