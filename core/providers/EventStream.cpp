#include "core/providers/EventStream.h"

#include <algorithm>
#include <utility>

namespace wheelhouse {

QByteArrayList EventStream::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    while (!bytes.isEmpty()) {
        if (std::exchange(m_afterCarriageReturn, false) && bytes.front() == '\n') {
            bytes = bytes.sliced(1);
            continue;
        }
        const auto *const end =
            std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
        m_line += QByteArrayView(bytes.begin(), end);
        if (end == bytes.end())
            break;
        readLine(m_line, events);
        m_line.resize(0);
        m_afterCarriageReturn = *end == '\r';
        bytes = QByteArrayView(end + 1, bytes.end());
    }
    return events;
}

void EventStream::readLine(QByteArrayView line, QByteArrayList &events)
{
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    constexpr QByteArrayView dataField = "data:";
    constexpr QByteArrayView errorField =
        "error:"; // Not standard, but how older llama.cpp reports a failure.

    if (std::exchange(m_atStart, false) && line.startsWith(byteOrderMark))
        line = line.sliced(byteOrderMark.size());

    if (line.isEmpty()) {
        if (!m_data.isEmpty())
            events.append(std::exchange(m_data, {}));
    } else if (line.startsWith(dataField)) {
        if (!m_data.isEmpty())
            m_data += '\n';
        m_data += line.sliced(dataField.size()).trimmed();
    } else if (line.startsWith(errorField)) {
        m_data = R"({"error":)" + line.sliced(errorField.size()).toByteArray() + '}';
    }
}

} // namespace wheelhouse
