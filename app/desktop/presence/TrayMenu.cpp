#include "app/desktop/presence/TrayMenu.h"

#include "core/base/Strings.h"

#include <QDBusConnection>
#include <QDBusMetaType>

namespace wheelhouse {

QString TrayMenu::path()
{
    return u"/MenuBar"_s;
}

TrayMenu::TrayMenu()
{
    qDBusRegisterMetaType<TrayMenuEntry>();
    qDBusRegisterMetaType<QList<TrayMenuEntry>>();
    qDBusRegisterMetaType<TrayMenuLayout>();
    QDBusConnection::sessionBus().registerObject(path(), this, QDBusConnection::ExportScriptableContents);
}

void TrayMenu::setEntries(const QVariantList &entries)
{
    m_entries.clear();
    for (const QVariant &value : entries) {
        const QVariantMap entry = value.toMap();
        QVariantMap properties{{u"label"_s, entry[u"text"_s]},
                               {u"enabled"_s, entry.value(u"enabled"_s, true)}};
        if (entry.contains(u"checked"_s)) {
            properties[u"toggle-type"_s] = u"checkmark"_s;
            properties[u"toggle-state"_s] = entry[u"checked"_s].toInt();
        }
        m_entries.append({static_cast<int>(m_entries.size()) + 1, properties});
    }
    emit LayoutUpdated(++m_revision, 0);
}

QString TrayMenu::status()
{
    return u"normal"_s;
}

uint TrayMenu::GetLayout(int parentId, int depth, const QStringList & /*names*/, TrayMenuLayout &layout) const
{
    if (parentId != 0) {
        layout = {parentId, GetGroupProperties({parentId}, {}).value(0).properties};
        return m_revision;
    }
    layout = {0, {{u"children-display"_s, u"submenu"_s}}};
    for (const TrayMenuEntry &entry : depth == 0 ? QList<TrayMenuEntry>() : m_entries)
        layout.children.append(QVariant::fromValue(TrayMenuLayout{entry.id, entry.properties}));
    return m_revision;
}

QList<TrayMenuEntry> TrayMenu::GetGroupProperties(const QList<int> &ids, const QStringList & /*names*/) const
{
    QList<TrayMenuEntry> entries{{0, {{u"children-display"_s, u"submenu"_s}}}};
    entries += m_entries;
    entries.removeIf(
        [&ids](const TrayMenuEntry &entry) { return !ids.isEmpty() && !ids.contains(entry.id); });
    return entries;
}

void TrayMenu::Event(int id, const QString &kind, const QDBusVariant & /*data*/, uint /*time*/)
{
    if (kind == "clicked"_L1 && id > 0 && id <= m_entries.size())
        emit triggered(id - 1);
}

bool TrayMenu::AboutToShow(int /*id*/) const
{
    return false; // The menu needs no update first.
}

} // namespace wheelhouse
