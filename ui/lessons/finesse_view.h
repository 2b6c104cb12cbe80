#pragma once

#include "review/report.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// A run's needless presses by piece and column, and the keys of its costliest routes.
class FinesseView : public QWidget {
    Q_OBJECT

public:
    explicit FinesseView(const Preferences& preferences);
    void setMap(const FinesseMap& map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGrid(QPainter& painter, const QRectF& area) const;

    const Preferences& m_preferences;
    FinesseMap m_map;
};
} // namespace sf
