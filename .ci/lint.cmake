# Most of clang-tidy's time goes on the headers of Qt and the standard library. These targets are
# never linked: each only hands it the sources of several real targets as one batch.
add_custom_target(all-batches)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(SDL2 QUIET)
function(stackframe_lint_batch name)
    add_library(lint-${name} OBJECT EXCLUDE_FROM_ALL)
    add_dependencies(all-batches lint-${name})
    set_target_properties(lint-${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    foreach(target IN LISTS ARGN)
        get_target_property(folder ${target} SOURCE_DIR)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        list(FILTER sources EXCLUDE REGEX "/qrc_|/embedded_|_main\\.cpp$")
        list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
        target_sources(lint-${name} PRIVATE ${sources})
        target_include_directories(lint-${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
        target_compile_definitions(lint-${name} PRIVATE
            $<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,EXCLUDE,^QT_TESTCASE_>)
        target_compile_options(lint-${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS>)
    endforeach()
    target_link_libraries(lint-${name} PRIVATE Qt6::Widgets Qt6::Sql Qt6::Test
                          $<TARGET_NAME_IF_EXISTS:SDL2::SDL2>)
endfunction()

# The longest first.
stackframe_lint_batch(engine-tests sf_test_support engine-tests session-tests e2e-tests)
stackframe_lint_batch(window sf_session sf_ui stackframe)
stackframe_lint_batch(window-tests ui-tests stackframe-bench sf_fuzz_entry)
stackframe_lint_batch(files sf_pixels sf_platform sf_formats sf_pictures sf_storage sf_review sf_insights sf_training sf_bots sf_qt stackframe-cli)
stackframe_lint_batch(game sf_core sf_rules sf_history sf_coach sf_coach_tools)
stackframe_lint_batch(rest stackframe-train)
stackframe_lint_batch(puzzles stackframe-puzzles)
set_source_files_properties(ui/input/desktop_unix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
