pkg_check_modules(TreeSitter REQUIRED IMPORTED_TARGET tree-sitter)

set(grammar "${WHEELHOUSE_NODE_MODULES}/tree-sitter-bash/src")
add_library(wheelhouse_bash_grammar STATIC "${grammar}/parser.c" shell/BashScanner.c)
target_include_directories(wheelhouse_bash_grammar SYSTEM PRIVATE "${grammar}")
set_target_properties(wheelhouse_bash_grammar PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

wheelhouse_library(policy
    SOURCES
        CommandJudge.cpp CommandJudge.h
        CommandPattern.cpp CommandPattern.h
        CommandRules.cpp CommandRules.h
        Disk.cpp Disk.h
        Effects.h
        Finding.cpp Finding.h
        Folders.cpp Folders.h
        LineJudge.cpp LineJudge.h
        Matching.cpp Matching.h
        PathRules.cpp PathRules.h
        Policy.cpp Policy.h
        Profiles.cpp Profiles.h
        SearchPath.cpp SearchPath.h
        ToolRules.cpp ToolRules.h
        Verdict.cpp Verdict.h
        programs/Definitions.cpp programs/Definitions.h
        programs/Hazards.cpp programs/Hazards.h
        programs/Options.cpp programs/Options.h
        programs/ReadOnly.cpp programs/ReadOnly.h
        programs/Traits.cpp programs/Traits.h
        programs/Wrappers.cpp programs/Wrappers.h
        shell/CommandReader.cpp shell/CommandReader.h
        shell/Expansion.cpp shell/Expansion.h
        shell/Parser.cpp shell/Parser.h
        shell/Syntax.h
        shell/SyntaxTree.cpp shell/SyntaxTree.h
        shell/WordReader.cpp shell/WordReader.h
    PUBLIC wheelhouse_config
    PRIVATE wheelhouse_bash_grammar PkgConfig::TreeSitter)
