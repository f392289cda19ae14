#include "core/tools/files/Replacement.h"

#include "core/base/Text.h"
#include "core/tools/Refusal.h"
#include "core/tools/files/ChangeCall.h"
#include "core/tools/files/Lines.h"

#include <cstring>

namespace wheelhouse {
namespace {

constexpr qsizetype longestQuotedOldText = 60;
constexpr std::size_t mostMatches = 1'000'000;

/// Positions are in the text with LF endings.
struct Splice
{
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray text;
};

QByteArray withLineFeeds(QByteArray bytes)
{
    return bytes.replace("\r\n", "\n");
}

/// Unlike QByteArray::indexOf, memmem is linear on repetitive text too.
qsizetype findBytes(const QByteArray &text, const QByteArray &part, qsizetype from)
{
    const void *found = ::memmem(text.constData() + from, text.size() - from, part.constData(), part.size());
    return found ? static_cast<const char *>(found) - text.constData() : -1;
}

QString whyNotFound(const QByteArray &text, const QByteArray &wanted)
{
    if (findBytes(text.simplified(), wanted.simplified(), 0) >= 0)
        return u"It differs from the file in spaces, tabs or line breaks: copy it exactly from read_file."_s;
    return u"Read the file again and copy the text exactly."_s + adviceOnMask(wanted);
}

Result<> addSplices(std::vector<Splice> &splices, const JudgedPath &path, const QByteArray &text,
                    const Replacement &replacement)
{
    const QByteArray from = withLineFeeds(replacement.oldText);
    const QByteArray to = withLineFeeds(replacement.newText);
    const QString quoted = oneLine(QString::fromUtf8(from), longestQuotedOldText);
    if (from == to)
        return refusal(u"oldText and newText are the same. Put the changed text in newText."_s);
    qsizetype at = findBytes(text, from, 0);
    if (at < 0)
        return refusal(
            u"oldText \"%1\" is not in %2. %3"_s.arg(quoted, path.shown(), whyNotFound(text, from)));
    if (const qsizetype again = findBytes(text, from, at + 1); again >= 0 && !replacement.everywhere) {
        const auto lineAt = [&](qsizetype offset) {
            return QString::number(text.first(offset).count('\n') + 1);
        };
        return refusal(
            u"oldText \"%1\" is in %2 more than once, first on lines %3 and %4. Add the lines around it "
            "to pick one, or set replaceAll to true."_s.arg(quoted, path.shown(), lineAt(at), lineAt(again)));
    }

    // What both texts start and end with is not rewritten, and so keeps its own line endings.
    const qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    const qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    const QByteArray changed = to.sliced(head, to.size() - head - tail);
    for (; at >= 0; at = findBytes(text, from, at + from.size())) {
        if (splices.size() == mostMatches)
            return refusal(u"There are more than %1 matches. Use exec with sed."_s.arg(mostMatches));
        splices.push_back({at + head, at + from.size() - tail, changed});
    }
    return {};
}

/// Walks through the real bytes by positions in the text with LF endings.
class ByteCursor
{
public:
    explicit ByteCursor(const QByteArray &bytes)
        : m_bytes(viewOf(bytes))
    {}

    /// The bytes passed over. It never stops between CR and LF.
    QByteArrayView advanceTo(qsizetype position)
    {
        const std::size_t start = m_offset;
        for (; m_position < position; ++m_position)
            m_offset += m_bytes.substr(m_offset).starts_with("\r\n") ? 2 : 1;
        return m_bytes.substr(start, m_offset - start);
    }

    QByteArrayView lineEnding()
    {
        if (m_offset >= m_lineEnd) {
            m_lineEnd = std::min(m_bytes.find('\n', m_offset), m_bytes.size()) + 1;
            m_ending = endingNear(m_bytes, m_offset);
        }
        return m_ending;
    }

    qsizetype position() const { return m_position; }

private:
    std::string_view m_bytes;
    std::string_view m_ending;
    std::size_t m_offset = 0;
    std::size_t m_lineEnd = 0;
    qsizetype m_position = 0;
};

} // namespace

Result<QByteArray> applyReplacements(const JudgedPath &path, const QByteArray &bytes,
                                     const QList<Replacement> &replacements)
{
    const QByteArray text = withLineFeeds(bytes);
    std::vector<Splice> splices;
    for (const Replacement &replacement : replacements) {
        if (const Result<> added = addSplices(splices, path, text, replacement); !added)
            return failure(added);
    }
    std::ranges::sort(splices, {}, [](const Splice &splice) { return std::pair(splice.begin, splice.end); });

    QByteArray edited;
    ByteCursor cursor(bytes);
    for (Splice &splice : splices) {
        if (splice.begin < cursor.position())
            return refusal(u"Two of the edits change the same text. Merge them into one."_s);
        edited += cursor.advanceTo(splice.begin);
        edited += std::exchange(splice.text, {}).replace(QByteArrayView("\n"), cursor.lineEnding());
        cursor.advanceTo(splice.end);
        if (edited.size() > FileChange::mostBytes)
            return tooLargeToEdit(path);
    }
    return edited.append(cursor.advanceTo(text.size()));
}

} // namespace wheelhouse
