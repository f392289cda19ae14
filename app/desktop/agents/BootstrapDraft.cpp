#include "app/desktop/agents/BootstrapDraft.h"

#include "app/desktop/kit/Runtime.h"
#include "core/base/Json.h"

namespace wheelhouse {

QString BootstrapDraft::text() const
{
    return modified() ? m_edits[m_open].text : m_file["content"_L1].toString();
}

void BootstrapDraft::setText(const QString &text)
{
    if (!loaded() || text == this->text())
        return;
    if (m_file["content"_L1] == text)
        m_edits.remove(m_open);
    else
        m_edits.insert(m_open, {text, modified() ? m_edits[m_open].baseHash : hash()});
    emit changed();
}

bool BootstrapDraft::conflicts() const
{
    return loaded() && modified() && m_edits[m_open].baseHash != hash();
}

QStringList BootstrapDraft::unsaved() const
{
    QStringList names;
    for (const auto &[key, edit] : m_edits.asKeyValueRange()) {
        if (key.first == m_open.first)
            names += key.second;
    }
    return names;
}

void BootstrapDraft::open(const QString &agentId, const QString &name)
{
    if (const FileKey key(agentId, name); std::exchange(m_open, key) != key) {
        m_file = {};
        m_problem.clear();
        emit changed();
    }
    Runtime::of(this).client().call(u"agents.files.get"_s, fileParams(), this,
                                    [this, key = m_open](const Reply &reply) {
                                        if (key == m_open)
                                            adopt(reply);
                                    });
}

void BootstrapDraft::save()
{
    if (!modified())
        return;
    const Edit edit = m_edits[m_open];
    const QJsonObject params =
        merged(fileParams(), {{u"baseHash"_s, edit.baseHash}, {u"content"_s, edit.text}});
    Runtime::of(this).client().call(u"agents.files.set"_s, params, this,
                                    [this, key = m_open, edit](const Reply &reply) {
                                        // Typing may have gone on meanwhile.
                                        if (reply && m_edits.value(key, edit).text == edit.text)
                                            m_edits.remove(key);
                                        else if (reply)
                                            m_edits[key].baseHash = (*reply)["file"_L1]["hash"_L1].toString();

                                        if (key != m_open)
                                            emit changed();
                                        else if (!reply && reply.error().details["stale"_L1].toBool())
                                            open(key.first, key.second);
                                        else
                                            adopt(reply);
                                    });
}

void BootstrapDraft::keepMine()
{
    if (conflicts())
        m_edits[m_open].baseHash = hash();
    emit changed();
}

void BootstrapDraft::discard()
{
    m_edits.remove(m_open);
    m_problem.clear();
    emit changed();
}

void BootstrapDraft::discardAll(const QString &agentId)
{
    m_edits.removeIf([&](const auto &edit) { return agentId.isEmpty() || edit.key().first == agentId; });
    emit changed();
}

QJsonObject BootstrapDraft::fileParams() const
{
    return {{u"agentId"_s, m_open.first}, {u"name"_s, m_open.second}};
}

void BootstrapDraft::adopt(const Reply &reply)
{
    m_problem = reply ? QString() : reply.error().message;
    if (reply)
        m_file = (*reply)["file"_L1].toObject();
    emit changed();
}

} // namespace wheelhouse
