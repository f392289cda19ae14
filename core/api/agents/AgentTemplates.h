#pragma once

#include <QJsonObject>
#include <QMap>

namespace wheelhouse {

/// The bytes of bootstrap files, by name.
using BootstrapTexts = QMap<QString, QByteArray>;

/// What a new agent starts from.
struct AgentTemplate
{
    QString id;
    QString name;
    QString description;
    QJsonObject entry;    ///< Its settings, as they go into the config.
    BootstrapTexts files; ///< Those that differ from the files of any new workspace.
};

QJsonObject toJson(const AgentTemplate &agentTemplate);

/// The first is the default.
QList<AgentTemplate> agentTemplates();

} // namespace wheelhouse
