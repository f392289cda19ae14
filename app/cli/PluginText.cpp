#include "app/cli/PluginText.h"

#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

constexpr qsizetype shownLogLines = 20;

QString pluginStateWord(const QJsonValue &plugin)
{
    if (plugin["changed"_L1].toBool())
        return Tr::tr("off, changed");
    if (!plugin["enabled"_L1].toBool())
        return Tr::tr("off");
    return plugin["health"_L1] == "failed"_L1 ? Tr::tr("on, failing") : Tr::tr("on");
}

/// No item can pass for a line of ours.
QString pluginSection(const QString &heading, const QStringList &items)
{
    QString text;
    for (const QString &item : items) {
        if (!item.isEmpty())
            text += u"\n  "_s + revealHidden(item).replace(u'\n', u'⏎');
    }
    return text.isEmpty() ? text : u'\n' + heading + text;
}

} // namespace

QString pluginTable(const QJsonValue &plugins)
{
    QList<QStringList> rows;
    for (const QJsonValue plugin : plugins.toArray()) {
        const QString tools = toStringList(plugin["tools"_L1]).join(", "_L1);
        const QString problem = plugin["problem"_L1].toString();
        rows.append({oneLine(plugin["id"_L1].toString(), 60), oneLine(plugin["name"_L1].toString(), 30),
                     plugin["format"_L1].toString(), pluginStateWord(plugin),
                     problem.isEmpty() ? oneLine(tools, 70) : oneLine(problem, 300)});
    }
    return rows.isEmpty()
               ? Tr::tr("There are no plugins. To add one, run: wheelhouse plugins install PATH_OR_PACKAGE")
               : terminal::table(rows);
}

QString pluginText(const QJsonValue &plugin)
{
    const auto line = [&plugin](QLatin1StringView key) { return oneLine(plugin[key].toString(), 300); };
    QStringList tools;
    for (const QJsonValue tool : plugin["toolDetails"_L1].toArray()) {
        tools += u"%1 (%2)  %3"_s
                     .arg(tool["name"_L1].toString(), tool["ownName"_L1].toString(),
                          oneLine(tool["description"_L1].toString(), 80))
                     .trimmed();
    }
    QStringList settings;
    for (const QJsonValue field : plugin["settings"_L1]["form"_L1]["fields"_L1].toArray())
        settings += u"%1 (%2)"_s.arg(field["key"_L1].toString(), field["type"_L1].toString());
    QStringList log;
    for (const QJsonValue entry : plugin["log"_L1].toArray())
        log += entry["text"_L1].toString();

    return u"%1 %2 (%3, %4): %5"_s.arg(line("name"_L1), line("version"_L1), line("id"_L1), line("format"_L1),
                                       pluginStateWord(plugin))
           + pluginSection(Tr::tr("About"), {line("description"_L1)})
           + pluginSection(Tr::tr("Runs on this computer, with your rights"), toStringList(plugin["runs"_L1]))
           + pluginSection(Tr::tr("Asks for"), toStringList(plugin["asksFor"_L1]))
           + pluginSection(Tr::tr("Tools"), tools) + pluginSection(Tr::tr("Settings"), settings)
           + pluginSection(Tr::tr("Files"), {displayPath(plugin["path"_L1].toString())})
           + pluginSection(Tr::tr("Problem"), {plugin["problem"_L1].toString()})
           + pluginSection(Tr::tr("Log"), log.mid(log.size() - shownLogLines));
}

QString pluginStateText(const QJsonValue &plugin)
{
    const QString folder = displayPath(plugin["folder"_L1].toString());
    const QString id = oneLine(plugin["id"_L1].toString(), 60);
    return (folder.isEmpty() ? Tr::tr("%1 is enabled.").arg(id)
                             : Tr::tr("%1 is enabled for sessions in %2.").arg(id, folder))
           + pluginSection(Tr::tr("Tools"), toStringList(plugin["tools"_L1]))
           + pluginSection(Tr::tr("Problem"), {plugin["problem"_L1].toString()});
}

} // namespace wheelhouse
