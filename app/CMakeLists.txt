stackframe_sources(sources cli)
add_executable(stackframe-cli ${sources})
target_include_directories(stackframe-cli PRIVATE .)
target_compile_definitions(stackframe-cli PRIVATE STACKFRAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(stackframe-cli PRIVATE sf_qt sf_pictures sf_coach_tools)
stackframe_precompile(stackframe-cli <QtCore>)

if(STACKFRAME_WINDOW)
    add_executable(stackframe WIN32 main.cpp review_library.cpp)
    target_link_libraries(stackframe PRIVATE sf_ui)
    # The table of relocations is read whole at every start, and stays in memory.
    # Some linkers take the option and make a program that cannot start, so one is tried.
    if(NOT CMAKE_CROSSCOMPILING)
        include(CheckSourceRuns)
        set(CMAKE_REQUIRED_LINK_OPTIONS "LINKER:-z,pack-relative-relocs,--fatal-warnings")
        check_source_runs(CXX "int main() {}" RUNS_WITH_PACKED_RELOCATIONS)
    endif()
    if(RUNS_WITH_PACKED_RELOCATIONS)
        target_link_options(stackframe PRIVATE "LINKER:-z,pack-relative-relocs")
    endif()
endif()

add_custom_target(programs)
add_dependencies(programs stackframe-cli)
if(STACKFRAME_WINDOW)
    add_dependencies(programs stackframe)
endif()

add_executable(stackframe-train train.cpp)
target_link_libraries(stackframe-train PRIVATE sf_storage sf_coach_tools)

add_executable(stackframe-puzzles make_puzzles.cpp)
target_link_libraries(stackframe-puzzles PRIVATE sf_storage)
stackframe_optimise_little(stackframe-puzzles 1)
