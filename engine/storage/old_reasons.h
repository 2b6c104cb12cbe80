#pragma once

#include <array>

namespace sf {
/// How releases up to 0.2.0 stored a finding: in a review by its place in this list, and for a
/// puzzle by its English phrase. One that is no longer looked for has the key of the nearest.
struct OldReason {
    const char* phrase;
    const char* key;
};

inline constexpr std::array<OldReason, 51> oldReasons{{
    {"", ""},
    {"topped out", "topped-out"},
    {"missed a four-line clear", "missed-tetris"},
    {"cut off the left side", "cut-off-left"},
    {"cut off the right side", "cut-off-right"},
    {"covered the well", "covered-well"},
    {"made a hole", "made-hole"},
    {"burned lines without need", "burned"},
    {"passed up a useful clear", "did-not-clear"},
    {"kept a hole buried", "buried-hole"},
    {"left a gap that only an I fills", "needs-long-piece"},
    {"left no clean place for the next piece", "no-place-for-next"},
    {"built too high", "too-high"},
    {"left a rougher surface", "rougher"},
    {"left a less useful shape", "weaker-shape"},
    {"blocked the place where pieces spawn", "blocked-spawn"},
    {"missed a tuck", "missed-tuck"},
    {"missed a spin", "missed-spin"},
    {"blocked the well", "blocked-well"},
    {"passed up getting ready for a tetris", "not-ready"},
    {"left clean places for fewer pieces", "fits-fewer-pieces"},
    {"deepened a narrow gap", "deepened-gap"},
    {"built up the centre", "high-centre"},
    {"left the left side low", "low-left"},
    {"missed a perfect clear", "missed-perfect-clear"},
    {"missed a T-spin", "missed-t-spin"},
    {"spoiled the T-spin slot", "spoiled-t-slot"},
    {"broke back-to-back", "broke-back-to-back"},
    {"wasted the T", "wasted-t"},
    {"broke the combo", "broke-combo"},
    {"passed up a row of garbage", "missed-garbage"},
    {"covered the garbage hole", "covered-garbage"},
    {"covered a garbage hole further down", "covered-garbage"},
    {"passed up a T-spin set-up", "missed-set-up"},
    {"wasted the I", "wasted-i"},
    {"put off a tetris", "delayed-tetris"},
    {"left no way to keep back-to-back", "broke-back-to-back"},
    {"took more keys than needed", "more-keys"},
    {"stacked on top of a hole", "stacked-on-hole"},
    {"gave up being ready for a tetris", "spoiled-readiness"},
    {"missed a tetris a few pieces later", "not-ready"},
    {"led to a hole a few pieces later", "fewer-places"},
    {"led to a burn a few pieces later", "weaker-shape"},
    {"left a tall step", "made-cliff"},
    {"got less near to a tetris", "farther-from-tetris"},
    {"left one piece few clean places", "fewer-places"},
    {"left more to burn over a hole", "deeper-hole"},
    {"cancelled less garbage", "missed-cancel"},
    {"let the garbage in", "let-garbage-in"},
    {"got the stack down more slowly", "slower-downstack"},
    {"led to less attack", "less-attack"},
}};
} // namespace sf
