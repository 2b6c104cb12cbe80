#pragma once

#include <QObject>

#include <functional>

namespace sf {
/// Calls `save` at a logout, and when the process is told to end; in that case the application then
/// exits. Call it once.
void onShutdown(QObject* context, const std::function<void()>& save);
} // namespace sf
