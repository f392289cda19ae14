#pragma once

#include "core/base/Result.h"

#include <QJsonValue>

namespace wheelhouse {

/// Reads the words of JSON5 from UTF-8 text. Its errors carry an `offset`.
class Json5Scanner
{
public:
    explicit Json5Scanner(QByteArrayView text, qsizetype offset = 0);

    qsizetype offset() const { return m_offset; }
    bool atEnd() const { return m_offset >= m_text.size(); }
    char peek() const { return atEnd() ? '\0' : m_text[m_offset]; }
    /// Steps over `expected` if it comes next.
    bool take(QByteArrayView expected);

    /// Steps over white space, byte order marks and comments. Stops at a comment that never ends.
    void skipBlanks();
    /// The same, but stays on the line.
    void skipBlanksInLine();

    Result<QString> readKey();
    /// A string, a number, true, false or null.
    Result<QJsonValue> readScalar();

    /// An error at the current place that says what stands there instead of what should.
    std::unexpected<Error> unexpected(const QString &advice) const;
    static std::unexpected<Error> faultAt(qsizetype offset, const QString &message);

private:
    struct Character
    {
        char32_t code = 0;
        qsizetype bytes = 0; ///< 0 at the end, and where the text is not UTF-8.
    };

    Character nextCharacter() const;
    bool skipComment();
    Result<QString> readString();
    Result<QString> readEscape();
    Result<QString> readHexEscape(qsizetype digits);
    Result<QJsonValue> readWord();

    QByteArrayView m_text;
    qsizetype m_offset;
};

} // namespace wheelhouse
