#pragma once

#include "coach/perfect/cover.h"
#include "coach/perfect/paths.h"
#include "formats/fumen/fumen_page.h"

/// The solver's builds and solutions as fumens.
namespace sf {
/// One build, whose pages each lock a piece, or else one for each page's picture. Throws `Error`.
std::vector<perfect::Build> buildsIn(const Fumen& pages);
/// A page for each of those solutions, with the share of the queues that it serves. Throws `Error`
/// for a board that is taller than a fumen.
Fumen pagesOf(const perfect::Problem& problem, const perfect::Paths& paths,
              std::span<const int> solutions);
/// Such as "61.19%".
QString shareText(std::size_t part, std::size_t all);
} // namespace sf
