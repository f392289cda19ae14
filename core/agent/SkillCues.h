#pragma once

#include "core/extensions/skills/SkillSet.h"
#include "core/providers/Message.h"

namespace wheelhouse {

/// Calls of the skill tool for the skills that the last message names or triggers, if it is the user's.
/// They go into the transcript as a reply of no model, and so pass the gate and show like any other call.
QList<ToolCall> cuedSkillCalls(const SkillSet &skills, const QList<Message> &transcript);

/// The transcript with the results of those calls as the user's words, since some providers refuse
/// a call that their model did not sign.
QList<Message> withCuedSkillsAsText(QList<Message> transcript);

} // namespace wheelhouse
