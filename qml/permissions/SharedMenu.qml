import QtQuick
import Wheelhouse.Controls

// One menu for many buttons. `subject` is what the button that opened it stands for.
Menu {
    id: root

    property var subject: ({})

    function openUnder(button: Item, subject: var) {
        root.subject = subject;
        const corner = button.mapToItem(root.parent, 0, button.height + 2);
        root.x = corner.x;
        root.y = corner.y;
        root.open();
    }
}
