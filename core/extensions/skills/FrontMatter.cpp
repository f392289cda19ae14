#include "core/extensions/skills/FrontMatter.h"

#include "core/config/Json5.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTextStream>

#include <yaml-cpp/yaml.h>

namespace wheelhouse {
namespace {

constexpr int mostYamlValues = 1'000;
constexpr qsizetype longestYamlScalar = 4'096;

/// Aliases can make a few lines stand for endless values, so each one is taken from `budget`.
QJsonValue jsonOfYaml(const YAML::Node &node, int &budget)
{
    if (--budget < 0)
        throw YAML::Exception(node.Mark(), "too many values");
    if (node.IsScalar())
        return QString::fromStdString(node.Scalar().substr(0, longestYamlScalar));
    if (node.IsSequence()) {
        QJsonArray items;
        for (const YAML::Node &item : node)
            items.append(jsonOfYaml(item, budget));
        return items;
    }
    if (node.IsMap()) {
        QJsonObject members;
        for (const auto &member : node)
            members.insert(jsonOfYaml(member.first, budget).toString(), jsonOfYaml(member.second, budget));
        return members;
    }
    return {};
}

QJsonValue yamlOrWritten(const QString &written)
{
    try {
        int budget = mostYamlValues;
        const YAML::Node entry = YAML::Load("key: " + written.toStdString());
        return jsonOfYaml(entry["key"], budget);
    } catch (const YAML::Exception &) {
        return written.trimmed();
    }
}

} // namespace

Result<FrontMatter> FrontMatter::split(const QByteArray &file)
{
    const QString text = QTextStream(file).readAll().replace("\r\n"_L1, "\n"_L1).trimmed();
    if (text.contains(QChar::Null))
        return failure(ErrorCode::InvalidRequest, Tr::tr("The file is not text. Save it as UTF-8."));

    FrontMatter matter;
    static const QRegularExpression fence(uR"(^---[ \t]*$)"_s, QRegularExpression::MultilineOption);
    const QRegularExpressionMatch opening = fence.match(text);
    if (opening.capturedStart() != 0) {
        matter.m_body = text;
        return matter;
    }
    const QRegularExpressionMatch closing = fence.match(text, opening.capturedEnd());
    if (!closing.hasMatch()) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("The front matter never ends. Put a line with --- after its last key."));
    }
    matter.m_body = text.sliced(closing.capturedEnd()).trimmed();

    static const QRegularExpression keyAtStart(uR"(^([\w-]++)[ \t]*+:(?!//))"_s);
    QString key;
    for (const QString &line : text.first(closing.capturedStart()).split(u'\n')) {
        if (const QRegularExpressionMatch match = keyAtStart.match(line); match.hasMatch()) {
            key = match.captured(1).toLower();
            matter.m_written[key] = line.sliced(match.capturedEnd());
        } else {
            matter.m_written[key] += u'\n' + line;
        }
    }
    return matter;
}

QJsonValue FrontMatter::value(QLatin1StringView key) const
{
    const QString written = m_written.value(key);
    if (written.isEmpty())
        return {};
    if (QStringView(written).trimmed().startsWith(u'{')) {
        if (const Result<QJsonValue> json = parseJson5Value(written))
            return *json;
    }
    return yamlOrWritten(written);
}

QString FrontMatter::text(QLatin1StringView key) const
{
    const QJsonValue parsed = value(key);
    return parsed.isArray() || parsed.isObject() ? m_written.value(key).trimmed() : parsed.toString();
}

} // namespace wheelhouse
