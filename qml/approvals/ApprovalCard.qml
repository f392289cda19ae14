import QtQuick

Item {
    required property string approvalId
}
