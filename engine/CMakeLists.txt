# One library a layer. Each links only the layers that it uses, so the plain ones cannot see Qt, and
# only `pictures`, which decodes images, can see Qt Gui.
function(stackframe_layer name)
    stackframe_sources(sources ${name})
    add_library(sf_${name} STATIC ${sources})
    target_include_directories(sf_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(sf_${name} PUBLIC ${ARGN})
endfunction()

stackframe_layer(core)
stackframe_layer(rules sf_core)
stackframe_layer(history sf_rules)
stackframe_layer(coach sf_history Threads::Threads)
stackframe_layer(pixels sf_core)
stackframe_layer(platform Qt6::Core $<$<BOOL:${WIN32}>:winmm>)
stackframe_layer(formats sf_history sf_pixels sf_platform ZLIB::ZLIB)
stackframe_layer(pictures sf_formats Qt6::Gui)
stackframe_layer(review sf_formats sf_coach)
stackframe_layer(insights sf_review)
stackframe_layer(training sf_insights)
stackframe_layer(storage sf_training Qt6::Sql)
stackframe_layer(bots sf_formats sf_coach)
stackframe_layer(qt sf_storage sf_bots)

# The window neither trains nor counts placements, and these sources are slow to compile.
get_target_property(in_window sf_coach SOURCES)
set(offline ${in_window})
set(pattern "/(learning/[a-z_]+|perft)\\.cpp$")
list(FILTER offline INCLUDE REGEX ${pattern})
list(FILTER in_window EXCLUDE REGEX ${pattern})
set_target_properties(sf_coach PROPERTIES SOURCES "${in_window}")
add_library(sf_coach_tools STATIC ${offline})
target_link_libraries(sf_coach_tools PUBLIC sf_coach)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without contraction, the coach's sums and TETR.IO's movement round alike on every processor.
    target_compile_options(sf_formats PRIVATE -ffp-contract=off)
    foreach(target sf_coach sf_coach_tools)
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wno-psabi
                               $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fpeel-loops>)
    endforeach()
endif()
if(STACKFRAME_SANITIZE STREQUAL "address")
    # Checked for addresses, the searches make the tests take several times as long. `./run sanitize`
    # checks them too.
    foreach(target sf_coach sf_coach_tools)
        target_compile_options(${target} PRIVATE -fno-sanitize=address -O2)
    endforeach()
    # These read users' pictures, so they are always checked. Unoptimised, they would be too slow.
    foreach(target sf_pixels sf_pictures)
        target_compile_options(${target} PRIVATE -O2)
    endforeach()
endif()
# The coach's weights are compiled in, because its layer cannot see Qt's resources.
foreach(skill classic attack dig fight)
    set(weights ${PROJECT_SOURCE_DIR}/resources/coach/${skill}.weights)
    set(embed ${PROJECT_SOURCE_DIR}/resources/embed.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${skill}.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${weights} ${embed}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${weights} -DOUTPUT=${source} -DNAME=${skill}Weights -P ${embed})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(sf_coach PRIVATE ${source})
endforeach()
stackframe_automoc(sf_qt)
stackframe_precompile(sf_formats <QtCore>)

