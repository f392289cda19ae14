#pragma once

#include "core/config/ConfigEditor.h"

namespace wheelhouse {

/// One file's text for a person to edit, with each secret behind a numbered mask.
class RawText
{
public:
    /// The document must outlive this.
    RawText(const ConfigDocument &document, int file);

    QByteArray masked() const;
    /// With all masks alike, so that two versions differ only where their text does.
    QByteArray maskedAlike() const;

    /// The document with `edited` in this file's place and its masks still in it. Its mistakes
    /// have the lines and columns that the person sees.
    ConfigDraft asTyped(const QByteArray &edited) const;
    /// The same with the secrets back, wherever their masks have moved. A newly typed secret is
    /// left to the secret store.
    Result<ConfigDraft> unmasked(const QByteArray &edited) const;

private:
    QByteArray maskedWith(bool numbers) const;

    const ConfigDocument &m_document;
    const ConfigFile &m_file;
    QMap<qsizetype, qsizetype> m_secrets; ///< From the start of each to its end.
};

/// All the files with their masks alike.
FileTexts maskedTexts(const ConfigDocument &document);

} // namespace wheelhouse
