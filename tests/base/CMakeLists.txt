wheelhouse_test(base SOURCES FilesTest.cpp RedactorTest.cpp TextTest.cpp)
