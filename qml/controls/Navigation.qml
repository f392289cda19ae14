pragma Singleton

import QtQuick

// How one panel sends the user to another without knowing it.
QtObject {
    signal openConnections
    signal openPanel(name: string)
    signal openRequest(approvalId: string)
    signal openCanvasItem(itemId: string, version: int)
    signal openSetting(path: string)
    signal openSession(sessionKey: string)
}
