pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Wheelhouse.App
import Wheelhouse.Controls
import Wheelhouse.Theme

// Makes a `schedule` for the API out of a few choices.
ColumnLayout {
    id: root

    enum Mode { Days, Monthly, Interval, Once, Cron }

    property int mode: ScheduleBuilder.Days
    // Sunday is 0.
    property var weekdays: [0, 1, 2, 3, 4, 5, 6]
    // An interval that stays the same keeps its beat.
    property var loaded: ({})
    readonly property var unitMs: [60000, 3600000, 86400000]
    readonly property var clock: /^\s*([01]?\d|2[0-3])(?:[:.]([0-5]\d))?\s*$/.exec(time.text)
    readonly property string problem: mode <= ScheduleBuilder.Monthly && !clock ? qsTr("Write the time as 08:30 or 17:00.")
        : mode === ScheduleBuilder.Days && weekdays.length === 0 ? qsTr("Choose at least one day.") : ""
    readonly property var schedule: {
        const tz = zone.text;
        const start = clock ? `${Number(clock[2] ?? 0)} ${Number(clock[1])}` : "";
        const everyMs = Math.round(Number(amount.text) * unitMs[unit.shownIndex]) || 0;
        return [
            { kind: "cron", tz, expr: `${start} * * ${weekdays.length === 7 ? "*" : weekdays.join()}` },
            { kind: "cron", tz, expr: `${start} ${monthDay.shownIndex < 31 ? monthDay.shownIndex + 1 : "L"} * *` },
            { kind: "every", tz, everyMs, anchorMs: everyMs === loaded.everyMs ? loaded.anchorMs : null },
            { kind: "at", tz, at: moment.text },
            { kind: "cron", tz, expr: expression.text }
        ][mode];
    }

    function load(given: var) {
        root.loaded = given;
        zone.text = given.tz ?? "";
        expression.text = given.expr ?? expression.text;
        const plain = /^(\d\d?) (\d\d?) (?:\* \* (\*|[0-6](?:,[0-6])*)|(\d\d?|L) \* \*)$/.exec(given.expr ?? "");
        if (given.kind === "every") {
            unit.shownIndex = Math.max(0, root.unitMs.filter(ms => given.everyMs % ms === 0).length - 1);
            amount.text = given.everyMs / root.unitMs[unit.shownIndex];
        } else if (given.kind === "at") {
            moment.text = given.at;
        } else if (plain) {
            time.text = `${plain[2].padStart(2, "0")}:${plain[1].padStart(2, "0")}`;
            if (plain[4])
                monthDay.shownIndex = plain[4] === "L" ? 31 : plain[4] - 1;
            else if (plain[3] !== "*")
                root.weekdays = Array.from(new Set(plain[3].split(",").map(Number)));
        }
        const cronMode = !plain ? ScheduleBuilder.Cron : plain[4] ? ScheduleBuilder.Monthly : ScheduleBuilder.Days;
        root.mode = ({ every: ScheduleBuilder.Interval, at: ScheduleBuilder.Once })[given.kind] ?? cronMode;
    }

    function toggle(day: int) {
        const others = root.weekdays.filter(chosen => chosen !== day);
        root.weekdays = others.length < root.weekdays.length ? others : others.concat(day).sort();
    }

    spacing: Theme.spaceS

    JobField {
        label: qsTr("When")

        SegmentedControl {
            Layout.fillWidth: true
            labels: [qsTr("Days"), qsTr("Monthly"), qsTr("Interval"), qsTr("Once"), qsTr("Cron")]
            currentIndex: root.mode
            onActivated: index => {
                if (root.schedule.expr && !root.problem)
                    expression.text = root.schedule.expr;
                root.mode = index;
            }
        }
    }
    JobField {
        visible: root.mode === ScheduleBuilder.Days
        label: qsTr("On", "Before the days of the week")

        Repeater {
            model: 7

            Button {
                required property int index
                readonly property int day: (Format.locale().firstDayOfWeek + index) % 7
                readonly property bool chosen: root.weekdays.indexOf(day) >= 0

                objectName: `weekday${day}`
                Layout.preferredWidth: 1
                Layout.fillWidth: true
                text: Format.locale().dayName(day, Locale.ShortFormat)
                kind: chosen ? Button.Primary : Button.Secondary
                compact: true
                role: Accessible.CheckBox
                checked: chosen
                onClicked: root.toggle(day)
            }
        }
    }
    JobField {
        visible: root.mode === ScheduleBuilder.Monthly
        label: qsTr("On", "Before the days of the week")

        ComboBox {
            id: monthDay

            model: Array.from({ length: 32 }, (_, day) => day < 31 ? qsTr("Day %1").arg(day + 1) : qsTr("The last day"))
            shownIndex: 0
            Accessible.name: qsTr("Day of the month")
            onActivated: index => shownIndex = index
        }
    }
    JobField {
        visible: root.mode === ScheduleBuilder.Interval
        label: qsTr("Every")

        TextField {
            id: amount

            Layout.preferredWidth: Theme.scaled(80)
            text: "1"
            Accessible.name: qsTr("Length of the interval")
        }
        ComboBox {
            id: unit

            objectName: "intervalUnit"
            model: [qsTr("minutes"), qsTr("hours"), qsTr("days")]
            shownIndex: 1
            Accessible.name: qsTr("Unit")
            onActivated: index => shownIndex = index
        }
    }
    JobField {
        visible: root.mode !== ScheduleBuilder.Interval
        label: root.mode === ScheduleBuilder.Cron ? qsTr("Expression") : qsTr("At")

        TextField {
            id: time

            objectName: "jobTime"
            Layout.preferredWidth: Theme.scaled(80)
            visible: root.mode <= ScheduleBuilder.Monthly
            text: "09:00"
            Accessible.name: qsTr("Time of day")
        }
        TextField {
            id: moment

            Layout.fillWidth: true
            visible: root.mode === ScheduleBuilder.Once
            text: Qt.formatDate(new Date(Date.now() + 86400000), "yyyy-MM-dd") + " 09:00"
            Accessible.name: qsTr("Date and time")
        }
        TextField {
            id: expression

            objectName: "jobExpression"
            Layout.fillWidth: true
            visible: root.mode === ScheduleBuilder.Cron
            text: "0 9 * * *"
            font: Theme.monoFont
            Accessible.name: qsTr("Cron expression")
        }
        Label {
            text: qsTr("in", "a time zone follows")
            color: Theme.colors.textMuted
        }
        TextField {
            id: zone

            objectName: "jobZone"
            Layout.fillWidth: true
            placeholderText: qsTr("This computer’s time zone")
            Accessible.name: qsTr("Time zone")
        }
    }
}
