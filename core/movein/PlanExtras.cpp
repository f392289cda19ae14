#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/movein/MovePlanner.h"

namespace wheelhouse {
namespace {

void planExtensions(MovePlanner &planner)
{
    for (const ConfigNode &server : planner.home.config().at({u"mcp"_s, u"servers"_s}).members()) {
        const CarriedValue carried = planner.settings.carry(server);
        planner.addValue({.kind = MovePiece::Kind::Extension,
                          .name = server.key(),
                          .state = MovePiece::State::Paused,
                          .notes = QStringList{Tr::tr("Turn it on under Plugins.")} + carried.notes()},
                         {server.keys, merged(carried.value.toObject(), {{u"enabled"_s, false}})});
    }
    for (const QFileInfo &plugin : planner.home.foldersIn(u"extensions"_s)) {
        planner.add(
            {.kind = MovePiece::Kind::Extension,
             .name = plugin.fileName(),
             .state = MovePiece::State::Left,
             .notes = {Tr::tr("A plugin is code, so you install it yourself: `wheelhouse plugins install %1`")
                           .arg(displayPath(plugin.filePath()))}});
    }
}

void planSettings(MovePlanner &planner)
{
    const ConfigNode root = planner.home.config();
    QList<ConfigNode> settings = root.at({u"skills"_s, u"entries"_s}).members();
    settings << root.at({u"skills"_s, u"load"_s, u"extraDirs"_s})
             << root.at({u"tools"_s, u"web"_s, u"search"_s}) << root.at({u"tools"_s, u"web"_s, u"fetch"_s});
    for (const ConfigNode &setting : std::as_const(settings)) {
        const CarriedValue carried = planner.settings.carry(setting);
        planner.leftSettings += carried.left;
        if (!carried.value.toObject().isEmpty() || !carried.value.toArray().isEmpty())
            planner.addValue({.name = setting.path(), .notes = carried.advice},
                             {setting.keys, carried.value});
    }

    // These have been read by other parts of the plan, or are OpenClaw's notes to itself.
    const QStringList covered =
        u"$schema agents auth bindings channels env mcp meta models secrets skills tools wizard"_s.split(
            u' ');
    for (const ConfigNode &section : root.members()) {
        if (!covered.contains(section.key()))
            planner.leftSettings += section.path();
    }
    planner.leftSettings.removeDuplicates();
    if (!planner.leftSettings.isEmpty()) {
        planner.add({.name = Tr::tr("Other settings"),
                     .state = MovePiece::State::Left,
                     .notes = CarriedValue{.left = planner.leftSettings}.notes()});
    }
}

} // namespace

void planExtras(MovePlanner &planner)
{
    planExtensions(planner);
    planSettings(planner);
}

} // namespace wheelhouse
