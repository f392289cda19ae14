#include "core/extensions/plugins/Formats.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace wheelhouse {

std::optional<Plugin> readOpenCodeTool(const QString &file)
{
    static const QRegularExpression toolFile(uR"((?<!\.d|\.test|\.spec)\.[cm]?[jt]s$)"_s);
    const QFileInfo info(file);
    if (!file.contains(toolFile) || !info.isFile())
        return std::nullopt;
    return Plugin{.id = info.completeBaseName(),
                  .name = info.completeBaseName(),
                  .format = PluginFormat::OpenCode,
                  .path = file,
                  .runs = {Tr::tr("%1, in Node.js, with your rights").arg(info.fileName())},
                  .own = {{u"entries"_s, QJsonArray{file}}}};
}

} // namespace wheelhouse
