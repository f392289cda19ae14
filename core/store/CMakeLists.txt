find_package(SQLite3 3.37 REQUIRED)

wheelhouse_library(store
    SOURCES
        CallRecord.cpp CallRecord.h
        CallStore.cpp CallStore.h
        Database.cpp Database.h
        GrantStore.cpp GrantStore.h
        Migrations.cpp Migrations.h
        PluginStore.cpp PluginStore.h
        RunStore.cpp RunStore.h
        SessionStore.cpp SessionStore.h
        Sqlite.cpp Sqlite.h
        Store.h
    PUBLIC wheelhouse_base wheelhouse_policy wheelhouse_providers
    PRIVATE SQLite::SQLite3)
