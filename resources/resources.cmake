# Sets `variable` to a generated source that embeds the themes, icons, samples and puzzles.
function(stackframe_resources variable)
    set(root ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${root}
         ${root}/themes/* ${root}/icons/*.png ${root}/samples/* ${root}/puzzles/*/*)
    list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${root}/\\1</file>")
    list(JOIN files "\n" entries)
    set(list ${CMAKE_CURRENT_BINARY_DIR}/stackframe.qrc)
    file(CONFIGURE OUTPUT ${list} CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
    qt6_add_resources(generated ${list})
    set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set(${variable} ${generated} PARENT_SCOPE)
endfunction()
