#include "core/config/ConfigEditor.h"
#include "tests/config/ConfigRig.h"

#include <QRandomGenerator>

namespace wheelhouse::testing {
namespace {

/// Makes JSON5 as people write it, with a numbered comment wherever one may stand.
class RandomJson5
{
public:
    explicit RandomJson5(quint32 seed)
        : m_random(seed)
        , m_lineEnd(oneOf({"\n", "\r\n"}))
    {}

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    QByteArray document() { return oneOf({"", "\xEF\xBB\xBF"}) + gap() + holder(true, 3) + gap(); }

    QByteArray value(int depth)
    {
        if (depth > 0 && below(2) == 0)
            return holder(below(2) == 0, depth - 1);
        return oneOf({"1", "0x10", "-.5", "true", "null", "''", "'a, b'", R"("// \"}")", "'日本語'",
                      "'${CONFIG_TEST_NONE}'", R"('\\\'')"});
    }

private:
    QByteArray oneOf(const QByteArrayList &options) { return options[below(options.size())]; }

    QByteArray gap()
    {
        const QByteArray comment = "note" + QByteArray::number(++m_comments) + " ,}'é";
        return oneOf({"", "", " ", "\t", m_lineEnd, m_lineEnd + "  ", "/*" + comment + "*/",
                      " //" + comment + m_lineEnd, m_lineEnd + "/*" + comment + m_lineEnd + " */ "});
    }

    QByteArray holder(bool isObject, int depth)
    {
        QByteArrayList entries;
        for (int left = below(5); left > 0; --left) {
            const QByteArray quote = oneOf({"", "'", "\""});
            const QByteArray key = quote + oneOf({"k", "ключ"}) + QByteArray::number(left) + quote;
            QByteArray entry = gap();
            if (isObject)
                entry += key + oneOf({":", " : "});
            entry += value(depth);
            entries += entry + gap();
        }
        const QByteArray body =
            entries.join(',') + (entries.isEmpty() ? QByteArray() : oneOf({"", ","})) + gap();
        return isObject ? '{' + body + '}' : '[' + body + ']';
    }

    QRandomGenerator m_random;
    QByteArray m_lineEnd;
    int m_comments = 0;
};

/// The same edit on plain JSON.
QJsonValue editedJson(const QJsonValue &json, const QStringList &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    if (json.isObject()) {
        QJsonObject object = json.toObject();
        object.insert(path[0], editedJson(json[path[0]], path.sliced(1), value));
        return object;
    }
    QJsonArray items = json.toArray();
    const int index = path[0].toInt();
    const QJsonValue item = editedJson(json[index], path.sliced(1), value);
    if (index < items.size())
        items.removeAt(index);
    if (!item.isUndefined())
        items.insert(index, item);
    return items;
}

/// The text without what an entry brings along when it comes or goes.
QByteArray withoutSeparators(QByteArray text)
{
    return text.removeIf([](char byte) { return QByteArrayView(", \t\r\n").contains(byte); });
}

} // namespace

class EditPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomEditsChangeOnlyTheirValue()
    {
        const QString file = u"/config/wheelhouse.json"_s;
        for (quint32 seed = 0; seed < 3000; ++seed) {
            RandomJson5 random(seed);
            const QByteArray before = random.document();
            const ConfigDocument document = ConfigDocument::read(file, {{file, before}});

            QStringList path;
            const Json5Node *holder = nullptr;
            const Json5Node *node = &document.tree;
            while (node && (node->isObject() || node->isList()) && (path.isEmpty() || random.below(3) > 0)) {
                holder = node;
                const int index = random.below(std::ssize(holder->children) + 1);
                node = index < std::ssize(holder->children) ? &holder->children[index] : nullptr;
                path += holder->isList() ? QString::number(index) : node ? node->key : u"new 'key'"_s;
            }
            const bool removes = node && random.below(3) == 0;
            const QJsonValue value = removes ? QJsonValue::Undefined : parseJson5(random.value(2))->toJson();

            const Result<ConfigDraft> draft = editConfig(document, {{path, value}});
            VERIFY_OK(draft);
            const QByteArray after = draft->document.files.front().text;
            const QByteArray story =
                "seed " + QByteArray::number(seed) + '\n' + before + "\nbecame\n" + after;
            QVERIFY2(draft->document.faults.isEmpty(), story.constData());
            QVERIFY2(draft->document.tree.toJson() == editedJson(document.tree.toJson(), path, value),
                     story.constData());
            QVERIFY2(!before.contains("\r\n") || after.count('\n') == after.count("\r\n"), story.constData());

            const auto keeps = [&](qsizetype from, qsizetype to) {
                return after.startsWith(before.first(from)) && after.endsWith(before.sliced(to));
            };
            if (node && !removes) {
                QVERIFY2(keeps(node->start.offset, node->end), story.constData());
                continue;
            }
            QVERIFY2(keeps(holder->start.offset, holder->end), story.constData());
            const Json5Node *entry = removes ? node : draft->document.root().at(path).json;
            QByteArray longer = removes ? before : after;
            longer.remove(entry->entry.offset, entry->end - entry->entry.offset);
            QVERIFY2(withoutSeparators(longer) == withoutSeparators(removes ? after : before),
                     story.constData());
        }
    }
};

const Registered<EditPropertyTest> editPropertyTest;

} // namespace wheelhouse::testing

#include "EditPropertyTest.moc"
