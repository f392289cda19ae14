#pragma once

#include "core/policy/shell/WordReader.h"

namespace wheelhouse {

/// Reads simple commands, and the comments and here-documents between them, into a script.
class CommandReader
{
public:
    CommandReader(QStringView source, Script &script, WordReader::EndFinder endOf = {});

    WordReader &cursor() { return m_cursor; }

    /// Passes blanks, line ends, comments and the bodies of here-documents.
    void skipSpace();
    /// Reads up to the operator, line end or comment at which bash ends the command.
    SimpleCommand &readCommand();
    /// Notes the text from `start` to the cursor as something that is worked out at run time.
    void addEvaluation(qsizetype start);

private:
    struct HereDocument
    {
        qsizetype command;
        QString delimiter;
        bool expands;
        bool stripsTabs;
    };

    bool readRedirection(SimpleCommand &command);
    void readBody(const HereDocument &document);

    Script &m_script;
    WordReader m_cursor;
    QList<HereDocument> m_pending;
};

/// True for text that starts with `NAME=` or `NAME+=`.
bool startsWithAssignment(QStringView text);

} // namespace wheelhouse
