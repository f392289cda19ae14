pkg_check_modules(LibArchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)

target_sources(wheelhouse_extensions PRIVATE
    Archive.cpp Archive.h
    Concerns.cpp Concerns.h
    HubAddress.cpp HubAddress.h
    HubCatalog.cpp HubCatalog.h
    HubClient.cpp HubClient.h
    HubInstall.cpp HubInstall.h
    HubPublish.cpp HubPublish.h
    HubRecords.cpp HubRecords.h
    IgnoreRules.cpp IgnoreRules.h
    SkillBundle.cpp SkillBundle.h
    SkillRef.cpp SkillRef.h
    SkillSlot.cpp SkillSlot.h)
target_link_libraries(wheelhouse_extensions PUBLIC wheelhouse_providers Qt6::Network PRIVATE PkgConfig::LibArchive)
