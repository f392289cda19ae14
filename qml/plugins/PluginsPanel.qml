import QtQuick
import Wheelhouse.Controls

TabbedPanel {
    id: root

    title: qsTr("Plugins")
    subtitle: qsTr("Tools, MCP servers and skills for your agents")
    tabs: [qsTr("Installed"), qsTr("Discover")]

    InstalledPage {
        id: installed

        focus: root.currentIndex === 0
        onDiscoverRequested: root.currentIndex = 1
    }
    DiscoverPage {
        focus: root.currentIndex === 1
        onPluginInstalled: pluginId => {
            root.currentIndex = 0;
            installed.showPlugin(pluginId);
        }
        onSkillInstalled: (path, agentId) => {
            root.currentIndex = 0;
            installed.showSkill(path, agentId);
        }
    }
}
