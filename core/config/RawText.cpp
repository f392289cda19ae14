#include "core/config/RawText.h"

#include "core/config/Secrets.h"
#include "core/config/Settings.h"

#include <QRegularExpression>
#include <QSet>

namespace wheelhouse {
namespace {

void findLiteralSecrets(const ConfigNode &node, QList<ConfigNode> &found)
{
    if (node.isSecret() && isLiteralSecret(node.json->scalar.toString()))
        found += node;
    for (const Json5Node &member : node.json->children)
        findLiteralSecrets(node.child(member), found);
}

QList<ConfigNode> literalSecretsOf(const ConfigDocument &document)
{
    QList<ConfigNode> found;
    findLiteralSecrets(document.root(), found);
    return found;
}

/// Goes by the look of `key: value` and of addresses alone, so it also reaches comments and text that does
/// not parse.
QMap<qsizetype, qsizetype> apparentSecrets(const QByteArray &bytes)
{
    static const QRegularExpression keyAndValue(
        uR"re((?<![\w$-])(["']?)([\w$-]++)\1(?=\s*+:\s*+(?|"((?:[^"\\\r\n]++|\\.)*+)|'((?:[^'\\\r\n]++|\\.)*+)|([\w.+=-]{12,}+))))re"_s);
    const QString text = QString::fromLatin1(bytes); // One unit for each byte.
    QMap<qsizetype, qsizetype> spans = secretsInAddresses(text);
    for (const QRegularExpressionMatch &match : keyAndValue.globalMatch(text)) {
        const QString value = match.captured(3);
        if (namesSecret(match.captured(2)) && isLiteralSecret(value) && !fromName<Decision>(value))
            spans.insert(match.capturedStart(3), match.capturedEnd(3));
    }
    return spans;
}

QByteArray numberedMask(qsizetype number)
{
    return QByteArray(secretMaskStart.data(), secretMaskStart.size()) + QByteArray::number(number) + "__";
}

} // namespace

RawText::RawText(const ConfigDocument &document, int file)
    : m_document(document)
    , m_file(document.files[file])
{
    QMap<qsizetype, qsizetype> spans = apparentSecrets(m_file.text);
    for (const ConfigNode &secret : literalSecretsOf(document)) {
        if (secret.json->start.file == file)
            spans.insert(secret.json->start.offset + 1, secret.json->end - 1);
    }
    for (const auto &[start, end] : spans.asKeyValueRange()) {
        if (m_secrets.isEmpty() || start >= m_secrets.last())
            m_secrets.insert(start, end);
    }
}

QByteArray RawText::masked() const
{
    return maskedWith(true);
}

QByteArray RawText::maskedAlike() const
{
    return maskedWith(false);
}

QByteArray RawText::maskedWith(bool numbers) const
{
    QByteArray text;
    qsizetype copied = 0;
    qsizetype number = 0;
    for (const auto &[start, end] : m_secrets.asKeyValueRange()) {
        text += m_file.text.sliced(copied, start - copied);
        text += numbers ? numberedMask(++number) : QByteArray(secretMask.data(), secretMask.size());
        copied = end;
    }
    return text + m_file.text.sliced(copied);
}

ConfigDraft RawText::asTyped(const QByteArray &edited) const
{
    // A text editor hands back neither a byte order mark nor carriage returns.
    QByteArray text = edited;
    if (m_file.text.contains("\r\n") && !text.contains('\r'))
        text.replace("\n", "\r\n");
    if (m_file.text.startsWith(utf8Mark) && !text.startsWith(utf8Mark))
        text.prepend(utf8Mark);
    FileTexts texts = m_document.texts();
    texts.insert(m_file.path, text);
    return {ConfigDocument::read(m_document.files.front().path, texts)};
}

Result<ConfigDraft> RawText::unmasked(const QByteArray &edited) const
{
    const ConfigDocument typed = asTyped(edited).document;
    FileTexts texts = typed.texts();
    QByteArray &text = texts[m_file.path];
    qsizetype number = 0;
    for (const auto &[start, end] : m_secrets.asKeyValueRange())
        text.replace(numberedMask(++number), QByteArrayView(m_file.text).sliced(start, end - start));
    if (QLatin1StringView(text).contains(secretMaskStart))
        return failure(ErrorCode::InvalidRequest, strayMaskAdvice());

    QSet<QString> earlier;
    for (const ConfigNode &secret : literalSecretsOf(m_document))
        earlier.insert(secret.json->scalar.toString());
    QList<ConfigEdit> newSecrets;
    for (const ConfigNode &secret : literalSecretsOf(typed)) {
        if (!earlier.contains(secret.json->scalar.toString()))
            newSecrets.append({secret.keys, secret.json->scalar});
    }
    ConfigDocument document = ConfigDocument::read(typed.files.front().path, texts);
    return newSecrets.isEmpty() ? ConfigDraft{std::move(document)}
                                : editConfig(std::move(document), newSecrets);
}

FileTexts maskedTexts(const ConfigDocument &document)
{
    FileTexts texts;
    for (int file = 0; file < std::ssize(document.files); ++file)
        texts.insert(document.files[file].path, RawText(document, file).maskedAlike());
    return texts;
}

} // namespace wheelhouse
