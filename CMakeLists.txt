cmake_minimum_required(VERSION 3.22)
project(Stackframe VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A falling-block game that remembers every frame")

option(STACKFRAME_WERROR "Treat compiler warnings as errors" OFF)
option(STACKFRAME_WINDOW "Build the window as well as the engine and the command line" ON)
set(STACKFRAME_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
option(STACKFRAME_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(STACKFRAME_LINT "Describe the batches of sources for clang-tidy" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # A library need not wait for those that it uses to be built.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wold-style-cast -Woverloaded-virtual
                        -Wno-missing-field-initializers $<$<BOOL:${STACKFRAME_WERROR}>:-Werror>)
    # -O3 only makes the Qt layers larger and slower to build.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # Code that a program never calls would otherwise be read into memory with its neighbours.
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(LINKER:--gc-sections)
endif()
if(MINGW)
    enable_language(RC)
    # GCC does not align the stack for AVX2 on Windows, so no move may rely on that.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")
    # As on Linux. A game's state is large, and the searches keep many.
    add_link_options(LINKER:--stack,8388608)
    # GCC 12 puts one inline constant in different sections in different files, which then do not merge.
    add_link_options(LINKER:--allow-multiple-definition)
endif()
if(STACKFRAME_SANITIZE)
    add_compile_options(-fsanitize=${STACKFRAME_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${STACKFRAME_SANITIZE})
endif()

if(STACKFRAME_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(GNUInstallDirs)

# A unity build reads Qt's headers only a few times, and has no use for precompiling them.
function(stackframe_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# For code whose speed is not its own: it spends its time in Qt, or is a test. The level is 0, 1, or s
# for code that is in memory during play.
function(stackframe_optimise_little target level)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O${level},-O0>)
    endif()
endfunction()

# Naming the sources makes moc run again when a new one is found, which it otherwise would not.
function(stackframe_automoc target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.h$|_test\\.cpp$")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOGEN_TARGET_DEPENDS "${sources}")
endfunction()

# Every source and header under the given folders, but for those of another system.
function(stackframe_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    if(WIN32)
        list(FILTER found EXCLUDE REGEX "_unix\\.cpp$")
        # The macros of windows.h would break the files that follow in a unity build.
        set(own ${found})
        list(FILTER own INCLUDE REGEX "_windows\\.cpp$")
        set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER found EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(engine)
if(STACKFRAME_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    if(UNIX AND NOT APPLE)
        find_package(X11 REQUIRED)
    endif()
    find_package(GIF 5 REQUIRED)
    find_package(SDL2 2.0.16 QUIET)
    if(NOT SDL2_FOUND)
        message(NOTICE "SDL2 was not found: the game will have no pads and no sound")
    endif()
    include(resources/resources.cmake)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(resources/packaging.cmake)

# What clang-tidy needs built before it can read the sources.
add_custom_target(generated-sources)
foreach(target engine-tests session-tests ui-tests e2e-tests)
    if(TARGET ${target})
        add_dependencies(generated-sources ${target}_autogen)
    endif()
endforeach()
if(STACKFRAME_LINT)
    include(.ci/lint.cmake)
endif()
