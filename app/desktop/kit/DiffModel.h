#pragma once

#include <QAbstractListModel>
#include <QQmlEngine>

namespace wheelhouse {

/// The first `limit` lines of a unified diff, numbered and with hidden characters revealed.
class DiffModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString diff MEMBER m_diff NOTIFY diffChanged)
    Q_PROPERTY(int limit MEMBER m_limit NOTIFY limitChanged)
    Q_PROPERTY(int remaining READ remaining NOTIFY linesChanged)

public:
    enum Kind { Context, Added, Removed, Heading };
    Q_ENUM(Kind)

    explicit DiffModel(QObject *parent = nullptr);

    int remaining() const { return static_cast<int>(m_lines.size()) - m_shown; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void diffChanged();
    void limitChanged();
    void linesChanged();

private:
    enum Role { KindRole = Qt::UserRole, NumberRole, ContentRole };

    struct Line
    {
        Kind kind = Context;
        int number = 0; ///< In the old file for a removed line, else in the new one.
        QString content;
    };

    static QList<Line> parse(const QString &diff);
    void reload();
    void followLimit();

    QString m_diff;
    int m_limit = 0;
    int m_shown = 0;
    QList<Line> m_lines;
};

} // namespace wheelhouse
