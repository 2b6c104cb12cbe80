#include "editor/sharing.h"

#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_games.h"
#include "formats/text.h"
#include "playfield/snapshot.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace sf {
void Sharing::copyPosition() const
{
    copyText([this] { return writePosition(m_session.shownScene()); }, tr("Copied the position"));
}

void Sharing::copyFumen() const
{
    copyText([this] { return writeFumen(shownPage()); }, tr("Copied the position as a fumen"));
}

void Sharing::copyAllAsFumen() const
{
    copyText([this] { return writeFumen(allPages()); }, tr("Copied all pages as a fumen"));
}

void Sharing::copyAllAsLink() const
{
    copyText([this] { return "https://fumen.zui.jp/?" + writeFumen(allPages()); },
             tr("Copied a link to all pages"));
}

Fumen Sharing::allPages() const
{
    return m_session.mode() == Mode::Edit ? m_session.draft().pages()
                                          : fumenOf(m_session.game().timeline());
}

void Sharing::copyImage() const
{
    m_session.notices().confirm(tr("Copied the board as a picture"));
    m_session.revealStack();
    QGuiApplication::clipboard()->setImage(snapshotOf(m_view));
}

void Sharing::saveImage() const
{
    m_session.files().saveAs({tr("Save the board"), tr("PNG pictures (*.png)"), "png"},
                             m_session.shownName(), [this] {
                                 m_session.revealStack();
                                 QBuffer buffer;
                                 snapshotOf(m_view).save(&buffer, "PNG");
                                 return buffer.data();
                             });
}

Fumen Sharing::shownPage() const
{
    Fumen pages = fumenOf(m_session.shownScene());
    if (const auto& source = m_session.draft().fumen; source && m_session.mode() == Mode::Edit)
        pages.front().guidelineColours = source->front().guidelineColours;
    return pages;
}

void Sharing::copyText(const std::function<QByteArray()>& text, const QString& done) const
{
    try {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text()));
        m_session.notices().confirm(done);
        m_session.revealStack();
    } catch (const Error& error) {
        m_session.notices().report(messageOf(error));
    }
}
} // namespace sf
