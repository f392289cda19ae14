wheelhouse_library(base
    SOURCES
        Attachment.h AttachmentJson.h
        Async.h
        Condition.h
        Digest.h
        EnumList.h
        EnumNames.h
        EventBus.h
        Files.cpp Files.h
        Ids.cpp Ids.h
        Json.cpp Json.h
        Language.cpp Language.h
        Locations.cpp Locations.h
        PictureType.h
        QuitSignals.cpp QuitSignals.h
        Redactor.cpp Redactor.h
        Result.cpp Result.h
        SpareRoom.cpp SpareRoom.h
        Strings.h
        Text.cpp Text.h
        ToolSpec.h
        Version.cpp Version.h
    PUBLIC Qt6::Core QCoro6::Core)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS WHEELHOUSE_VERSION="${PROJECT_VERSION}")
