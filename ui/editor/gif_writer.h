#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace sf {
/// Makes a looping GIF with giflib. Its functions throw `Error`.
class GifWriter {
public:
    /// All images have the size of the first.
    void add(const QImage& image, double seconds);
    QByteArray finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    void open(QSize size);
    void writeWaiting();

    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Closer> m_file;
    QImage m_shown;
    QImage m_waiting; ///< It is written once it is known how long it stays.
    double m_seconds = 0;
    qint64 m_hundredthsWritten = 0;
};
} // namespace sf
