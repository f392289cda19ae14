#pragma once

#include "core/store/CallStore.h"
#include "core/store/GrantStore.h"
#include "core/store/PluginStore.h"
#include "core/store/RunStore.h"
#include "core/store/SessionStore.h"

namespace wheelhouse {

/// The one store: all of a runtime's state, by subject.
struct Store
{
    Database &database;
    SessionStore sessions{database};
    RunStore runs{database};
    CallStore calls{database};
    GrantStore grants{database};
    PluginStore plugins{database};
};

} // namespace wheelhouse
