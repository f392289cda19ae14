pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.App.Agents
import Wheelhouse.App.Forms
import Wheelhouse.Controls
import Wheelhouse.Forms
import Wheelhouse.Theme

FocusScope {
    id: root

    function open(agentId: string) {
        chosen.key = agentId;
    }

    AgentList { id: agentList }
    ConfigForm { id: configForm }
    BootstrapDraft { id: bootstrapDraft }
    Lookup {
        id: chosen

        list: agentList
    }
    Lookup {
        id: current

        list: agentList
        key: chosen.found ? chosen.key : agentList.firstKey
    }

    RowLayout {
        anchors.fill: parent
        spacing: 0

        AgentSidebar {
            Layout.preferredWidth: Theme.sidebarWidth
            Layout.fillHeight: true
            focus: true
            agents: agentList
            form: configForm
            currentId: current.key
            onChosen: agentId => chosen.key = agentId
            onCreateRequested: addDialog.create()
        }
        Divider { Layout.fillHeight: true }
        Lazy {
            Layout.fillWidth: true
            Layout.fillHeight: true
            active: agentList.count > 0 && configForm.ready

            sourceComponent: AgentDetail {
                agent: current.record
                form: configForm
                draft: bootstrapDraft
                isDefault: current.key === agentList.firstKey
                isLast: agentList.count === 1
                onCopyRequested: addDialog.copy(agent.id, agent.name)
                onDeleteRequested: deleteDialog.ask(agent)
                onDefaultRequested: {
                    chosen.key = agent.id;
                    setDefault.send({ agentId: agent.id });
                }
            }
        }
    }

    ReportedRequest {
        id: setDefault

        method: "agents.setDefault"
    }
    AddAgentDialog {
        id: addDialog

        onAdded: agentId => chosen.key = agentId
    }
    DeleteAgentDialog {
        id: deleteDialog

        onDeleting: agentId => {
            configForm.revert(Array.of("agents", "entries", agentId));
            bootstrapDraft.discardAll(agentId);
        }
    }
    UnsavedGuard {
        panel: "Agents"
        dirty: configForm.dirty || bootstrapDraft.dirty
        onDiscarded: {
            configForm.discard();
            bootstrapDraft.discardAll();
        }
    }
}
