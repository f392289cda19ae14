#pragma once

#include "core/policy/Policy.h"

namespace wheelhouse {

/// What the log keeps of a decision, so that rules can be counted and the request put to another policy:
/// `{workspace, effects, rules: [{rule, source}], offers: [{width, grants}]}`.
QJsonObject judgedRecord(const PolicyRequest &request, const Verdict &verdict);

/// The request of such a record, without its `outputDir`.
PolicyRequest requestOfJudged(const QString &tool, const QJsonObject &judged);

/// What a person may save beyond this call, narrowest first: `[{width, grants}]`.
QJsonArray grantOffers(const Verdict &verdict);

QJsonObject toJson(const Effect &effect);

} // namespace wheelhouse
