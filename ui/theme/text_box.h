#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace sf {
/// The field for several lines of text. Qt 6.4's own crash on pasting from an empty clipboard or
/// selection, so the layers test allows no other.
class TextBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    /// Keys, the middle button, the context menu and drops all paste through this.
    void insertFromMimeData(const QMimeData* source) override
    {
        if (source != nullptr && source->hasText())
            QPlainTextEdit::insertFromMimeData(source);
    }
};
} // namespace sf
