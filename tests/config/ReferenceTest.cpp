#include "core/base/Files.h"
#include "core/config/SchemaExport.h"
#include "tests/config/ConfigRig.h"

#include <QJsonDocument>

namespace wheelhouse::testing {

/// Keeps the docs in step with the schema. The build target `config_docs` runs it to rewrite them.
class ReferenceTest : public QObject
{
    Q_OBJECT

    static QString docsPath(const QString &name)
    {
        return QString::fromUtf8(WHEELHOUSE_DOCS_DIR) + u'/' + name;
    }
    static QByteArray docsText(const QString &name)
    {
        return readFile(docsPath(name), maxJson5Bytes).value_or(QByteArray());
    }

    static void check(const QString &name, const QByteArray &generated)
    {
        if (qEnvironmentVariableIsSet("WHEELHOUSE_WRITE_DOCS"))
            VERIFY_OK(writeFile(docsPath(name), generated));
        QVERIFY2(docsText(name) == generated,
                 qPrintable(name + " is out of date. Build the target config_docs."_L1));
    }

private slots:
    void theReferenceIsCurrent()
    {
        QString page = QString::fromUtf8(docsText(u"configuration.md"_s));
        const QMap<QString, QString> tables{{u"settings"_s, markdownReference(configSchema())},
                                            {u"spellings"_s, markdownAliases()}};
        for (const auto &[name, table] : tables.asKeyValueRange()) {
            const QString opening = u"<!-- generated: %1 -->\n"_s.arg(name);
            QVERIFY(page.contains(opening));
            const qsizetype start = page.indexOf(opening) + opening.size();
            page.replace(start, page.indexOf("<!-- end -->"_L1, start) - start, table);
        }
        check(u"configuration.md"_s, page.toUtf8());
    }

    void theJsonSchemaIsCurrent()
    {
        check(u"wheelhouse.schema.json"_s, QJsonDocument(jsonSchema(configSchema())).toJson());
    }

    void theExampleLoads()
    {
        qputenv("LAB_KEY", "sk-lab");
        const QString page = QString::fromUtf8(docsText(u"configuration.md"_s));
        const ConfigRig rig(page.section("```json5\n"_L1, 1).section("```"_L1, 0, 0).toUtf8());
        QCOMPARE(rig.complaints(), QString());
        QCOMPARE(rig.settings().agents.size(), 2);
    }
};

const Registered<ReferenceTest> referenceTest;

} // namespace wheelhouse::testing

#include "ReferenceTest.moc"
