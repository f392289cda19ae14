import QtQuick
import QtQuick.Layouts

// A request and its answers, for a place where the conversation is in sight.
RequestCard {
    id: root

    AnswerArea {
        Layout.fillWidth: true
        approval: root.approval
    }
}
