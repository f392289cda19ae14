#include "core/tools/files/Patch.h"

#include "core/base/Text.h"
#include "core/tools/Refusal.h"
#include "core/tools/files/FileChange.h"
#include "core/tools/files/Lines.h"

#include <QRegularExpression>

namespace wheelhouse {
namespace {

using PatchAction = FilePatch::Action;

constexpr qsizetype longestQuotedPatchLine = 80;
constexpr qsizetype mostPatchedFiles = 200;
constexpr auto noFile = "/dev/null"_L1;

/// Git puts unusual names in quotes, with C escapes. Other programs add a tab and a time.
QString headerPath(QByteArray name)
{
    name = name.split('\t').first().trimmed();
    if (name.size() < 2 || !name.startsWith('"') || !name.endsWith('"'))
        return QString::fromUtf8(name);
    QByteArray plain;
    for (qsizetype at = 1; at < name.size() - 1; ++at) {
        if (name[at] != '\\') {
            plain += name[at];
        } else if (const char escaped = name[++at]; escaped >= '0' && escaped <= '3') {
            plain += static_cast<char>(name.mid(at, 3).toInt(nullptr, 8));
            at += 2;
        } else {
            plain += escaped == 't' ? '\t' : (escaped == 'n' ? '\n' : escaped);
        }
    }
    return QString::fromUtf8(plain);
}

class PatchReader
{
public:
    explicit PatchReader(const QByteArray &text)
        : m_lines(splitLines(viewOf(text)))
    {}

    Result<QList<FilePatch>> read()
    {
        for (; m_at < m_lines.size(); ++m_at) {
            if (const QString problem = readLine(); !problem.isEmpty()) {
                return refusal(u"Line %1 of the patch (\"%2\") %3"_s.arg(
                    QString::number(m_at + 1), oneLine(QString::fromUtf8(line()), longestQuotedPatchLine),
                    problem));
            }
            if (m_files.size() > mostPatchedFiles)
                return refusal(u"One patch can change at most %1 files. Split it."_s.arg(mostPatchedFiles));
        }
        return m_files;
    }

private:
    QByteArray line(std::size_t ahead = 0) const
    {
        return m_at + ahead < m_lines.size()
                   ? QByteArrayView(withoutEnding(m_lines[m_at + ahead])).toByteArray()
                   : QByteArray();
    }

    /// The rest of the line, if it starts with `prefix`.
    std::optional<QByteArray> after(std::string_view prefix) const
    {
        return m_lines[m_at].starts_with(prefix) ? std::optional(line().sliced(prefix.size())) : std::nullopt;
    }

    /// Says what is wrong with the line, if anything.
    QString readLine()
    {
        const QByteArray text = line();
        if (text.isEmpty()) {
            ++m_blankLines;
            return {};
        }
        const qsizetype blankLines = std::exchange(m_blankLines, 0);
        if (startsFileHeader())
            return readFileHeader();
        if (text.startsWith("*** "))
            return readDirective();
        if (text.startsWith("@@"))
            return readHunkHeader(text);
        if (m_inHunk && text.startsWith('\\'))
            return readNoNewlineMark();
        const bool isSignature = text == "-- " && m_counted && m_oldLeft == 0 && m_newLeft == 0;
        if (m_inHunk && !isSignature && std::string_view(" -+").contains(text[0])) {
            // Editors and models drop the space of an empty context line.
            for (qsizetype blank = 0; blank < blankLines; ++blank)
                addLine({m_files.last().action == PatchAction::Add ? '+' : ' '});
            const bool patchUsesCrLf = m_lines.front().ends_with("\r\n");
            addLine({text[0], text.sliced(1), !patchUsesCrLf && m_lines[m_at].ends_with("\r\n")});
            return {};
        }
        return readOtherLine(text, isSignature);
    }

    bool startsFileHeader() const
    {
        if (m_envelope || !after("--- ") || !line(1).startsWith("+++ "))
            return false;
        // Removing "-- a" and adding "++ b" looks the same.
        return !m_inHunk || (line(2).startsWith("@@") && !(m_counted && m_oldLeft == 1 && m_newLeft == 1));
    }

    QString readFileHeader()
    {
        QString from = headerPath(line().sliced(4));
        QString to = headerPath(line(1).sliced(4));
        ++m_at;
        if ((from == noFile || from.startsWith("a/"_L1)) && (to == noFile || to.startsWith("b/"_L1))) {
            from.remove(0, from == noFile ? 0 : 2);
            to.remove(0, to == noFile ? 0 : 2);
        }
        if (std::exchange(m_gitNamedFile, false))
            return {};
        if (to == noFile)
            beginFile(PatchAction::Delete, from);
        else
            beginFile(from == noFile ? PatchAction::Add : PatchAction::Update, to);
        return {};
    }

    QString readDirective()
    {
        m_envelope = true;
        if (const auto updated = after("*** Update File:")) {
            beginFile(PatchAction::Update, headerPath(*updated));
            m_inHunk = true;
        } else if (const auto added = after("*** Add File:")) {
            beginFile(PatchAction::Add, headerPath(*added));
            m_inHunk = true;
        } else if (const auto deleted = after("*** Delete File:")) {
            beginFile(PatchAction::Delete, headerPath(*deleted));
        } else if (const auto moved = after("*** Move to:"); moved && m_inHunk) {
            m_files.last().movedTo = headerPath(*moved);
        } else if (after("*** End of File") && m_inHunk) {
            currentHunk().atEnd = true;
        } else if (after("*** Begin Patch") || after("*** End Patch")) {
            m_inHunk = false;
            m_envelope = false;
        } else {
            return u"is out of place. Start a file with *** Update File:, *** Add File: or *** Delete File:."_s;
        }
        return {};
    }

    QString readHunkHeader(const QByteArray &text)
    {
        if (m_files.isEmpty())
            beginFile(PatchAction::Update, {});
        QList<Hunk> &hunks = m_files.last().hunks;
        if (hunks.isEmpty() || !hunks.last().lines.isEmpty())
            hunks.emplace_back();
        m_inHunk = true;

        static const QRegularExpression ranges(
            uR"(^@@ *-(\d{1,9})(?:,(\d{1,9}))? +\+\d+(?:,(\d{1,9}))? *@@)"_s);
        const QRegularExpressionMatch match = ranges.match(QString::fromUtf8(text));
        m_counted = match.hasMatch();
        if (m_counted) {
            m_oldLeft = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
            m_newLeft = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
            hunks.last().position = std::max(0, match.captured(1).toInt() - (m_oldLeft > 0 ? 1 : 0));
        } else if (const QByteArray anchor = text.sliced(2).trimmed(); m_envelope && !anchor.isEmpty()) {
            hunks.last().anchors += anchor;
        }
        return {};
    }

    QString readNoNewlineMark()
    {
        Hunk &hunk = currentHunk();
        if (hunk.lines.isEmpty() || !after("\\ "))
            return u"must start with a space, - or +."_s;
        hunk.atEnd = true;
        hunk.finalNewline = hunk.lines.last().sign == '-' && hunk.finalNewline.value_or(true);
        return {};
    }

    /// Git's own headers, and the prose and code fences around a patch.
    QString readOtherLine(const QByteArray &text, bool isSignature)
    {
        const bool hunkMayEnd =
            (m_counted && m_oldLeft <= 0 && m_newLeft <= 0) || after("diff ") || after("```");
        if (m_inHunk && !hunkMayEnd)
            return u"must start with a space (unchanged), - (removed) or + (added)."_s;
        m_inHunk = false;
        if (after("diff "))
            m_gitNamedFile = false;

        if (const auto from = after("rename from ")) {
            beginFile(PatchAction::Update, headerPath(*from));
            m_gitNamedFile = true;
        } else if (const auto to = after("rename to "); to && m_gitNamedFile) {
            m_files.last().movedTo = headerPath(*to);
        } else if (after("new mode ") || after("copy from ") || after("GIT binary patch")
                   || after("Binary files ") || after("new file mode ").value_or("100644") != "100644") {
            return u"is not supported: a patch changes only text. Leave it out and use exec for it."_s;
        } else if ((after("new file mode ") || after("deleted file mode ")) && !line(1).startsWith("--- ")
                   && !line(2).startsWith("--- ")) {
            return u"is about an empty file. Leave it out and use write_file or exec for it."_s;
        } else if (!m_files.isEmpty() && !isSignature && (text.startsWith('+') || text.startsWith('-'))) {
            return u"is outside a hunk. Put a line with @@ before each group of changes."_s;
        }
        return {};
    }

    void beginFile(PatchAction action, const QString &path)
    {
        m_files.append({action, path});
        m_inHunk = false;
        m_counted = false;
    }

    Hunk &currentHunk()
    {
        QList<Hunk> &hunks = m_files.last().hunks;
        return hunks.isEmpty() ? hunks.emplace_back() : hunks.last();
    }

    void addLine(const HunkLine &added)
    {
        m_oldLeft -= added.sign == '+' ? 0 : 1;
        m_newLeft -= added.sign == '-' ? 0 : 1;
        currentHunk().lines += added;
    }

    std::vector<std::string_view> m_lines;
    std::size_t m_at = 0;
    QList<FilePatch> m_files;
    bool m_envelope = false;
    bool m_gitNamedFile = false; ///< A rename has opened the file that the next header names.
    bool m_inHunk = false;
    bool m_counted = false;
    int m_oldLeft = 0;
    int m_newLeft = 0;
    qsizetype m_blankLines = 0;
};

} // namespace

Result<QList<FilePatch>> parsePatch(const QByteArray &text)
{
    if (text.count('\n') > FileChange::mostLines)
        return refusal(u"A patch can have at most %1 lines. Split it."_s.arg(FileChange::mostLines));
    return PatchReader(text).read();
}

} // namespace wheelhouse
