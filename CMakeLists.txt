cmake_minimum_required(VERSION 3.25)
project(Wheelhouse VERSION 0.2.1 DESCRIPTION "A native control center for personal AI agents" LANGUAGES C CXX)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core Gui Network Qml Quick Svg WebSockets Widgets)
find_package(QCoro6 REQUIRED COMPONENTS Core)
find_package(PkgConfig REQUIRED)

if(WHEELHOUSE_SANITIZER)
    include(cmake/Sanitizers.cmake)
endif()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
