wheelhouse_library(providers
    SOURCES
        Anthropic.h AnthropicReader.cpp AnthropicRequest.cpp
        Endpoint.cpp Endpoint.h
        EventStream.cpp EventStream.h
        Failures.cpp Failures.h
        History.cpp History.h
        HttpClient.cpp HttpClient.h
        Message.cpp Message.h
        ModelList.cpp ModelList.h
        Models.cpp Models.h
        NoDelay.cpp NoDelay.h
        OpenAi.h OpenAiReader.cpp OpenAiRequest.cpp
        ResponseReader.cpp ResponseReader.h
        ThinkTags.cpp ThinkTags.h
        Tour.cpp Tour.h
        Vendors.cpp Vendors.h
        Wire.cpp Wire.h
    PUBLIC wheelhouse_base wheelhouse_config
    PRIVATE Qt6::Network)
