wheelhouse_library(cron
    SOURCES
        CronExpression.cpp CronExpression.h
        CronSyntax.cpp
        Job.cpp Job.h
        JobStore.cpp JobStore.h
        JobWorker.h
        Schedule.cpp Schedule.h
        ScheduleWords.cpp
        Scheduler.cpp Scheduler.h
        WallAlarm.cpp WallAlarm.h
    PUBLIC wheelhouse_store
    PRIVATE wheelhouse_markdown_tree wheelhouse_tools)
