#include "core/extensions/clawhub/Concerns.h"

#include <QJsonArray>

namespace wheelhouse {

Result<> HubConsent::covers(const HubConcerns &concerns) const
{
    QJsonArray names;
    QStringList sentences;
    for (const auto &[concern, sentence] : concerns.asKeyValueRange()) {
        if (acceptsAll || accepted.contains(nameOf(concern)))
            continue;
        names.append(nameOf(concern));
        sentences.append(sentence);
    }
    if (names.isEmpty())
        return {};
    return failure(ErrorCode::Forbidden, sentences.join(u' '), {{u"concerns"_s, names}});
}

} // namespace wheelhouse
