#pragma once

#include "core/tetromino.h"

#include <QString>

#include <cmath>
#include <deque>
#include <vector>

namespace sf::jstris {
/// Jstris's bags, which come from the Alea generator.
class Dealer {
public:
    explicit Dealer(const QString& seed)
    {
        for (double& state : m_state)
            state = hash(" ");
        for (double& state : m_state) {
            state -= hash(seed);
            state += state < 0 ? 1 : 0;
        }
    }

    void addBagTo(std::deque<Tetromino>& queue)
    {
        using enum Tetromino;
        for (std::vector bag{I, O, T, L, J, S, Z}; !bag.empty();) {
            const auto piece =
                bag.begin() + static_cast<int>(draw() * static_cast<double>(bag.size()));
            queue.push_back(*piece);
            bag.erase(piece);
        }
    }

private:
    static constexpr double wordRange = 4'294'967'296;

    double hash(const QString& text)
    {
        for (const QChar character : text) {
            double product = 0.02519603282416938 * (m_hashed + character.unicode());
            product = (product - std::floor(product)) * std::floor(product);
            m_hashed = std::floor(product) + (product - std::floor(product)) * wordRange;
        }
        return std::fmod(std::floor(m_hashed), wordRange) / wordRange;
    }

    double draw()
    {
        const double sum = 2'091'639 * m_state[0] + m_carry / wordRange;
        m_carry = std::floor(sum);
        m_state = {m_state[1], m_state[2], sum - m_carry};
        return m_state[2];
    }

    double m_hashed = 4'022'871'197;
    std::array<double, 3> m_state{};
    double m_carry = 1;
};
} // namespace sf::jstris
