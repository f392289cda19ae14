pragma Singleton

import QtQuick

// How the panel words and draws the runtime's terms.
QtObject {
    readonly property var decisions: ["allow", "ask", "deny"]

    function label(decision: string): string {
        return ({ allow: qsTr("Allow"), ask: qsTr("Ask"), deny: qsTr("Deny") })[decision];
    }

    function icon(decision: string): string {
        return ({ allow: "circle-check", ask: "circle-question-mark", deny: "ban" })[decision];
    }

    function origin(name: string): string {
        return ({
            default: qsTr("default"),
            own: qsTr("set here"),
            shared: qsTr("for all agents"),
            profile: qsTr("by profile"),
            listed: qsTr("listed"),
            unlisted: qsTr("not listed")
        })[name];
    }

    function scope(agents: var, agentId: string): string {
        return agentId ? agents.find(agent => agent.agentId === agentId)?.name ?? agentId : qsTr("All agents");
    }
}
