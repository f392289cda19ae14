wheelhouse_library(sandbox
    SOURCES
        Boundaries.cpp Boundaries.h
        Boundary.cpp Boundary.h
        Bubblewrap.cpp Bubblewrap.h
        Confinement.h
        SandboxEngine.h
    PUBLIC wheelhouse_policy)
