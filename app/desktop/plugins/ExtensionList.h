#pragma once

#include "app/desktop/kit/RecordList.h"

#include <QJsonArray>

namespace wheelhouse {

/// The plugins, MCP servers and skills that match a filter, in that order. Each record also has its
/// `group`: "plugin", "server" or "skill".
class ExtensionList : public wheelhouse::RecordList
{
    Q_OBJECT
    QML_ELEMENT
    /// Words that must all be in the name, description, cause or tools.
    Q_PROPERTY(QString query MEMBER m_query NOTIFY filterChanged)
    /// A group, "problem" for what needs a look, or empty for all.
    Q_PROPERTY(QString only MEMBER m_only NOTIFY filterChanged)
    /// Whose skills are listed. Empty for the default agent.
    Q_PROPERTY(QString agentId MEMBER m_agentId NOTIFY scopeChanged)
    /// Nothing is asked for while the list is out of sight.
    Q_PROPERTY(bool active MEMBER m_active NOTIFY scopeChanged)
    /// How many there are before the filter.
    Q_PROPERTY(int total READ total NOTIFY totalChanged)

public:
    explicit ExtensionList(QObject *parent = nullptr);

    int total() const { return static_cast<int>(m_entries.size()); }
    void reload() override;

    Q_INVOKABLE static QString pluginKey(const QString &id);
    Q_INVOKABLE static QString skillKey(const QString &folder);

signals:
    void filterChanged();
    /// The rows now follow a new filter.
    void filtered();
    void scopeChanged();
    void totalChanged();

private:
    struct Entry
    {
        QJsonObject record;
        QString group;
        QString words; ///< Case-folded.
        bool needsALook = false;
    };

    void handleEvent(const QString &name, const QJsonObject &payload) override;
    void adopt(const QJsonArray &plugins, const QJsonArray &skills);
    void applyFilter();

    QString m_query;
    QString m_only;
    QString m_agentId;
    bool m_active = false;
    QList<Entry> m_entries;
    bool m_asking = false;
    bool m_asksAgain = false;
};

} // namespace wheelhouse
