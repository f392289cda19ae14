# The driver checks every answer, so it doubles as a test by a client that shares no code with us.
# Only the idle measurements, which wait, are left out. No time is asserted.
add_test(NAME driver
    COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/driver/bench.mjs" --cmd "'$<TARGET_FILE:wheelhouse>' gateway"
        --only firstTurn,warmTurn,readCall,execCall,streaming,concurrency,health,sessionsList,chatHistory,restart)
