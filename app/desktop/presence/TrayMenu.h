#pragma once

#include "app/desktop/presence/TrayTypes.h"

#include <QObject>

namespace wheelhouse {

/// A flat menu that the tray draws, served as com.canonical.dbusmenu. The root has the id 0.
class TrayMenu : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "com.canonical.dbusmenu")
    Q_PROPERTY(uint Version READ protocolVersion CONSTANT)
    Q_PROPERTY(QString Status READ status CONSTANT)

public:
    static QString path();

    TrayMenu();

    /// Each is `{text, enabled?, checked?}`.
    void setEntries(const QVariantList &entries);

    /// Version 3 would add calls that only bundle those below.
    static uint protocolVersion() { return 2; }
    static QString status();

    // NOLINTBEGIN(readability-identifier-naming): the protocol names these.
public slots:
    Q_SCRIPTABLE uint GetLayout(int parentId, int depth, const QStringList &names,
                                wheelhouse::TrayMenuLayout &layout) const;
    Q_SCRIPTABLE QList<wheelhouse::TrayMenuEntry> GetGroupProperties(const QList<int> &ids,
                                                                     const QStringList &names) const;
    Q_SCRIPTABLE void Event(int id, const QString &kind, const QDBusVariant &data, uint time);
    Q_SCRIPTABLE bool AboutToShow(int id) const;

signals:
    Q_SCRIPTABLE void LayoutUpdated(uint revision, int parentId);
    // NOLINTEND(readability-identifier-naming)

    void triggered(int index);

private:
    QList<TrayMenuEntry> m_entries;
    uint m_revision = 0;
};

} // namespace wheelhouse
