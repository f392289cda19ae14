wheelhouse_test(interop SOURCES AimockTest.cpp LlamaTest.cpp LIBRARIES wheelhouse_providers)
