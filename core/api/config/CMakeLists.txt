target_sources(wheelhouse_api PRIVATE
    ConfigMethods.cpp
    ConfigTable.cpp ConfigTable.h
    HistoryMethods.cpp
    RawMethods.cpp)
