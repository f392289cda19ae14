#include "app/desktop/sessions/TextFit.h"

#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <numeric>

namespace wheelhouse::testing {

class TextFitTest : public QObject
{
    Q_OBJECT

private slots:
    void aFewColumnsFillTheWidthAndKeepTheirOrder()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 1'000; ++round) {
            QList<int> lengths(random.bounded(1, 7));
            for (int &length : lengths)
                length = random.bounded(random.bounded(2) ? 12 : 400);
            std::ranges::sort(lengths);
            const int width = random.bounded(560, 800);

            const QList<int> widths = TextFit::columnWidths(lengths, width);
            const int total = std::reduce(widths.begin(), widths.end());
            QVERIFY(total <= width && total >= width - widths.size());
            QVERIFY(std::ranges::is_sorted(widths));
        }
    }

    void manyColumnsStayReadable()
    {
        QCOMPARE(TextFit::columnWidths(QList<int>(20, 30), 600), QList<int>(20, 90));
    }
};

const Registered<TextFitTest> textFitTest;

} // namespace wheelhouse::testing

#include "TextFitTest.moc"
