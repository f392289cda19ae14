#include "core/config/Secrets.h"

#include "core/base/Files.h"
#include "core/base/Ids.h"
#include "core/config/Variables.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace wheelhouse {
namespace {

constexpr qint64 maxSecretFileBytes = 64 * 1024;

class SecretResolver
{
public:
    SecretResolver(QString folder, const SecretLookup &lookup)
        : m_folder(std::move(folder))
        , m_lookup(lookup)
    {}

    ResolvedSecrets secrets;

    void visit(const ConfigNode &node)
    {
        const Expansion expansion = expandVariables(node.json->scalar.toString());
        for (const QString &variable : expansion.used) {
            if (namesSecret(variable))
                secrets.all += qEnvironmentVariable(qPrintable(variable));
        }
        for (const auto &[start, end] : secretsInAddresses(expansion.text).asKeyValueRange())
            secrets.all += expansion.text.sliced(start, end - start);
        if (node.isSecret() && node.json->isString()) {
            // A reference that stayed in place would be a password that anyone can guess.
            if (expansion.unset.isEmpty())
                keep(node, expansion.text);
        } else if (node.isSecret() && node.json->isObject() && (node.field || node.json->find(u"source"))) {
            if (const Result<QString> secret = follow(node))
                keep(node, *secret);
            else if (node.field)
                secrets.issues.append(
                    {ConfigIssue::Severity::Warning, node.json->start, node.keys, secret.error().message});
        } else {
            for (const Json5Node &member : node.json->children)
                visit(node.child(member));
        }
    }

private:
    void keep(const ConfigNode &node, const QString &secret)
    {
        secrets.values.insert(node.json, secret);
        // Any header or variable is masked, but to scrub one such as Accept would mangle output.
        if (!namesSecret(node.key()) && !node.key().contains("auth"_L1, Qt::CaseInsensitive))
            return;
        secrets.all += secret;
        if (secret.startsWith("Bearer "_L1) || secret.startsWith("Basic "_L1))
            secrets.all += secret.section(u' ', 1);
    }

    Result<QString> follow(const ConfigNode &reference)
    {
        const QString source = reference[u"source"_s].given().toString();
        const QString id = reference[u"id"_s].given().toString();
        if (source == "store"_L1)
            return m_lookup(id);
        if (source == "file"_L1) {
            secrets.files += absolutePath(id, m_folder);
            const Result<QByteArray> text = readFile(secrets.files.last(), maxSecretFileBytes);
            return text ? Result<QString>(QString::fromUtf8(*text).trimmed()) : failure(text);
        }
        if (source != "env"_L1)
            return failure(ErrorCode::Config,
                           Tr::tr("Give this secret an id and a source of env, file or store."));
        if (qEnvironmentVariableIsEmpty(qPrintable(id)))
            return failure(ErrorCode::Config, unsetVariableAdvice(id));
        return qEnvironmentVariable(qPrintable(id));
    }

    QString m_folder;
    const SecretLookup &m_lookup;
};

} // namespace

QString strayMaskAdvice()
{
    return Tr::tr("A masked value has no saved secret behind it. Enter the secret itself.");
}

ResolvedSecrets resolveSecrets(const ConfigNode &root, const QString &folder, const SecretLookup &lookup)
{
    SecretResolver resolver(folder, lookup);
    resolver.visit(root);
    resolver.secrets.all.removeAll(QString());
    resolver.secrets.all.removeDuplicates();
    return resolver.secrets;
}

bool isLiteralSecret(const QString &text)
{
    const Expansion expansion = expandVariables(text);
    return !text.isEmpty() && !text.contains(secretMaskStart) && expansion.used.isEmpty()
           && expansion.unset.isEmpty();
}

QMap<qsizetype, qsizetype> secretsInAddresses(const QString &text)
{
    static const QRegularExpression address(uR"(://(?:[^\s"'\\/:?]*+:([^\s"'\\/?]+)@)?[^\s"'\\]*+)"_s);
    static const QRegularExpression parameter(uR"([?&]([\w-]++)=([^&#]++))"_s);
    QMap<qsizetype, qsizetype> spans;
    const auto note = [&](qsizetype start, const QString &value) {
        if (isLiteralSecret(value))
            spans.insert(start, start + value.size());
    };
    for (const QRegularExpressionMatch &found : address.globalMatch(text)) {
        note(found.capturedStart(1), found.captured(1));
        for (const QRegularExpressionMatch &pair : parameter.globalMatch(found.captured())) {
            if (namesSecret(u'_' + pair.captured(1)))
                note(found.capturedStart() + pair.capturedStart(2), pair.captured(2));
        }
    }
    return spans;
}

QJsonValue takeSecrets(const ConfigNode &node, const QJsonValue &value, SecretValues &taken)
{
    // Only the schema matters here, so the file's own members are not searched.
    const ConfigNode shape{node.field, nullptr, node.keys};
    if (value.isObject()) {
        QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member)
            *member = takeSecrets(shape[member.key()], *member, taken);
        return members;
    }
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(takeSecrets(shape[QString::number(items.size())], item, taken));
        return items;
    }
    if (!node.isSecret() || !isLiteralSecret(value.toString()))
        return value;
    const QString id = newId();
    taken.insert(id, value.toString());
    return QJsonObject{{u"source"_s, u"store"_s}, {u"id"_s, id}};
}

} // namespace wheelhouse
