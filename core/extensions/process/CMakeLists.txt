target_sources(wheelhouse_extensions PRIVATE
    CompleteLines.h
    FloodGauge.h
    JsonLinesChild.cpp JsonLinesChild.h
    Patience.h
    PipedChild.cpp PipedChild.h
    RunOnce.cpp RunOnce.h)
