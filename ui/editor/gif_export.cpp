#include "editor/gif_export.h"

#include "editor/gif_writer.h"
#include "editor/page_picture.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "playfield/snapshot.h"
#include "theme/number_box.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressDialog>
#include <QPushButton>

namespace sf {
namespace {
/// The last image stays a while before the loop starts again.
constexpr double lastSeconds = 1.5;

constexpr double longestSeconds = 30 * 60;

void requireGoingOn(const GifProgress& progress, int done, int total)
{
    if (!progress(done, total))
        fail(QObject::tr("the export was cancelled"));
}

std::optional<std::pair<Frame, Frame>> askForStretch(const GameEngine& engine, QWidget* window)
{
    const Timeline& timeline = engine.timeline();
    constexpr Frame usualLength = 600;
    const Frame start = std::clamp(engine.state().frame, timeline.first(),
                                   std::max(timeline.last() - usualLength, timeline.first()));
    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Export an animated GIF"));
    auto* form = new QFormLayout(&dialog);
    QLabel* length = makeLabel({}, Role::Muted);
    const auto addField = [&](const QString& name, Frame value) {
        auto* box = described(new NumberBox, name);
        box->setRange(timeline.first(), timeline.last());
        box->setValue(value);
        form->addRow(name, box);
        return box;
    };
    QSpinBox* from = addField(QObject::tr("From frame"), start);
    QSpinBox* to = addField(QObject::tr("To frame"), start + usualLength);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto showLength = [&] {
        const double seconds =
            std::abs(to->value() - from->value()) / traitsOf(timeline.setup()).frameRate;
        const bool fits = seconds <= longestSeconds;
        length->setText(
            fits ? formatTime(seconds)
                 : QObject::tr("%1, and the limit is half an hour").arg(formatTime(seconds)));
        setRole(length, fits ? Role::Muted : Role::Problem);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
    };
    for (QSpinBox* box : {from, to})
        QObject::connect(box, &QSpinBox::valueChanged, length, showLength);
    showLength();
    form->addRow(QObject::tr("Length"), length);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        // The click may be what made a box take its new value.
        if (buttons->button(QDialogButtonBox::Ok)->isEnabled())
            dialog.accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return std::pair(std::min(from->value(), to->value()), std::max(from->value(), to->value()));
}
} // namespace

QByteArray gifOf(const History& history, Frame from, Frame to, const Preferences& preferences,
                 const GifProgress& progress)
{
    const double rate = traitsOf(history.setup()).frameRate;
    if (to - from > longestSeconds * rate)
        fail(QObject::tr("a GIF can show at most half an hour"));
    GifWriter writer;
    HistoryBoard board;
    for (Frame frame = from; frame < to + 2; frame += 2) {
        requireGoingOn(progress, frame - from, to + 2 - from);
        board.show(history, std::min(frame, to));
        writer.add(snapshotOf({board, preferences}), frame >= to ? lastSeconds : 2 / rate);
    }
    return writer.finish();
}

QByteArray gifOf(const Fumen& pages, const Preferences& preferences, const GifProgress& progress)
{
    GifWriter writer;
    PagePictures pictures(pages, preferences);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        requireGoingOn(progress, static_cast<int>(index), static_cast<int>(pages.size()));
        // A new comment needs time to be read.
        const bool saysMore =
            pages[index].note() != (index > 0 ? pages[index - 1].note() : QString());
        writer.add(pictures.draw(index), index + 1 == pages.size() || saysMore ? lastSeconds : 0.5);
    }
    return writer.finish();
}

void exportGif(Session& session, const Preferences& preferences, QWidget* window)
{
    session.transport().stop();
    const auto stretch =
        session.mode() == Mode::Edit ? std::nullopt : askForStretch(session.engine(), window);
    if (!stretch && session.mode() != Mode::Edit)
        return;
    session.files().saveAs(
        {QObject::tr("Export an animated GIF"), QObject::tr("GIF pictures (*.gif)"), "gif"},
        session.shownName(), [&] {
            session.revealStack();
            QProgressDialog dialog(QObject::tr("Drawing the GIF…"), QObject::tr("Cancel"), 0, 1,
                                   window);
            dialog.setWindowModality(Qt::ApplicationModal);
            dialog.setMinimumDuration(300);
            const auto progress = [&](int done, int total) {
                dialog.setMaximum(total);
                dialog.setValue(done);
                return !dialog.wasCanceled();
            };
            return stretch ? gifOf(Timeline(session.game().timeline()), stretch->first,
                                   stretch->second, preferences, progress)
                           : gifOf(session.draft().pages(), preferences, progress);
        });
}
} // namespace sf
