#pragma once

#include <QString>

namespace wheelhouse {

/// The start and the end of a growing text, in bounded memory.
class Excerpt
{
public:
    static constexpr qsizetype headLength = 6'000;
    static constexpr qsizetype tailLength = 10'000;
    static constexpr qsizetype longestWhole = headLength + tailLength;

    void append(QStringView text);

    bool isEmpty() const { return m_length == 0; }
    bool isWhole() const { return m_length <= longestWhole; }
    /// All of it, or both ends around a note that says how much is left out.
    QString text() const;
    /// Only the end.
    QString tail() const;

private:
    QString m_head;
    QString m_tail;
    qint64 m_length = 0;
};

} // namespace wheelhouse
