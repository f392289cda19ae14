import QtQuick
import QtQuick.Templates as T

ListView {
    clip: true
    pixelAligned: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    T.ScrollBar.vertical: ScrollBar {}
}
