pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Wheelhouse.App
import Wheelhouse.App.Sessions
import Wheelhouse.Controls
import Wheelhouse.Theme

// The messages that match a query. The search field keeps the focus and passes its keys on.
Item {
    id: root

    required property SessionsController sessions
    property alias query: search.query

    function move(rows: int) {
        if (list.count === 0)
            return;
        list.currentIndex = Math.max(0, Math.min(list.count - 1, list.currentIndex + rows));
        (list.currentItem as T.ItemDelegate).clicked();
    }

    MessageSearch {
        id: search

        onQueryChanged: list.currentIndex = -1
    }
    Label {
        id: progress

        objectName: "indexProgress"
        width: parent.width
        height: visible ? implicitHeight : 0
        visible: search.indexedPercent < 100
        padding: Theme.spaceS
        leftPadding: Theme.spaceM
        text: qsTr("Still indexing: only the oldest %1% of the messages were searched.").arg(search.indexedPercent)
        font: Theme.smallFont
        color: Theme.colors.textMuted
        wrapMode: Text.Wrap
    }
    ItemList {
        id: list

        objectName: "searchResults"
        anchors.fill: parent
        anchors.topMargin: progress.height
        bottomMargin: Theme.spaceS
        model: search.rows
        currentIndex: -1
        activeFocusOnTab: false
        Accessible.name: qsTr("Matching messages")
        onAtYEndChanged: {
            if (atYEnd)
                search.loadMore();
        }

        delegate: ListRow {
            id: hit

            required property int index
            required property string sessionKey
            required property string title
            required property double seq
            required property double timestamp
            required property string markup
            required property string snippet

            objectName: "searchHit"
            text: Format.sessionName(sessionKey, title)
            bottomPadding: topPadding + excerpt.height + 2
            highlighted: ListView.isCurrentItem
            focusPolicy: Qt.NoFocus
            Accessible.description: snippet
            onClicked: {
                list.currentIndex = index;
                root.sessions.open(sessionKey);
                root.sessions.timeline.reveal(seq);
            }

            Label {
                text: Format.moment(hit.timestamp)
                font: Theme.captionFont
                color: Theme.colors.textFaint
            }
            Label {
                id: excerpt

                parent: hit
                x: hit.leftPadding
                y: hit.height - hit.topPadding - height
                width: hit.availableWidth
                text: hit.markup
                textFormat: Text.StyledText
                font: Theme.smallFont
                color: Theme.colors.textMuted
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: list.count === 0
        loading: search.loading
        tone: search.problem ? "deny" : "neutral"
        iconName: search.problem ? "triangle-alert" : "search"
        title: search.problem ? qsTr("The search failed") : qsTr("No message matches")
        message: search.problem || (progress.visible ? qsTr("Search again in a moment.") : qsTr("All sessions were searched, the archive too."))
    }
}
