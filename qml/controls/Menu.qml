import QtQuick
import QtQuick.Templates as T
import Wheelhouse.Theme

T.Menu {
    id: root

    implicitWidth: {
        let widest = Theme.scaled(160);
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index)?.implicitWidth ?? 0);
        return Math.ceil(widest) + leftPadding + rightPadding;
    }
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.spaceS
    padding: Theme.spaceXs

    delegate: MenuItem {}
    contentItem: ListView {
        objectName: "menuItems"
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        clip: interactive
    }
    background: PopupBackground {}
}
