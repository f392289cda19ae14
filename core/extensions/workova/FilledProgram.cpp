#include "core/extensions/workova/FilledProgram.h"

#include "core/extensions/workova/Placeholders.h"
#include "core/extensions/workova/ScriptTemplate.h"

namespace wheelhouse {
namespace {

/// Where the text of `sh -c` is, or -1. The shell may stand behind a wrapper such as `env`.
qsizetype scriptPosition(const QStringList &words)
{
    static const QRegularExpression shell(uR"((?:^|/)(?:r?ba|da|a|z|m?k)?sh$)"_s);
    static const QRegularExpression runsText(uR"(^-[A-Za-z]*c[A-Za-z]*$)"_s);
    static const QRegularExpression takesOperand(
        uR"(^(?:[-+][A-Za-z]*[oO][A-Za-z]*|--rcfile|--init-file)$)"_s);
    bool inOptions = false;
    bool hasText = false;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString &word = words[at];
        if (inOptions && (word.startsWith(u'-') || word.startsWith(u'+'))) {
            hasText = hasText || word.contains(runsText);
            at += word.contains(takesOperand) ? 1 : 0;
        } else if (hasText) {
            return at;
        } else {
            inOptions = word.contains(shell);
        }
    }
    return -1;
}

/// Quoting cannot help where a script itself evaluates text, so there a value must be harmless as code.
Result<> checkEvaluation(const ScriptTemplate &script, const QString &key, const QString &value)
{
    static const QRegularExpression wholeNumber(uR"(\A-?[0-9]+\z)"_s);
    if (script.arithmeticKeys.contains(key) && !value.contains(wholeNumber)) {
        return failure(
            ErrorCode::Config,
            Tr::tr("The command calculates with the setting %1. Make it a whole number.").arg(key));
    }

    // Bash expands an array's subscript wherever it takes text as a number or as a variable's name.
    static const QRegularExpression evaluatesNames(
        uR"(\(\(|\$\[|\[\[|\w\[|\$\{(?:!|[\w@*]+:[^-=?+])|\s-v\s|\b(?:let|declare|typeset|local|read|unset)\s)"_s);
    static const QRegularExpression activeSubscript(uR"(\A[^[]*+\[.*[$`])"_s,
                                                    QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression evaluatesCode(
        uR"(\b(?:eval|trap)\s|(?<![\w.-])(?:ba|da|z|k)?sh(?:\s+-\w+)*(?:\s+-\w*c\w*\s|\s*(?:<<|[;)\n]|\z)))"_s);
    static const QRegularExpression activeCharacter(uR"([^\w@%+=:,./\x{80}-\x{10FFFF}-])"_s);
    if ((script.text.contains(evaluatesNames) && value.contains(activeSubscript))
        || (script.text.contains(evaluatesCode) && value.contains(activeCharacter))) {
        return failure(ErrorCode::Config,
                       Tr::tr("The command could run the setting %1 as code. Take the spaces "
                              "and shell characters out of its value.")
                           .arg(key));
    }
    return {};
}

} // namespace

Result<Program> withSettings(Program program, const QJsonObject &config)
{
    const qsizetype scriptAt = scriptPosition(program.arguments);
    for (qsizetype at = 1; at < program.arguments.size(); ++at) {
        if (at != scriptAt)
            program.arguments[at] = fillPlaceholders(program.arguments[at], config);
    }
    if (scriptAt < 0)
        return program;

    const ScriptTemplate script = ScriptTemplate::from(program.arguments[scriptAt]);
    program.arguments[scriptAt] = script.text;
    for (qsizetype number = 0; number < script.keys.size(); ++number) {
        const QString &key = script.keys[number];
        const QString value = settingText(config, key);
        if (value.contains(QChar::Null))
            return failure(ErrorCode::Config,
                           Tr::tr("The setting %1 holds a NUL character. Remove it.").arg(key));
        if (const Result<> harmless = checkEvaluation(script, key, value); !harmless)
            return failure(harmless);
        program.environment.insert(ScriptTemplate::variableName(number).toLatin1(), value.toUtf8());
    }
    return program;
}

} // namespace wheelhouse
