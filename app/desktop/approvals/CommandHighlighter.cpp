#include "app/desktop/approvals/CommandHighlighter.h"

#include "app/desktop/approvals/ShellTokens.h"
#include "core/base/Strings.h"

namespace wheelhouse {

CommandHighlighter::CommandHighlighter(QObject *parent)
    : QObject(parent)
{
    connect(this, &CommandHighlighter::inputChanged, this, &CommandHighlighter::paint);
}

void CommandHighlighter::paint()
{
    if (!m_target || m_colors.isEmpty())
        return;
    static const QStringList names{u"program"_s,   u"operator"_s, u"quoted"_s,
                                   u"expansion"_s, u"comment"_s,  u"hidden"_s};
    QList<QColor> &inks = m_painter.inks;
    inks.clear();
    for (const ShellToken &token : shellTokens(m_command)) {
        inks.resize(std::max(inks.size(), token.end));
        std::fill(inks.begin() + token.start, inks.begin() + token.end,
                  m_colors[names[std::to_underlying(token.kind)]].value<QColor>());
    }
    if (m_painter.document() != m_target->textDocument())
        m_painter.setDocument(m_target->textDocument());
    m_painter.rehighlight();
}

void CommandHighlighter::Painter::highlightBlock(const QString &text)
{
    const int start = currentBlock().position();
    for (int column = 0; column < text.size(); ++column) {
        if (const QColor ink = inks.value(start + column); ink.isValid())
            setFormat(column, 1, ink);
    }
}

} // namespace wheelhouse
