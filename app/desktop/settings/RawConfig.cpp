#include "app/desktop/settings/RawConfig.h"

#include "app/desktop/kit/Runtime.h"
#include "core/base/Json.h"
#include "core/config/Json5.h"
#include "core/config/Secrets.h"

namespace wheelhouse {
namespace {

constexpr std::chrono::milliseconds rawTypingPause{250};

/// The text up to its last mask, which decides what secret each mask's number stands for.
QStringView maskedPart(const QString &text)
{
    return QStringView(text).first(text.lastIndexOf(secretMaskStart) + 1);
}

} // namespace

RawConfig::RawConfig(QObject *parent)
    : QObject(parent)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(rawTypingPause);
    connect(&m_typingPause, &QTimer::timeout, this, &RawConfig::validate);
}

void RawConfig::componentComplete()
{
    Runtime &runtime = Runtime::of(this);
    connect(&runtime.client(), &ApiClient::eventReceived, this, [this](const QString &name) {
        if (name == "config.changed"_L1)
            load();
    });
    runtime.keepLoaded(this, [this] { load(); });
}

QString RawConfig::file() const
{
    return m_latest["file"_L1].toString();
}

QStringList RawConfig::files() const
{
    return toStringList(m_latest["files"_L1]);
}

QString RawConfig::latestText() const
{
    // An editor knows one line end. Saving puts the file's own back.
    return m_latest["text"_L1].toString().replace("\r\n"_L1, "\n"_L1);
}

bool RawConfig::conflicted() const
{
    return dirty() && !m_busy && m_baseText != latestText();
}

void RawConfig::call(const QString &method, QJsonObject params, ApiClient::ReplyHandler handler)
{
    if (!m_wantedFile.isEmpty())
        params.insert("file"_L1, m_wantedFile);
    Runtime::of(this).client().call(method, params, this, std::move(handler));
}

void RawConfig::open(const QString &file)
{
    m_wantedFile = file;
    discard();
    load();
}

void RawConfig::load()
{
    call(u"config.raw.get"_s, {}, [this](const Reply &reply) {
        if (reply) {
            adopt(reply->toObject());
        } else if (!dirty() && !m_wantedFile.isEmpty()) {
            open({}); // The config no longer includes this file.
        } else {
            m_busy = false;
            m_problem = reply.error().message;
            emit changed();
        }
    });
}

void RawConfig::adopt(const QJsonObject &latest)
{
    m_latest = latest;
    // Text that was typed during a save builds on what was saved.
    if (std::exchange(m_busy, false) && dirty())
        m_baseText = latestText();
    if (!dirty() && std::exchange(m_baseText, latestText()) != latestText())
        emit loaded(m_baseText);
    emit changed();
    validate();
    if (std::exchange(m_savesAfterLoad, false))
        save();
}

void RawConfig::edit(const QString &text)
{
    if (text == m_baseText && conflicted()) {
        discard();
        return;
    }
    m_typed = text == m_baseText ? std::nullopt : std::optional(text);
    m_problem.clear();
    m_typingPause.start();
    emit changed();
}

void RawConfig::discard()
{
    m_typed.reset();
    m_problem.clear();
    m_baseText = latestText();
    emit loaded(m_baseText);
    emit changed();
    validate();
}

void RawConfig::keepMine()
{
    const QString latest = latestText();
    if (text().contains(secretMaskStart) && maskedPart(latest) != maskedPart(m_baseText)) {
        m_problem = Tr::tr("The file changed around its secrets, so the masks here may stand for other ones "
                           "now. Copy what you typed, and use the file’s version.");
    } else {
        m_baseText = latest;
    }
    emit changed();
}

void RawConfig::validate()
{
    call(u"config.raw.validate"_s, {{u"text"_s, text()}}, [this, checked = text()](const Reply &reply) {
        if (checked != text() || !reply)
            return;
        m_report = reply->toObject();
        emit changed();
    });
}

void RawConfig::save()
{
    if (!dirty() || m_busy || conflicted())
        return;
    m_busy = true;
    emit changed();
    call(u"config.raw.save"_s, {{u"text"_s, text()}, {u"baseHash"_s, m_latest.value("hash"_L1)}},
         [this, sent = text()](const Reply &reply) {
             if (!reply && reply.error().details["stale"_L1].toBool()) {
                 // What changed may be another file, or something that the text does not show.
                 m_busy = false;
                 m_savesAfterLoad = true;
             } else if (!reply) {
                 m_busy = false;
                 m_problem = reply.error().details.contains("issues"_L1)
                                 ? Tr::tr("Not saved. Fix the mistakes above first.")
                                 : reply.error().message;
             } else if (sent == text()) {
                 m_baseText = sent;
                 m_typed.reset();
             }
             emit changed();
             load();
         });
}

} // namespace wheelhouse
