target_sources(wheelhouse_extensions PRIVATE
    FloodGauge.h
    JsonLinesChild.cpp JsonLinesChild.h
    Patience.h
    PipedChild.cpp PipedChild.h
    RunOnce.cpp RunOnce.h)
