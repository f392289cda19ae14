#pragma once

#include "core/tools/Builtin.h"

namespace wheelhouse {

class Config;
class SkillLibrary;

inline constexpr QLatin1StringView skillToolName{"skill"};

/// Gives the model a skill's instructions, or another file from that skill's folder and nowhere else.
Builtin skillTool(const Config &config, SkillLibrary &library);

} // namespace wheelhouse
