import Wheelhouse.App

// The title of the session that has `key`, or the key itself where there is none.
Lookup {
    readonly property string title: (found && record.title) || key

    list: SessionIndex
}
