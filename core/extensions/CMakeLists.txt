pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET yaml-cpp)

wheelhouse_library(extensions
    SOURCES
        skills/ChangeWatch.cpp skills/ChangeWatch.h
        skills/FrontMatter.cpp skills/FrontMatter.h
        skills/Skill.cpp skills/Skill.h
        skills/SkillGating.cpp skills/SkillGating.h
        skills/SkillHold.cpp skills/SkillHold.h
        skills/SkillLibrary.cpp skills/SkillLibrary.h
        skills/SkillScan.cpp skills/SkillScan.h
        skills/SkillSet.cpp skills/SkillSet.h
        skills/SkillTool.cpp skills/SkillTool.h
    PUBLIC wheelhouse_tools
    PRIVATE PkgConfig::YamlCpp)
add_subdirectory(process)
add_subdirectory(workova)
add_subdirectory(mcp)
add_subdirectory(javascript)
add_subdirectory(clawhub)
add_subdirectory(plugins)
