#include "app/desktop/kit/DiffModel.h"

#include "core/base/Strings.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace wheelhouse {

DiffModel::DiffModel(QObject *parent)
    : QAbstractListModel(parent)
{
    connect(this, &DiffModel::diffChanged, this, &DiffModel::reload);
    connect(this, &DiffModel::limitChanged, this, &DiffModel::followLimit);
}

void DiffModel::reload()
{
    beginResetModel();
    m_lines = parse(m_diff);
    m_shown = std::min(m_limit, static_cast<int>(m_lines.size()));
    endResetModel();
    emit linesChanged();
}

void DiffModel::followLimit()
{
    const int wanted = std::min(m_limit, static_cast<int>(m_lines.size()));
    if (wanted < m_shown) {
        reload();
    } else if (wanted > m_shown) {
        beginInsertRows({}, m_shown, wanted - 1);
        m_shown = wanted;
        endInsertRows();
        emit linesChanged();
    }
}

QList<DiffModel::Line> DiffModel::parse(const QString &diff)
{
    static const QRegularExpression hunkHeader(uR"(^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)"_s);

    QList<Line> lines;
    QString oldName;
    int oldNumber = 0;
    int newNumber = 0;
    // Inside a hunk, "--- x" is a removed line. Only the header's counts tell where the hunk ends.
    int oldEnd = 0;
    int newEnd = 0;
    bool firstHunk = true;
    for (QString text : diff.split(u'\n', Qt::SkipEmptyParts)) {
        if (text.endsWith(u'\r'))
            text.chop(1);
        const bool inHunk = oldNumber < oldEnd || newNumber < newEnd;
        if (inHunk && text.startsWith(u'+')) {
            lines.append({Added, newNumber++, text.sliced(1)});
        } else if (inHunk && text.startsWith(u'-')) {
            lines.append({Removed, oldNumber++, text.sliced(1)});
        } else if (inHunk && text.startsWith(u' ')) {
            ++oldNumber;
            lines.append({Context, newNumber++, text.sliced(1)});
        } else if (const QRegularExpressionMatch hunk = hunkHeader.match(text); hunk.hasMatch()) {
            const auto count = [&hunk](int group) {
                return hunk.hasCaptured(group) ? hunk.captured(group).toInt() : 1;
            };
            oldNumber = count(1);
            oldEnd = oldNumber + count(2);
            newNumber = count(3);
            newEnd = newNumber + count(4);
            if (!std::exchange(firstHunk, false))
                lines.append({Heading, 0, u"…"_s});
        } else if (text.startsWith("--- "_L1)) {
            oldName = text.sliced(4);
        } else if (text.startsWith("+++ "_L1)) {
            const QString name = text == "+++ /dev/null"_L1 ? oldName : text.sliced(4);
            const bool prefixed = name.startsWith("a/"_L1) || name.startsWith("b/"_L1);
            lines.append({Heading, 0, prefixed ? name.sliced(2) : name});
            firstHunk = true;
        } else {
            lines.append({Heading, 0, text});
        }
    }
    return lines;
}

int DiffModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_shown;
}

QVariant DiffModel::data(const QModelIndex &index, int role) const
{
    const Line &line = m_lines.at(index.row());
    switch (role) {
    case KindRole:
        return static_cast<int>(line.kind);
    case NumberRole:
        return line.number;
    case ContentRole:
        return revealHidden(line.content);
    default:
        return {};
    }
}

QHash<int, QByteArray> DiffModel::roleNames() const
{
    return {{KindRole, "kind"}, {NumberRole, "number"}, {ContentRole, "content"}};
}

} // namespace wheelhouse
