#pragma once

#include <QDBusArgument>

namespace wheelhouse {

/// A picture of StatusNotifierItem: ARGB32 in network byte order.
struct TrayPixmap
{
    int width = 0;
    int height = 0;
    QByteArray pixels;

    auto fields(this auto &self) { return std::tie(self.width, self.height, self.pixels); }
};

struct TrayToolTip
{
    QString iconName;
    QList<TrayPixmap> icon;
    QString title;
    QString description;

    auto fields(this auto &self) { return std::tie(self.iconName, self.icon, self.title, self.description); }
};

/// An entry of com.canonical.dbusmenu.
struct TrayMenuEntry
{
    int id = 0;
    QVariantMap properties;

    auto fields(this auto &self) { return std::tie(self.id, self.properties); }
};

struct TrayMenuLayout
{
    int id = 0;
    QVariantMap properties;
    QVariantList children;

    auto fields(this auto &self) { return std::tie(self.id, self.properties, self.children); }
};

template<typename T>
concept BusStructure = requires(T value) { value.fields(); };

QDBusArgument &operator<<(QDBusArgument &argument, const BusStructure auto &value)
{
    argument.beginStructure();
    std::apply([&argument](const auto &...field) { (argument << ... << field); }, value.fields());
    argument.endStructure();
    return argument;
}

const QDBusArgument &operator>>(const QDBusArgument &argument, BusStructure auto &value)
{
    argument.beginStructure();
    std::apply([&argument](auto &...field) { (argument >> ... >> field); }, value.fields());
    argument.endStructure();
    return argument; // NOLINT(bugprone-return-const-ref-from-parameter): QtDBus asks for this signature.
}

} // namespace wheelhouse
