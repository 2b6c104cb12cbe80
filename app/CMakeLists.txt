stackframe_sources(sources cli)
add_executable(stackframe-cli ${sources})
target_include_directories(stackframe-cli PRIVATE .)
target_compile_definitions(stackframe-cli PRIVATE STACKFRAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(stackframe-cli PRIVATE sf_storage sf_report sf_bots sf_pictures sf_coach_tools)
stackframe_precompile(stackframe-cli <QtCore>)

if(STACKFRAME_WINDOW)
    add_executable(stackframe WIN32 main.cpp review_library.cpp)
    target_link_libraries(stackframe PRIVATE sf_ui)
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
