#pragma once

#include "dialogs/picture_view.h"

#include <QDialog>

namespace sf {
/// Shows what was read from a screenshot, and lets the user put it right before it is accepted.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(const pictures::Screenshot& screenshot, const Theme& theme, QWidget* parent);

    const pictures::Reading& reading() const { return m_view->reading(); }

private:
    PictureView* m_view;
};
} // namespace sf
