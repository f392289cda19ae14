import QtQuick
import Wheelhouse.Controls

// A button that `keys` press too. They should hold a modifier, so that no stray typing answers a request.
Button {
    id: root

    property string keys

    Shortcut {
        sequence: root.keys
        enabled: root.keys !== "" && root.visible && root.enabled
        autoRepeat: false
        onActivated: root.clicked()
    }
}
