#pragma once

#include <QByteArrayList>

namespace wheelhouse {

/// Splits server-sent events, wherever the network cuts them. Only their data matters here.
class EventStream
{
public:
    /// The data of each event that these bytes complete.
    QByteArrayList feed(QByteArrayView bytes);
    /// The data of a last event that the server left without its blank line.
    QByteArrayList finish() { return feed("\n\n"); }

    /// How many bytes wait for the end of their event.
    qsizetype pendingSize() const { return m_line.size() + m_data.size(); }

private:
    void readLine(QByteArrayView line, QByteArrayList &events);

    QByteArray m_line;
    QByteArray m_data;
    bool m_atStart = true;
    bool m_afterCarriageReturn = false;
};

} // namespace wheelhouse
