#pragma once

#include <QVariantList>

#include <functional>

namespace sf {
/// A table's row as it lies in the file, without the knowledge of which table it belongs to.
struct RawRow {
    qint64 id = 0;
    /// A value that lay on a damaged page is null, as is the column that stands for the id.
    QVariantList values;
};

/// Visits every row on the intact pages of an SQLite file. SQLite itself reaches rows only through
/// the pages above them, so one bad page can hide all of a table from it; and the recovery code of
/// its shell is not in the library that Qt uses.
void forEachRawRow(QByteArrayView file, const std::function<void(const RawRow&)>& visit);
} // namespace sf
