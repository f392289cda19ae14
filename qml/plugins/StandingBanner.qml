import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// Why something cannot be used, from `Standing.of`.
Banner {
    required property var standing

    objectName: "cause"
    Layout.fillWidth: true
    Layout.margins: Theme.spaceM
    Layout.bottomMargin: 0
    visible: standing.title !== undefined
    title: standing.title ?? ""
    text: standing.cause ?? ""
    tone: standing.tone
}
