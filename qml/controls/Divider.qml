import QtQuick
import Wheelhouse.Theme

Rectangle {
    implicitWidth: 1
    implicitHeight: 1
    color: Theme.colors.border
}
