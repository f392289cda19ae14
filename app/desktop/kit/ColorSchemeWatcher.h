#pragma once

#include <QObject>

class QDBusConnection;
class QDBusVariant;

namespace wheelhouse {

/// Whether the desktop asks for dark windows. Qt tells only from 6.5 on, so this asks the XDG
/// settings portal, and goes by the platform's palette where that has no preference.
class ColorSchemeWatcher : public QObject
{
    Q_OBJECT

public:
    explicit ColorSchemeWatcher(QDBusConnection bus);

    bool prefersDark() const;

signals:
    void changed();

private slots:
    void takeValue(const QDBusVariant &value);
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);

private:
    enum class Preference { None, Dark, Light }; ///< In the portal's numbering.

    Preference m_preference = Preference::None;
};

} // namespace wheelhouse
