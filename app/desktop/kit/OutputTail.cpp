#include "app/desktop/kit/OutputTail.h"

#include "core/base/Strings.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace wheelhouse {

namespace {

/// Keeps one endless line from costing more than many ordinary ones.
constexpr qsizetype charactersPerLine = 160;

/// A progress bar redraws its line after a carriage return: only the last state counts.
QStringView lastRedraw(QStringView line)
{
    while (line.endsWith(u'\r'))
        line.chop(1);
    return line.sliced(line.lastIndexOf(u'\r') + 1);
}

} // namespace

OutputTail::OutputTail(QObject *parent)
    : QObject(parent)
{
    connect(this, &OutputTail::inputChanged, this, &OutputTail::update);
}

void OutputTail::update()
{
    static const QRegularExpression escapeCodes(uR"(\e\[[0-?]*[ -/]*[@-~]|\e\][^\a\e\n]*(\a|\e\\))"_s);

    QString tail = textTail(m_source, m_maximumLines * charactersPerLine).toString();
    m_shortened = tail.size() < m_source.size();
    tail.remove(escapeCodes);
    if (tail.endsWith(u'\n'))
        tail.chop(1);

    const QList<QStringView> lines = QStringView(tail).split(u'\n');
    m_shortened = m_shortened || lines.size() > m_maximumLines;
    QStringList shown;
    for (const QStringView line : lines.last(std::min<qsizetype>(lines.size(), m_maximumLines)))
        shown.append(lastRedraw(line).toString());
    m_text = withoutControls(shown.join(u'\n'));
    emit tailChanged();
}

} // namespace wheelhouse
