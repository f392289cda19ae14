#include "core/extensions/workova/ScriptTemplate.h"

#include "core/base/Strings.h"
#include "core/extensions/workova/Placeholders.h"

namespace wheelhouse {
namespace {

/// Follows the shell's quoting just far enough to know what surrounds each placeholder.
class QuoteTracker
{
public:
    enum class Within { Code, Backticks, Arithmetic, Braces, Double, Single, AnsiC, Document };

    QuoteTracker(const QString &script, Within start, ScriptTemplate &result)
        : m_script(script)
        , m_frames{{start}}
        , m_result(result)
    {
        for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(m_script))
            m_placeholders.insert(match.capturedStart(), match);
    }

    void run()
    {
        while (m_at < m_script.size()) {
            if (m_placeholders.contains(m_at))
                putReference();
            else
                step();
        }
    }

private:
    struct Frame
    {
        Within within;
        bool isQuoted = false; ///< For braces: they stand in double quotes or a here-document.
        int openCases = 0;
    };

    struct HereDocument
    {
        QString delimiter;
        bool isLiteral = false;
        bool stripsTabs = false;
    };

    static constexpr QLatin1StringView ownDelimiter{"WHEELHOUSE_END_OF_TEXT"};

    Within within() const { return m_frames.last().within; }
    bool isQuoted() const
    {
        return within() == Within::Double || within() == Within::Document || m_frames.last().isQuoted;
    }
    QStringView rest() const { return QStringView(m_script).sliced(m_at); }
    bool atWordStart() const { return m_at == 0 || u" \t\n;&|()`"_s.contains(m_script[m_at - 1]); }

    void copy(qsizetype length)
    {
        const QStringView part = rest().left(length);
        m_result.text += part;
        m_at += part.size();
    }

    bool take(QStringView token)
    {
        const bool found = rest().startsWith(token);
        if (found)
            copy(token.size());
        return found;
    }

    bool enter(QStringView token, Within inner)
    {
        const bool found = take(token);
        if (found)
            m_frames.append({inner, inner == Within::Braces && isQuoted()});
        return found;
    }

    bool leave(QStringView token)
    {
        const bool found = take(token);
        if (found && m_frames.size() > 1)
            m_frames.removeLast();
        return found;
    }

    void putReference()
    {
        const QRegularExpressionMatch match = m_placeholders.value(m_at);
        const QString key = match.captured(1);
        m_at = match.capturedEnd();
        if (!m_result.keys.contains(key))
            m_result.keys += key;
        if (within() == Within::Arithmetic)
            m_result.arithmeticKeys += key;
        m_result.text += referenceForm().arg(ScriptTemplate::variableName(m_result.keys.indexOf(key)));
    }

    QString referenceForm() const
    {
        switch (within()) {
        case Within::Single:
            return uR"('"${%1}"')"_s;
        case Within::AnsiC:
            return uR"('"${%1}"$')"_s;
        case Within::Double:
        case Within::Document:
        case Within::Arithmetic:
            return u"${%1}"_s;
        default:
            return uR"("${%1}")"_s;
        }
    }

    void step()
    {
        if (!takeSpecial())
            copy(1);
    }

    bool takeSpecial()
    {
        if (within() == Within::Single)
            return leave(u"'");
        if (take(u"$$") || takeEscape())
            return true;
        switch (within()) {
        case Within::AnsiC:
            return leave(u"'");
        case Within::Double:
            return leave(u"\"") || enterExpansion();
        case Within::Document:
            return enterExpansion();
        case Within::Braces:
            return leave(u"}") || enterQuotes() || enterExpansion();
        case Within::Arithmetic:
            return leave(u")") || enter(u"(", Within::Arithmetic) || enterExpansion();
        case Within::Backticks:
            return leave(u"`") || takeCode();
        default:
            return takeCode();
        }
    }

    /// A backslash or a dollar sign just before a placeholder must not act on the reference.
    bool takeEscape()
    {
        const QChar next = m_script[m_at];
        if (!m_placeholders.contains(m_at + 1)) {
            if (next == u'\\')
                copy(2);
            return next == u'\\';
        }
        if (next != u'\\' && (next != u'$' || within() == Within::AnsiC))
            return false;
        const auto isBackticks = [](const Frame &frame) { return frame.within == Within::Backticks; };
        const QString escape = std::ranges::any_of(m_frames, isBackticks) ? uR"(\\\)"_s : uR"(\)"_s;
        if (next == u'$' || isQuoted() || within() == Within::AnsiC)
            m_result.text += escape + next;
        ++m_at;
        return true;
    }

    bool enterQuotes()
    {
        return enter(u"\"", Within::Double)
               || (!isQuoted() && (enter(u"'", Within::Single) || enter(u"$'", Within::AnsiC)));
    }

    bool enterArithmetic(QStringView token)
    {
        const bool found = enter(token, Within::Arithmetic);
        if (found)
            m_frames.append({Within::Arithmetic}); // One for each parenthesis.
        return found;
    }

    bool enterExpansion()
    {
        return enterArithmetic(u"$((") || enter(u"$(", Within::Code) || enter(u"${", Within::Braces)
               || enter(u"`", Within::Backticks);
    }

    bool takeCode()
    {
        if (atWordStart() && takeWordOfNote())
            return true;
        if (take(u"\n")) {
            for (const HereDocument &document : std::exchange(m_documents, {}))
                takeBody(document);
            return true;
        }
        return enterQuotes() || enterExpansion() || take(u"<<<") || takeDelimiter() || enterArithmetic(u"((")
               || enter(u"(", Within::Code) || (m_frames.last().openCases == 0 && leave(u")"));
    }

    /// A comment, or a word that begins or ends the patterns whose `)` closes nothing.
    bool takeWordOfNote()
    {
        static const QRegularExpression word(uR"(#[^\n]*|case(?=\s+(?:"[^"]*"|\S+)\s+in\s)|esac\b)"_s);
        const QString found = matchHere(word).captured();
        int &openCases = m_frames.last().openCases;
        if (found == u"case")
            ++openCases;
        else if (found == u"esac" && openCases > 0)
            --openCases;
        copy(found.size());
        return !found.isEmpty();
    }

    bool takeDelimiter()
    {
        static const QRegularExpression opening(uR"(<<(-?)[ \t]*((?:'[^']*'|"[^"]*"|[^\s;&|<>()`])+))"_s);
        static const QRegularExpression quoting(uR"(['"\\])"_s);
        const QRegularExpressionMatch match = matchHere(opening);
        if (!match.hasMatch())
            return false;
        const bool isLiteral = match.captured(2).contains(quoting);
        m_documents.append({match.captured(2).remove(quoting), isLiteral, match.capturedLength(1) > 0});
        // Nothing expands in a literal document, so it becomes an ordinary one with its text escaped.
        m_result.text += "<<"_L1 + match.captured(1) + ownDelimiter;
        m_at = match.capturedEnd();
        return true;
    }

    void takeBody(const HereDocument &document)
    {
        const QRegularExpression lastLine(u"^%1%2$"_s.arg(document.stripsTabs ? u"\t*"_s : QString(),
                                                          QRegularExpression::escape(document.delimiter)),
                                          QRegularExpression::MultilineOption);
        const QRegularExpressionMatch end = lastLine.match(m_script, m_at);
        QString body = rest().left(end.hasMatch() ? end.capturedStart() - m_at : -1).toString();
        m_at += body.size() + end.capturedLength();
        if (document.isLiteral)
            body.replace(u'\\', uR"(\\)"_s).replace(u'$', uR"(\$)"_s).replace(u'`', uR"(\`)"_s);
        QuoteTracker(body, Within::Document, m_result).run();
        if (end.hasMatch())
            m_result.text += ownDelimiter;
        take(u"\n");
    }

    QRegularExpressionMatch matchHere(const QRegularExpression &pattern) const
    {
        return pattern.match(m_script, m_at, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption
                                 | QRegularExpression::DontCheckSubjectStringMatchOption);
    }

    QString m_script;
    qsizetype m_at = 0;
    QHash<qsizetype, QRegularExpressionMatch> m_placeholders;
    QList<Frame> m_frames;
    QList<HereDocument> m_documents;
    ScriptTemplate &m_result;
};

} // namespace

ScriptTemplate ScriptTemplate::from(const QString &script)
{
    if (!script.contains(placeholderPattern()))
        return {script};
    ScriptTemplate result;
    // Through UTF-8, as on its way to the shell: what is left is valid, and need not be checked at each
    // match.
    QuoteTracker(QString::fromUtf8(script.toUtf8()), QuoteTracker::Within::Code, result).run();
    return result;
}

QString ScriptTemplate::variableName(qsizetype number)
{
    return u"WHEELHOUSE_SETTING_%1"_s.arg(number);
}

} // namespace wheelhouse
