#include "core/gateway/StoredToken.h"

#include "core/base/Files.h"

#include <QRandomGenerator>

namespace wheelhouse {
namespace {

constexpr qint64 largestTokenFileBytes = 4096;

QString tokenFile(const Locations &locations)
{
    return locations.inState(u"gateway.token"_s);
}

} // namespace

QString storedToken(const Locations &locations)
{
    return QString::fromUtf8(readFile(tokenFile(locations), largestTokenFileBytes).value_or(QByteArray()))
        .trimmed();
}

Result<QString> storedOrNewToken(const Locations &locations)
{
    if (QString stored = storedToken(locations); !stored.isEmpty())
        return stored;
    std::array<quint32, 6> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    const QByteArray token = QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits).toHex();
    return writeFile(tokenFile(locations), token + '\n', FileAccess::OwnerOnly).transform([&] {
        return QString::fromLatin1(token);
    });
}

} // namespace wheelhouse
