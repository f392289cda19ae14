file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp */*.h)
wheelhouse_test(extensions
    SOURCES ../cli/Console.cpp ${test_sources}
    LIBRARIES wheelhouse_extensions wheelhouse_test_rig)
add_dependencies(test_extensions wheelhouse)
