import QtQuick
import QtQuick.Layouts
import Wheelhouse.Theme

// An answer that needs more than a click. It may be sent only while `armed`.
ColumnLayout {
    required property var approval
    required property bool armed

    signal answered(params: var)
    signal cancelled

    spacing: Theme.spaceM
}
