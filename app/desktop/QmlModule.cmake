set(WHEELHOUSE_QML_DIR "${PROJECT_BINARY_DIR}/qml-modules" CACHE INTERNAL "Where tools find our QML modules")

wheelhouse_precompiled_header(wheelhouse_precompiled_quick
    HEADERS ${WHEELHOUSE_COMMON_HEADERS}
        <QAbstractListModel> <QColor> <QGuiApplication> <QQmlEngine> <QQmlParserStatus> <QQuickItem> <QQuickWindow>
    LIBRARIES Qt6::Quick QCoro6::Core)

# qmllint fails on any warning. It reads the modules' copies, which lie beside their qmldir.
# Deferred properties matter only to controls that get restyled, and ours are the style.
add_custom_target(qmllint_all
    COMMAND Qt6::qmllint -I "${WHEELHOUSE_QML_DIR}" --deferred-property-id disable --unused-imports warning
        "$<TARGET_PROPERTY:qmllint_all,QML_FILES>"
    COMMAND_EXPAND_LISTS VERBATIM)

# wheelhouse_qml_module(<name> URI <uri> [SOURCES ...] [QML_FILES ...] [SINGLETONS ...] [ICONS ...]
#                       [PUBLIC ...] [PRIVATE ...])
# makes the static library wheelhouse_<name>. Linking it is enough for `import <uri>` to work.
# SINGLETONS are QML files too, and ICONS are the names of the Lucide icons that the module draws.
function(wheelhouse_qml_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "URI" "SOURCES;QML_FILES;SINGLETONS;ICONS;PUBLIC;PRIVATE")
    set(target wheelhouse_${name})
    string(REPLACE "." "/" folder "${arg_URI}")
    set(folder "${WHEELHOUSE_QML_DIR}/${folder}")

    add_library(${target} STATIC)
    target_link_libraries(${target} PUBLIC wheelhouse_options Qt6::Quick QCoro6::Core ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(${target} REUSE_FROM wheelhouse_precompiled_quick)
    # Our bindings are too simple to gain from being compiled to C++, which would triple the build time.
    set_target_properties(${target} PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    set_source_files_properties(${arg_SINGLETONS} PROPERTIES QT_QML_SINGLETON_TYPE ON)

    set(dependencies QtQuick Wheelhouse.App)
    list(REMOVE_ITEM dependencies ${arg_URI})

    if(arg_SOURCES)
        _wheelhouse_register_cpp_types(${target} ${arg_URI} ${arg_SOURCES})
    else()
        set(without_cpp NO_GENERATE_QMLTYPES)
        set_target_properties(${target} PROPERTIES AUTOMOC OFF)
        file(CONFIGURE OUTPUT "${folder}/${target}.qmltypes" CONTENT "import QtQuick.tooling 1.2\nModule {}\n")
    endif()

    qt_add_qml_module(${target} URI ${arg_URI} VERSION 1.0 NO_PLUGIN NO_LINT ${without_cpp}
        RESOURCE_PREFIX /qt/qml OUTPUT_DIRECTORY "${folder}" DEPENDENCIES ${dependencies}
        SOURCES ${arg_SOURCES} QML_FILES ${arg_QML_FILES} ${arg_SINGLETONS})

    if(TARGET ${target}_qmlcache)
        target_link_libraries(${target}_qmlcache PRIVATE wheelhouse_options Qt6::Quick QCoro6::Core)
        target_precompile_headers(${target}_qmlcache REUSE_FROM wheelhouse_precompiled_quick)
        set_target_properties(${target}_qmlcache PROPERTIES AUTOMOC OFF)
    endif()

    if(arg_ICONS)
        set(lucide "${WHEELHOUSE_NODE_MODULES}/lucide-static/icons")
        list(TRANSFORM arg_ICONS REPLACE ".+" "${lucide}/\\0.svg")
        qt_add_resources(${target} ${target}_icons PREFIX /icons BASE "${lucide}" FILES ${arg_ICONS})
    endif()

    add_dependencies(qmllint_all ${target})
    foreach(file IN LISTS arg_QML_FILES arg_SINGLETONS)
        set_property(TARGET qmllint_all APPEND PROPERTY QML_FILES "${folder}/${file}")
    endforeach()
endfunction()

function(_wheelhouse_register_cpp_types target uri)
    # The generated registration includes each header by its bare name.
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH parent)
        list(APPEND parents "${parent}")
    endforeach()
    list(REMOVE_DUPLICATES parents)
    target_include_directories(${target} PRIVATE ${parents})

    # Nothing calls the registration, so the linker is told to keep it. A plugin would do the same
    # at the price of two more libraries a module.
    string(REPLACE "." "_" function "qml_register_types_${uri}")
    string(LENGTH "${function}" length)
    target_link_options(${target} INTERFACE "LINKER:--undefined=_Z${length}${function}v")
endfunction()
