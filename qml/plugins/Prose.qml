import QtQuick
import QtQuick.Layouts
import Wheelhouse.Controls
import Wheelhouse.Theme

// A few wrapped lines in a column. Without text it takes no room.
Label {
    Layout.fillWidth: true
    visible: text !== ""
    color: Theme.colors.textMuted
    wrapMode: Text.Wrap
    lineHeight: 1.2
}
