#include "core/movein/OldHome.h"

#include "core/base/Files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr qint64 largestOldJson = 64LL << 20;

QString configFileIn(const QDir &folder)
{
    const bool hasFormerName = !folder.exists(u"openclaw.json"_s) && folder.exists(u"clawdbot.json"_s);
    return folder.filePath(hasFormerName ? u"clawdbot.json"_s : u"openclaw.json"_s);
}

} // namespace

bool OldHome::isAt(const QString &folder)
{
    return QFile::exists(configFileIn(folder)) || QDir(folder).exists(stateFile);
}

OldHome::OldHome(const QString &folder, QString scratch)
    : m_folder(QFileInfo(folder).canonicalFilePath())
    , m_scratch(std::move(scratch))
    , m_config(ConfigDocument::read(configFileIn(m_folder)))
{
    m_config.locate(m_config.faults);
    // The parser's own words could quote a secret.
    for (const ConfigIssue &fault : std::as_const(m_config.faults)) {
        check(m_folder.relativeFilePath(fault.file),
              failure(ErrorCode::Config, Tr::tr("Line %1, or a file that it includes, cannot be read. Put it "
                                                "right, then import again.")
                                             .arg(fault.line)));
    }
    readVariables();
    m_state = openDatabase(stateFile);
}

QString OldHome::resolve(const QString &path) const
{
    static const QRegularExpression usualFolder(uR"(^.*?/\.(?:openclaw|clawdbot)(?:-[^/]+)?/)"_s);
    const QString whole = QDir::cleanPath(absolutePath(path, m_folder.path()));
    const QString moved = absolutePath(QString(whole).remove(usualFolder), m_folder.path());
    const QString real = QFileInfo(QFile::exists(moved) ? moved : whole).canonicalFilePath();
    return real.isEmpty() ? moved : real;
}

void OldHome::readVariables()
{
    const QJsonObject env = m_config.tree.toJson()["env"_L1].toObject();
    for (const QJsonObject &given : {env, env["vars"_L1].toObject()}) {
        for (const QString &name : given.keys())
            m_variables.insert(name, given[name].toString());
    }
    const Result<QByteArray> text = readFile(m_folder.filePath(u".env"_s), maxJson5Bytes);
    if (!text && text.error().code != ErrorCode::NotFound)
        check(u".env"_s, failure(text));
    static const QRegularExpression assignment(
        uR"re(^\x{FEFF}?\h*(?:export\h+)?(\w+)\h*=\h*(?|"([^"]*)"|'([^']*)'|([^#\r\n]*)))re"_s,
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &line :
         assignment.globalMatch(QString::fromUtf8(text.value_or(QByteArray()))))
        m_variables.insert(line.captured(1), line.captured(2).trimmed());
}

QFileInfoList OldHome::foldersIn(const QString &name) const
{
    return QDir(m_folder.filePath(name)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

QJsonObject OldHome::readJson(const QString &name)
{
    if (!m_folder.exists(name))
        return {};
    const Result<QByteArray> text = readFile(m_folder.filePath(name), largestOldJson);
    if (!text) {
        check(name, failure(text));
        return {};
    }
    // An index of sessions outgrows what the JSON5 parser takes.
    if (const QJsonDocument strict = QJsonDocument::fromJson(*text); strict.isObject())
        return strict.object();
    const Result<Json5Node> tree = parseJson5(*text);
    if (tree && tree->isObject())
        return tree->toJson().toObject();
    check(name, failure(ErrorCode::Storage, Tr::tr("It is not a whole JSON object.")));
    return {};
}

std::shared_ptr<OldDatabase> OldHome::openDatabase(const QString &name)
{
    if (!m_folder.exists(name))
        return {};
    const auto database = OldDatabase::open(m_folder.filePath(name), m_scratch);
    if (!database)
        check(name, failure(database));
    return database.value_or(nullptr);
}

void OldHome::readState(const QByteArray &table, const QByteArray &sql, const Sqlite::RowSink &onRow)
{
    if (m_state)
        check(stateFile, m_state->read(table, sql, {}, onRow));
}

void OldHome::check(const QString &name, const Result<> &read)
{
    if (!read) {
        m_damage.insert(name, {.kind = MovePiece::Kind::File,
                               .name = name,
                               .state = MovePiece::State::Failed,
                               .notes = {read.error().message}});
    }
}

} // namespace wheelhouse
