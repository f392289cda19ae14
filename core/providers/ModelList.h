#pragma once

#include "core/providers/Endpoint.h"
#include "core/providers/HttpClient.h"
#include "core/providers/Models.h"

namespace wheelhouse {

/// Reads the answer to a request for the model list, which both wire formats shape alike.
Result<QList<ModelInfo>> readModelList(const Endpoint &endpoint, const HttpResponse &response);

} // namespace wheelhouse
