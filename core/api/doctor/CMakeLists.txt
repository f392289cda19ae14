target_sources(wheelhouse_api PRIVATE DoctorMethods.cpp)
