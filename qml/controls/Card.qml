import QtQuick
import Wheelhouse.Theme

Rectangle {
    radius: Theme.radiusL
    color: Theme.colors.surface
    border.color: Theme.colors.border
}
