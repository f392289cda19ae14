#include "core/web/AddressRules.h"

#include <QRegularExpression>
#include <QtEndian>

#include <span>

namespace wheelhouse {
namespace {

struct SpecialRange
{
    const char *subnet;
    const char *kind;
};

// From IANA's registries of special-purpose addresses. The first that fits counts.
constexpr SpecialRange specialRanges[] = {
    {"127.0.0.0/8", "loopback"},    {"::1/128", "loopback"},       {"10.0.0.0/8", "private"},
    {"172.16.0.0/12", "private"},   {"192.168.0.0/16", "private"}, {"100.64.0.0/10", "private"},
    {"fc00::/7", "private"},        {"fec0::/10", "private"},      {"169.254.0.0/16", "link-local"},
    {"fe80::/10", "link-local"},    {"224.0.0.0/4", "multicast"},  {"ff00::/8", "multicast"},
    {"0.0.0.0/8", "reserved"},      {"192.0.0.0/24", "reserved"},  {"192.0.2.0/24", "reserved"},
    {"192.88.99.0/24", "reserved"}, {"198.18.0.0/15", "reserved"}, {"198.51.100.0/24", "reserved"},
    {"203.0.113.0/24", "reserved"}, {"240.0.0.0/4", "reserved"},   {"2001::/23", "reserved"},
    {"2001:db8::/32", "reserved"},  {"3fff::/20", "reserved"},
};

bool isWithin(const QHostAddress &address, const char *subnet)
{
    return address.isInSubnet(QHostAddress::parseSubnet(QLatin1StringView(subnet)));
}

/// The IPv4 address that a mapped, NAT64 or 6to4 address leads to. Any other stays as it is.
QHostAddress destinationOf(const QHostAddress &address)
{
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    const auto carriedAt = [&](size_t offset) {
        return QHostAddress(qFromBigEndian<quint32>(std::span(bytes.c).subspan(offset).data()));
    };
    if (isWithin(address, "::ffff:0:0/96") || isWithin(address, "64:ff9b::/96"))
        return carriedAt(12);
    return isWithin(address, "2002::/16") ? carriedAt(2) : address;
}

QString canonicalHost(const QString &host)
{
    const QString bare = host.endsWith(u'.') ? host.chopped(1) : host;
    return bare.contains(u':') ? u'[' + bare + u']' : QString::fromLatin1(QUrl::toAce(bare));
}

QString rangeSentence(const QString &range)
{
    if (range == "loopback"_L1)
        return Tr::tr("It has a loopback address.");
    if (range == "private"_L1)
        return Tr::tr("It has a private address.");
    if (range == "link-local"_L1)
        return Tr::tr("It has a link-local address.");
    return range == "multicast"_L1 ? Tr::tr("It has a multicast address.")
                                   : Tr::tr("It has a reserved address.");
}

} // namespace

QString specialRangeOf(const QHostAddress &address)
{
    const QHostAddress destination = destinationOf(address);
    for (const SpecialRange &range : specialRanges) {
        if (isWithin(destination, range.subnet))
            return QLatin1StringView(range.kind);
    }
    const bool isPublic =
        destination.protocol() == QHostAddress::IPv4Protocol || isWithin(destination, "2000::/3");
    return isPublic ? QString() : u"reserved"_s;
}

QString siteOf(const QUrl &url)
{
    const int usualPort = url.scheme() == "https"_L1 ? 443 : 80;
    const int port = url.port(usualPort);
    QString name = canonicalHost(url.host());
    if (name.startsWith("www."_L1) && name.count(u'.') > 1)
        name = name.section(u'.', 1);
    return name + (port == usualPort ? QString() : u":%1"_s.arg(port));
}

Result<QUrl> parseWebAddress(const QString &text)
{
    constexpr qsizetype longestAddress = 8'000;
    static const QRegularExpression scheme(uR"(^[a-zA-Z][a-zA-Z0-9+.-]*:(?!\d+(?:[/?#]|$)))"_s);
    if (text.size() > longestAddress)
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("The address is longer than %1 characters.").arg(longestAddress));
    const QString trimmed = text.trimmed();
    QUrl url(trimmed.contains(scheme) ? trimmed : "https://"_L1 + trimmed);
    if (!url.isValid() || canonicalHost(url.host()).isEmpty()
        || (url.scheme() != "http"_L1 && url.scheme() != "https"_L1))
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("That is not a web address. Give one that starts with https:// or http://."));
    if (!url.userInfo().isEmpty())
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("The address holds a user name or password. Give it without them."));
    return url;
}

AddressRules::AddressRules(const QStringList &allowed, QString setting)
    : m_setting(std::move(setting))
{
    for (const QString &text : allowed)
        m_allowed += parseEntry(text.trimmed());
}

AddressRules::Entry AddressRules::parseEntry(const QString &text)
{
    const auto only = [](const QHostAddress &address) {
        return qMakePair(address, address.protocol() == QHostAddress::IPv4Protocol ? 32 : 128);
    };
    const bool isUrl = text.contains("://"_L1);
    if (!isUrl && text.contains(u'/'))
        return {.range = QHostAddress::parseSubnet(text)};
    if (const QHostAddress address(text); !address.isNull())
        return {.range = only(destinationOf(address))};

    const bool coversBelow = text.startsWith("*."_L1);
    const QUrl url(isUrl ? text : "//"_L1 + text.sliced(coversBelow ? 2 : 0));
    const QString name = canonicalHost(url.host());
    if (!url.isValid() || name.isEmpty())
        return {};
    if (const QHostAddress address(url.host()); !address.isNull())
        return {.range = only(destinationOf(address)), .port = url.port()};
    return {.name = coversBelow ? u'.' + name : name, .port = url.port()};
}

Result<> AddressRules::check(const QString &host, const QHostAddress &address, int port) const
{
    const QString range = specialRangeOf(address);
    const QString name = canonicalHost(host);
    const auto covers = [&](const Entry &entry) {
        if (entry.port >= 0 && entry.port != port)
            return false;
        if (entry.name.isEmpty())
            return !entry.range.first.isNull() && destinationOf(address).isInSubnet(entry.range);
        return entry.name.startsWith(u'.') ? name.endsWith(entry.name) : name == entry.name;
    };
    if (range.isEmpty() || std::ranges::any_of(m_allowed, covers))
        return {};
    return failure(
        ErrorCode::Forbidden,
        Tr::tr("%1 is not on the public internet. %2 To allow it, the user can add \"%1:%3\" to %4.")
            .arg(name, rangeSentence(range), QString::number(port), m_setting));
}

} // namespace wheelhouse
