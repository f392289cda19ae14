pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Wheelhouse.Theme

// Shows `shownIndex`, and leaves changing it to whoever handles `activated`. No choice can be kept in `currentIndex`,
// which each new model sets to 0, and a change of language makes a new model.
T.ComboBox {
    id: root

    required property int shownIndex
    // What shows the current choice whole.
    readonly property real fittingWidth: Math.ceil(implicitContentWidth) + leftPadding + rightPadding

    implicitWidth: Theme.scaled(160)
    implicitHeight: Theme.controlHeight
    leftPadding: 10
    rightPadding: Theme.scaled(28)
    opacity: enabled ? 1 : 0.6
    hoverEnabled: true
    currentIndex: shownIndex
    onModelChanged: currentIndex = Qt.binding(() => root.shownIndex)

    contentItem: Label {
        text: root.displayText
        verticalAlignment: Text.AlignVCenter
    }
    indicator: Icon {
        x: root.width - width - Theme.spaceS
        y: (root.height - height) / 2
        name: "chevron-down"
        size: Theme.smallIconSize
    }
    background: FieldBackground { focused: root.visualFocus || root.down }
    delegate: MenuItem {
        required property int index

        width: ListView.view.width
        text: root.count > index ? root.textAt(index) : ""
        checked: root.currentIndex === index
        highlighted: root.highlightedIndex === index
    }
    popup: T.Popup {
        y: root.height + Theme.spaceXs
        width: Math.max(root.width, Theme.scaled(180))
        height: Math.min(implicitContentHeight + topPadding + bottomPadding, Theme.scaled(320))
        margins: Theme.spaceS
        padding: Theme.spaceXs

        contentItem: ItemList {
            implicitHeight: contentHeight
            model: root.delegateModel
            currentIndex: root.highlightedIndex
        }
        background: PopupBackground {}
    }
}
