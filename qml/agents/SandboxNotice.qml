import QtQuick
import Wheelhouse.App.Forms
import Wheelhouse.Controls

// The confinement that really applies, in the runtime's own words.
Banner {
    id: root

    required property string agentId
    required property Form form
    readonly property string problem: explanation.problem || (explanation.answer.problem ?? "")
    readonly property string meaning: explanation.answer.text ?? ""

    objectName: "sandboxNotice"
    title: form.dirty ? qsTr("Until you save") : qsTr("In effect now")
    text: meaning.includes(problem) ? meaning : `${meaning} ${problem}`.trim()
    tone: problem ? "ask" : "neutral"

    AgentQuery {
        id: explanation

        method: "sandbox.explain"
        agentId: root.agentId
        form: root.form
        active: root.visible
    }
}
