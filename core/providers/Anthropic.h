#pragma once

#include "core/providers/Wire.h"

namespace wheelhouse {

// Anthropic's Messages API.

HttpHeaders anthropicHeaders(const QString &key);
QByteArray anthropicRequestBody(const Endpoint &endpoint, const Prompt &prompt);
std::unique_ptr<EventReader> newAnthropicReader();

/// `Message::replay` lists the thinking blocks, each with how much text and how many calls came
/// before it: the API wants them back unchanged and in place.
namespace anthropicReplay {
inline constexpr QLatin1StringView thoughts{"thoughts"};
inline constexpr QLatin1StringView block{"block"};
inline constexpr QLatin1StringView afterText{"afterText"};
inline constexpr QLatin1StringView afterCalls{"afterCalls"};
} // namespace anthropicReplay

} // namespace wheelhouse
