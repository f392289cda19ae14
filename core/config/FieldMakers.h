#pragma once

#include "core/base/EnumList.h"
#include "core/config/Field.h"

namespace wheelhouse::schema {

Field plain(FieldType type, QLatin1StringView key = {}, QString label = {}, QString help = {});
Field number(QLatin1StringView key, QString label, QString help, int minimum, int maximum,
             QJsonValue byDefault = QJsonValue::Undefined);
Field flag(QLatin1StringView key, QString label, QString help, bool byDefault);
Field choice(QLatin1StringView key, QString label, QString help, QStringList choices,
             QJsonValue byDefault = QJsonValue::Undefined);
Field list(QLatin1StringView key, QString label, QString help, Field item = plain(FieldType::String));
Field map(QLatin1StringView key, QString label, QString help, Field item);
Field object(QLatin1StringView key, QString label, std::vector<Field> fields, QLatin1StringView ignored = {});

Field required(Field field);
/// Gives an enum what forms show for each of its values, in their order.
Field labelled(Field field, QStringList choiceLabels);
/// Marks the field and all that it holds as deciding what agents may do.
Field permission(Field field);

/// The sections that stand at the top of the config and again in each agent.
Field tools();
Field permissions();
Field sandbox();

Field modelCost();
Field budget();
Field subagents();

/// `tools.web`. Each of its tools gets these fields too.
Field web(const std::vector<Field> &ofAnyTool);
Field auth();
/// Part of a provider.
Field oauth();
Field localModels();
Field plugins();
Field mcp();
Field gateway();
Field undo();
Field cron();
Field browser();
Field canvasHost();
Field compaction();
Field channels();
Field bindings();
Field chatSessions();
/// `tools`, with the keys that it has only at the top.
Field withCustomTools(Field tools);

} // namespace wheelhouse::schema
