#include "core/extensions/clawhub/IgnoreRules.h"

#include <fnmatch.h>

namespace wheelhouse {
namespace {

/// Goes back only to the last `**`, so that no pattern takes long.
bool globsCover(const QByteArrayList &globs, const QByteArrayList &names)
{
    qsizetype glob = 0;
    qsizetype afterStars = -1;
    qsizetype swallowed = 0;
    for (qsizetype name = 0; name < names.size();) {
        if (globs.value(glob) == "**") {
            afterStars = ++glob;
            swallowed = name;
        } else if (glob < globs.size()
                   && ::fnmatch(globs[glob].constData(), names[name].constData(), FNM_CASEFOLD) == 0) {
            ++glob;
            ++name;
        } else if (afterStars >= 0) {
            glob = afterStars;
            name = ++swallowed;
        } else {
            return false;
        }
    }
    return glob == globs.size();
}

} // namespace

void IgnoreRules::add(const QString &fileText)
{
    for (QString line : fileText.split(u'\n')) {
        while (!line.isEmpty() && line.back().isSpace() && !line.endsWith(u"\\ "))
            line.chop(1);
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        Rule rule{.isException = line.startsWith(u'!'), .needsFolder = line.endsWith(u'/')};
        rule.names = line.mid(rule.isException ? 1 : 0).toUtf8().split('/');
        if (rule.needsFolder)
            rule.names.removeLast();
        if (rule.names.size() == 1)
            rule.names.prepend("**");
        rule.names.removeAll(QByteArray());
        if (rule.names.endsWith("**"))
            rule.names.append("*");
        m_rules.append(rule);
    }
}

bool IgnoreRules::ignores(const QString &path, bool isFolder) const
{
    const QByteArrayList names = path.toUtf8().split('/');
    const auto last = std::find_if(m_rules.rbegin(), m_rules.rend(), [&](const Rule &rule) {
        return (isFolder || !rule.needsFolder) && globsCover(rule.names, names);
    });
    return last != m_rules.rend() && !last->isException;
}

} // namespace wheelhouse
