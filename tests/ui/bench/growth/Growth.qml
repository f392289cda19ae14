import QtQuick

// For the `bench_window_growth` target. One subject: test_ui -input Growth.qml Chat::test_sessions
Item {
    ChatGrowth {}
    OutsideGrowth {}
    PictureGrowth {}
    SetupGrowth {}
    WorkGrowth {}
}
