import QtQuick

FocusScope {}
