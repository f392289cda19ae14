#include "core/config/ConfigDocument.h"

#include "core/base/Files.h"
#include "core/config/Json5Scanner.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace wheelhouse {
namespace {

constexpr int maxIncludeDepth = 10;
constexpr int maxIncludes = 256;
constexpr qsizetype maxIncludedBytes = 4 * maxJson5Bytes;
constexpr QStringView includeKey = u"$include";

/// Objects merge, lists are joined, and otherwise the stronger value wins.
void mergeInto(Json5Node &base, Json5Node stronger)
{
    std::vector<Json5Node> merged;
    if (base.type == stronger.type)
        merged = std::move(base.children);
    QHash<QString, std::size_t> positions;
    for (std::size_t index = 0; stronger.isObject() && index < merged.size(); ++index)
        positions.insert(merged[index].key, index);
    for (Json5Node &member : stronger.children) {
        if (const auto found = positions.constFind(member.key); found != positions.cend()) {
            mergeInto(merged[*found], std::move(member));
            positions.erase(found);
        } else {
            merged.push_back(std::move(member));
        }
    }
    base = std::move(stronger);
    base.children = std::move(merged);
}

class DocumentReader
{
public:
    DocumentReader(ConfigDocument &document, const FileTexts &drafts)
        : m_document(document)
        , m_drafts(drafts)
    {}

    /// The file's tree with its includes. `from` is the `$include` that names it, if any.
    Json5Node read(const QString &path, const Json5Node *from)
    {
        const ConfigFile &file = open(path, from);
        m_includedBytes += file.text.size();
        Json5Node tree = file.tree;
        m_chain.append(path);
        resolve(tree);
        m_chain.removeLast();
        return tree;
    }

private:
    void fault(Place place, const QString &message)
    {
        m_document.faults.append({.place = place, .message = message});
    }

    const ConfigFile &open(const QString &path, const Json5Node *from)
    {
        std::vector<ConfigFile> &files = m_document.files;
        if (const auto known = std::ranges::find(files, path, &ConfigFile::path); known != files.end())
            return *known;

        const int index = static_cast<int>(files.size());
        const Result<QByteArray> text =
            m_drafts.contains(path) ? m_drafts.value(path) : readFile(path, maxJson5Bytes);
        const bool exists = text || text.error().code != ErrorCode::NotFound;
        ConfigFile &file = files.emplace_back(path, exists, text.value_or(QByteArray()));
        if (!text && (exists || from))
            fault(from ? from->start : Place(), text.error().message);
        if (file.isBlank() && (!from || !text))
            return file;
        if (Result<Json5Node> tree = parseJson5(file.text, index))
            file.tree = std::move(*tree);
        else
            fault({index, tree.error().details["offset"_L1].toInteger()}, tree.error().message);
        return file;
    }

    Json5Node include(const Json5Node &name)
    {
        const QString path =
            QDir::cleanPath(absolutePath(name.scalar.toString(), QFileInfo(m_chain.last()).absolutePath()));
        const QDir folder = QFileInfo(m_chain.first()).absoluteDir();
        if (!name.isString())
            fault(name.start, Tr::tr("$include takes a file's path in quotes, or a list of them."));
        else if (folder.relativeFilePath(path).startsWith("../"_L1))
            fault(name.start,
                  Tr::tr("%1 lies outside the config's folder. Move it into %2.").arg(path, folder.path()));
        else if (m_chain.contains(path))
            fault(name.start, Tr::tr("%1 includes itself. Remove this $include.").arg(path));
        else if (m_chain.size() > maxIncludeDepth)
            fault(name.start, Tr::tr("Includes may be nested at most %1 deep.").arg(maxIncludeDepth));
        else if (++m_includes > maxIncludes || m_includedBytes > maxIncludedBytes)
            fault(name.start,
                  Tr::tr("A config may have at most %1 includes and 8 MiB in all.").arg(maxIncludes));
        else
            return read(path, &name);
        return {};
    }

    void resolve(Json5Node &node)
    {
        std::vector<Json5Node> names;
        for (Json5Node &member : node.children) {
            if (member.key != includeKey)
                resolve(member);
            else if (member.isList())
                names.insert(names.end(), member.children.begin(), member.children.end());
            else
                names.push_back(member);
        }
        if (std::erase_if(node.children, [](const Json5Node &member) { return member.key == includeKey; })
            == 0)
            return;

        Json5Node included;
        for (const Json5Node &name : names) {
            if (m_document.faults.isEmpty())
                mergeInto(included, include(name));
        }
        if (included.isObject()) {
            mergeInto(included, std::move(node));
        } else if (node.children.empty()) {
            included.key = node.key;
            included.entry = node.entry;
        } else {
            fault(node.start, Tr::tr("Keys may stand beside $include only if the file holds an object."));
        }
        node = std::move(included);
    }

    ConfigDocument &m_document;
    const FileTexts &m_drafts;
    QStringList m_chain;
    int m_includes = 0;
    qsizetype m_includedBytes = 0;
};

} // namespace

bool ConfigFile::isBlank() const
{
    Json5Scanner scanner(text);
    scanner.skipBlanks();
    return scanner.atEnd();
}

ConfigDocument ConfigDocument::read(const QString &path, const FileTexts &drafts)
{
    ConfigDocument document;
    document.tree = DocumentReader(document, drafts).read(path, nullptr);
    return document;
}

QString ConfigDocument::hash() const
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const ConfigFile &file : files) {
        digest.addData(QByteArray::number(file.text.size()) + ':');
        digest.addData(file.text);
    }
    return QString::fromLatin1(digest.result().toHex());
}

FileTexts ConfigDocument::texts() const
{
    FileTexts found;
    for (const ConfigFile &file : files) {
        if (file.exists)
            found.insert(file.path, file.text);
    }
    return found;
}

void ConfigDocument::locate(QList<ConfigIssue> &issues) const
{
    std::ranges::sort(issues, {}, [](const ConfigIssue &issue) {
        return std::tie(issue.place.file, issue.place.offset, issue.message);
    });
    Place reached{.file = -1};
    int line = 1;
    int column = 1;
    for (ConfigIssue &issue : issues) {
        const ConfigFile &file = files[issue.place.file];
        if (issue.place.file != reached.file) {
            reached = {issue.place.file, file.text.startsWith(utf8Mark) ? utf8Mark.size() : 0};
            line = column = 1;
        }
        for (; reached.offset < issue.place.offset; ++reached.offset) {
            const auto byte = static_cast<uchar>(file.text[reached.offset]);
            const bool continuesCharacter = (byte & 0xC0) == 0x80;
            line += byte == '\n' ? 1 : 0;
            column = byte == '\n' ? 1 : column + (continuesCharacter ? 0 : 1);
        }
        issue.file = file.path;
        issue.line = line;
        issue.column = column;
    }
}

} // namespace wheelhouse
