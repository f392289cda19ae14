import QtQuick
import Wheelhouse.App
import Wheelhouse.Controls

// Picks a stretch of the calendar. The bounds are Unix milliseconds, and 0 where it is open.
ChoiceBox {
    id: root

    // Read anew at each pick, so that a window left open does not go by an old date.
    property date now: new Date()
    readonly property var bounds: {
        const [year, month, day] = Array.of(now.getFullYear(), now.getMonth(), now.getDate());
        const weekStart = day - (now.getDay() - Format.locale().firstDayOfWeek + 7) % 7;
        const midnight = (inMonth, onDay) => new Date(year, inMonth, onDay).getTime();
        switch (value) {
        case "today": return [midnight(month, day), 0];
        case "yesterday": return [midnight(month, day - 1), midnight(month, day)];
        case "week": return [midnight(month, weekStart), 0];
        case "lastWeek": return [midnight(month, weekStart - 7), midnight(month, weekStart)];
        case "month": return [midnight(month, 1), 0];
        case "lastMonth": return [midnight(month - 1, 1), midnight(month, 1)];
        case "earlier": return [0, midnight(month - 1, 1)];
        default: return [0, 0];
        }
    }
    readonly property real sinceMs: bounds[0]
    readonly property real untilMs: bounds[1]

    Accessible.name: qsTr("Period")
    choices: [
        { text: qsTr("Any time"), value: "" },
        { text: qsTr("Today"), value: "today" },
        { text: qsTr("Yesterday"), value: "yesterday" },
        { text: qsTr("This week"), value: "week" },
        { text: qsTr("Last week"), value: "lastWeek" },
        { text: qsTr("This month"), value: "month" },
        { text: qsTr("Last month"), value: "lastMonth" },
        { text: qsTr("Earlier"), value: "earlier" }
    ]
    onActivated: now = new Date()
}
