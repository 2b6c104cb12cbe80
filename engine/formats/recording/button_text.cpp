#include "formats/recording/button_text.h"

#include "formats/text.h"

#include <charconv>

namespace sf {
QByteArray writeButtons(std::span<const Buttons> frames)
{
    QByteArray text;
    for (auto run = frames.begin(); run != frames.end();) {
        const auto end =
            std::find_if(run, frames.end(), [&](Buttons buttons) { return buttons != *run; });
        for (const ButtonName& name : allButtonNames)
            if (run->has(name.button))
                text += name.letter;
        if (run->has(Button::Precharged))
            text += prechargedLetter;
        if (run->empty())
            text += '.';
        std::array<char, 20> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), end - run).ptr -
                        digits.data());
        run = end;
    }
    return text;
}

std::vector<Buttons> readButtons(const QByteArray& text, qint64 limit)
{
    std::vector<Buttons> frames;
    const char* const end = text.constData() + text.size();
    for (const char* next = text.constData(); next != end;) {
        const char* start = next;
        Buttons buttons;
        if (*next == '.')
            ++next;
        for (; next != end; ++next) {
            const auto button = buttonFromLetter(*next);
            if (!button)
                break;
            buttons |= *button;
        }
        std::uint64_t length = 0;
        const auto parsed = std::from_chars(next, end, length);
        if (next == start || parsed.ec == std::errc::invalid_argument)
            fail(QObject::tr("character %1: expected buttons and then a number of frames")
                     .arg(next - text.constData() + 1));
        if (parsed.ec != std::errc() || length > static_cast<std::uint64_t>(limit) - frames.size())
            fail(QObject::tr(
                     "character %1: more frames than the limit of 24 hours a branch and 144 in all")
                     .arg(next - text.constData() + 1));
        frames.insert(frames.end(), length, buttons);
        next = parsed.ptr;
    }
    return frames;
}
} // namespace sf
