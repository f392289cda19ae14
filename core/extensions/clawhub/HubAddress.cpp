#include "core/extensions/clawhub/HubAddress.h"

#include "core/base/Strings.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace wheelhouse {
namespace {

QString hubVariable(const QByteArray &name)
{
    const QString value = qEnvironmentVariable(QByteArray("CLAWHUB_" + name).constData()).trimmed();
    return value.isEmpty() ? qEnvironmentVariable(QByteArray("CLAWDHUB_" + name).constData()).trimmed()
                           : value;
}

QString hubLoginFile()
{
    if (const QString chosen = hubVariable("CONFIG_PATH"); !chosen.isEmpty())
        return QFileInfo(chosen).absoluteFilePath();
    const QString base = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    const QString file = base + "/clawhub/config.json"_L1;
    return QFileInfo::exists(file) ? file : QString(base + "/clawdhub/config.json"_L1);
}

} // namespace

HubAddress HubAddress::fromEnvironment()
{
    return {hubVariable("REGISTRY"), hubVariable("SITE"), hubLoginFile()};
}

HubAddress HubAddress::fromJson(const QJsonValue &json)
{
    return {json["registry"_L1].toString(), json["site"_L1].toString(), json["loginFile"_L1].toString()};
}

QJsonObject toJson(const HubAddress &address)
{
    return {
        {u"loginFile"_s, address.loginFile}, {u"registry"_s, address.registry}, {u"site"_s, address.site}};
}

} // namespace wheelhouse
