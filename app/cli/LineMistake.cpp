#include "app/cli/LineMistake.h"

#include "core/base/Strings.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

QString describeStrayWord(const CLI::App &command, const QString &word)
{
    QString sentence = Tr::tr("\"%1\" is one argument too many. Put a text that has spaces in quotes.");
    QStringList candidates;
    if (word.startsWith(u'-')) {
        sentence = Tr::tr("There is no option \"%1\".");
        for (const CLI::Option *option : command.get_options(&CLI::Option::nonpositional))
            candidates += QString::fromStdString(option->get_name());
    } else {
        for (const CLI::App *inner : command.get_subcommands({}))
            candidates += QString::fromStdString(inner->get_name());
        if (!candidates.isEmpty())
            sentence = Tr::tr("There is no command \"%1\".");
    }
    const QString nearest = nearestName(word.section(u'=', 0, 0), candidates);
    return sentence.arg(word)
           + (nearest.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearest));
}

QString describeOptions(const CLI::App &command, const QStringList &words)
{
    for (const QString &word : words) {
        const QString name = word.section(u'=', 0, 0);
        const CLI::Option *option =
            word.startsWith(u'-') ? command.get_option_no_throw(name.toStdString()) : nullptr;
        if (!option)
            continue;
        const bool isFlag = option->get_items_expected_max() == 0;
        if (isFlag && word != name)
            return Tr::tr("%1 takes no value.").arg(name);
        if (!isFlag && &word == &words.last() && word.size() <= name.size() + 1)
            return Tr::tr("%1 needs a value.").arg(name);
    }
    for (const CLI::Option *option : command.get_options()) {
        const QString name = QString::fromStdString(option->get_name());
        if (option->count() > 1 && option->get_multi_option_policy() == CLI::MultiOptionPolicy::Throw)
            return Tr::tr("%1 may be given only once.").arg(name);
        if (option->get_required() && option->empty())
            return Tr::tr("%1 is required.").arg(name);
    }
    return Tr::tr("The command line cannot be read.");
}

} // namespace

QList<const CLI::App *> chosenCommands(const CLI::App &program)
{
    QList<const CLI::App *> chosen{&program};
    while (!chosen.last()->get_subcommands().empty())
        chosen += chosen.last()->get_subcommands().front();
    return chosen;
}

QString describeMistake(const CLI::App &program, const QStringList &words)
{
    const QList<const CLI::App *> chosen = chosenCommands(program);
    QStringList names;
    for (const CLI::App *command : chosen)
        names += QString::fromStdString(command->get_name());

    // A misspelt option is the cause when a required one is then missing.
    std::vector<std::string> strays = program.remaining(true);
    std::erase(strays, "--");
    return (strays.empty() ? describeOptions(*chosen.last(), words)
                           : describeStrayWord(*chosen.last(), QString::fromStdString(strays.front())))
           + u'\n' + Tr::tr("See `%1 --help`.").arg(names.join(u' '));
}

} // namespace wheelhouse
