pragma ComponentBehavior: Bound

import QtQuick
import Wheelhouse.App

// Builds the notices only while there are any.
Lazy {
    id: root

    property string failure
    property string dismissedProblem
    readonly property string gatewayProblem: Runtime.gatewayProblem === dismissedProblem ? "" : Runtime.gatewayProblem

    active: Boolean(Runtime.paused || Runtime.linkProblem || Runtime.configProblem || gatewayProblem || failure)
    visible: active

    sourceComponent: Notices {
        failure: root.failure
        gatewayProblem: root.gatewayProblem
        onFailureDismissed: root.failure = ""
        onGatewayProblemDismissed: root.dismissedProblem = Runtime.gatewayProblem
    }

    Connections {
        target: Runtime

        function onFailed(message: string) {
            root.failure = message;
        }
    }
}
