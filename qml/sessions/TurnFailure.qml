import QtQuick
import Wheelhouse.Controls

TimelineItem {
    id: root

    required property string outcome
    required property bool fellBack
    // Only the failure that a session stands at can be acted on.
    property bool latest

    signal retryRequested
    signal setupRequested

    bodyHeight: banner.height

    FailureBanner {
        id: banner

        width: root.bodyWidth
        code: root.fellBack ? "FALLBACK" : root.outcome
        text: root.content
        offersRemedy: root.latest
        onSetupRequested: root.setupRequested()

        Button {
            objectName: "retry"
            visible: root.latest
            text: qsTr("Retry")
            iconName: "rotate-cw"
            onClicked: root.retryRequested()
        }
    }
}
