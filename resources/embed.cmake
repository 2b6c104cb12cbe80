# Writes a source file OUTPUT, whose function sf::NAME gives the bytes of the file INPUT.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes ${digits})
file(WRITE ${OUTPUT} "#include <span>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace sf {
std::span<const char> ${NAME}()
{
    static constexpr char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
}
")
