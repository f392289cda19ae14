#include "core/config/Json5Editor.h"

#include <algorithm>

namespace wheelhouse {
namespace {

bool isQuote(char character)
{
    return character == '"' || character == '\'';
}

bool endsWithComma(const Json5Node &holder)
{
    return !holder.children.empty() && holder.children.back().comma >= 0;
}

/// The last child that starts at or before the offset, or null.
const Json5Node *childAt(const Json5Node &holder, qsizetype offset)
{
    const auto after = std::ranges::upper_bound(holder.children, offset, {},
                                                [](const Json5Node &child) { return child.entry.offset; });
    return after == holder.children.begin() ? nullptr : &*std::prev(after);
}

} // namespace

Json5Editor::Json5Editor(QByteArray text, const Json5Node &tree)
    : m_text(std::move(text))
    , m_tree(tree)
{}

void Json5Editor::replace(qsizetype start, const Json5Node &value)
{
    const Json5Node &holder = holderOf(start);
    const bool isRoot = start == m_tree.start.offset;
    Json5Writer writer = isRoot ? Json5Writer() : writerIn(holder);
    if (isQuote(m_text[start]))
        writer.quote = m_text[start];
    if (!isRoot && !startsLine(childAt(holder, start)->entry.offset))
        writer.lineEnd.clear();
    m_splices.append({start, isRoot ? m_tree.end : childAt(holder, start)->end, writer.value(value)});
}

void Json5Editor::remove(qsizetype entry)
{
    m_changes[&holderOf(entry)].removed.insert(entry);
}

void Json5Editor::append(qsizetype start, Json5Node value)
{
    m_changes[&holderOf(start + 1)].appended.push_back(std::move(value));
}

void Json5Editor::insertBefore(qsizetype entry, const Json5Node &value)
{
    const Json5Node &holder = holderOf(entry);
    const Json5Writer writer = writerIn(holder);
    const QByteArray gap =
        startsLine(entry) && !writer.lineEnd.isEmpty() ? writer.lineEnd + indentAt(entry) : " "_ba;
    m_splices.append({entry, entry, writer.entry(holder, value) + ',' + gap});
}

QByteArray Json5Editor::result() const
{
    QList<Splice> splices = m_splices;
    for (const auto &[holder, changes] : m_changes)
        splices += splicesOf(*holder, changes);
    // Splices at one offset keep their order.
    std::multimap<qsizetype, Splice> ordered;
    for (const Splice &splice : std::as_const(splices))
        ordered.emplace(splice.from, splice);

    QByteArray text;
    qsizetype copied = 0;
    for (const auto &[from, splice] : ordered) {
        // Two removals may both claim the spaces between them.
        text += QByteArrayView(m_text).sliced(copied, std::max(copied, from) - copied);
        text += splice.text;
        copied = std::max(copied, splice.to);
    }
    return text + m_text.sliced(copied);
}

const Json5Node &Json5Editor::holderOf(qsizetype offset) const
{
    const Json5Node *holder = &m_tree;
    for (const Json5Node *child = childAt(*holder, offset);
         child && child->start.offset < offset && offset < child->end; child = childAt(*holder, offset))
        holder = child;
    return *holder;
}

qsizetype Json5Editor::skipSpacesBack(qsizetype offset) const
{
    while (offset > 0 && (m_text[offset - 1] == ' ' || m_text[offset - 1] == '\t'))
        --offset;
    return offset;
}

qsizetype Json5Editor::skipSpaces(qsizetype offset) const
{
    while (offset < m_text.size() && (m_text[offset] == ' ' || m_text[offset] == '\t'))
        ++offset;
    return offset;
}

bool Json5Editor::startsLine(qsizetype offset) const
{
    const qsizetype start = skipSpacesBack(offset);
    return start > 0 && m_text[start - 1] == '\n';
}

QByteArray Json5Editor::indentAt(qsizetype offset) const
{
    const qsizetype lineStart = m_text.lastIndexOf('\n', offset) + 1;
    return m_text.sliced(lineStart, skipSpaces(lineStart) - lineStart);
}

Json5Writer Json5Editor::writerIn(const Json5Node &holder) const
{
    Json5Writer writer;
    const qsizetype firstLineEnd = m_text.indexOf('\n');
    if (firstLineEnd > 0 && m_text[firstLineEnd - 1] == '\r')
        writer.lineEnd = "\r\n";
    if (!m_tree.children.empty()) {
        const qsizetype first = m_tree.children.front().entry.offset;
        writer.bareKeys = m_tree.isObject() && !isQuote(m_text[first]);
        if (startsLine(first))
            writer.indentStep = indentAt(first);
    }
    if (holder.children.empty()) {
        writer.trailingCommas = endsWithComma(m_tree);
        writer.indent = indentAt(holder.start.offset) + writer.indentStep;
        if (!startsLine(holder.end - 1) && &holder != &m_tree && !startsLine(m_tree.end - 1))
            writer.lineEnd.clear();
        return writer;
    }

    const Json5Node &last = holder.children.back();
    writer.trailingCommas = endsWithComma(holder);
    if (m_text[last.start.offset] == '\'' || m_text[last.entry.offset] == '\'')
        writer.quote = '\'';
    if (startsLine(last.entry.offset) || startsLine(holder.end - 1))
        writer.indent = indentAt(last.entry.offset);
    else
        writer.lineEnd.clear();
    return writer;
}

QList<Json5Editor::Splice> Json5Editor::splicesOf(const Json5Node &holder, const Changes &changes) const
{
    QList<Splice> splices;
    const Json5Node *lastKept = nullptr;
    for (const Json5Node &child : holder.children) {
        if (changes.removed.contains(child.entry.offset))
            splices += removalOf(child);
        else
            lastKept = &child;
    }
    if (changes.appended.empty()) {
        // Strict JSON stays strict.
        if (lastKept && lastKept->comma >= 0 && !endsWithComma(holder))
            splices.append({lastKept->comma, lastKept->comma + 1, {}});
        return splices;
    }
    if (lastKept && lastKept->comma < 0)
        splices.append({lastKept->end, lastKept->end, ","});
    return splices << additionOf(holder, changes.appended);
}

QList<Json5Editor::Splice> Json5Editor::removalOf(const Json5Node &node) const
{
    const qsizetype start = node.entry.offset;
    const bool commaFollows = node.comma == skipSpaces(node.end);
    if (node.comma >= 0 && !commaFollows)
        return {{start, node.end, {}}, {node.comma, node.comma + 1, {}}};

    const qsizetype end = commaFollows ? node.comma + 1 : node.end;
    const qsizetype next = skipSpaces(end);
    const qsizetype lineEnd = m_text[next] == '\r' ? next + 1 : next;
    const bool endsLine = m_text[lineEnd] == '\n';
    if (startsLine(start))
        return {endsLine ? Splice{skipSpacesBack(start), lineEnd + 1, {}} : Splice{start, next, {}}};
    return {commaFollows && !endsLine ? Splice{start, next, {}} : Splice{skipSpacesBack(start), end, {}}};
}

Json5Editor::Splice Json5Editor::additionOf(const Json5Node &holder,
                                            const std::vector<Json5Node> &values) const
{
    const qsizetype closer = holder.end - 1;
    const qsizetype at = skipSpacesBack(closer);
    const Json5Writer writer = writerIn(holder);
    QByteArrayList entries;
    for (const Json5Node &value : values)
        entries += writer.entry(holder, value);

    const QByteArray comma = writer.trailingCommas ? "," : "";
    if (writer.lineEnd.isEmpty()) {
        const QByteArray pad = holder.children.empty() && holder.isObject() ? " " : "";
        const QByteArray gap = holder.children.empty() ? pad : " "_ba;
        return {at, at, gap + entries.join(", ") + comma + (at == closer ? pad : QByteArray())};
    }
    const QByteArray lines = writer.indent + entries.join(',' + writer.lineEnd + writer.indent) + comma;
    if (startsLine(closer))
        return {at, at, lines + writer.lineEnd};
    if (!holder.children.empty())
        return {at, at, writer.lineEnd + lines};
    return {at, closer, writer.lineEnd + lines + writer.lineEnd + indentAt(holder.start.offset)};
}

} // namespace wheelhouse
