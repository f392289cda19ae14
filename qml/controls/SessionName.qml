import Wheelhouse.App

// What the session that has `key` is called.
Lookup {
    readonly property string title: Format.sessionName(key, (found && record.title) || "", found)

    list: SessionIndex
}
