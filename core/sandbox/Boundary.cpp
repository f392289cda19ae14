#include "core/sandbox/Boundary.h"

#include "core/policy/Disk.h"

namespace wheelhouse {

Boundary::Access Boundary::accessTo(const QString &path) const
{
    Access nearest = Access::Hidden;
    for (const auto &[place, access] : places.asKeyValueRange()) {
        if (isWithin(path, place))
            nearest = access;
    }
    return nearest;
}

bool Boundary::showsAllOf(const QString &folder) const
{
    return shows(folder) && std::none_of(places.keyBegin(), places.keyEnd(), [&](const QString &place) {
               return isWithin(place, folder) && !shows(place);
           });
}

void Boundary::hide(const QString &path)
{
    if (shows(path) && exists(path))
        places.insert(path, Access::Hidden);
}

} // namespace wheelhouse
