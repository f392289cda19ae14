target_sources(wheelhouse_api PRIVATE
    Audit.h AuditExposure.cpp AuditRights.cpp AuditWorkspaces.cpp
    CommandRuleList.cpp CommandRuleList.h
    Draft.cpp Draft.h
    PastCalls.cpp PastCalls.h
    PermissionMethods.cpp
    ProfileChanges.cpp ProfileChanges.h
    Scopes.cpp Scopes.h
    SecurityMethods.cpp
    Suggestions.cpp Suggestions.h
    ToolMatrix.cpp ToolMatrix.h)
target_link_libraries(wheelhouse_api PRIVATE Qt6::Network)
