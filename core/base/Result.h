#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>

#include <expected>

namespace wheelhouse {

/// What went wrong, at the grain at which an interface offers a different remedy.
enum class ErrorCode {
    InvalidRequest,
    Forbidden,
    Unavailable,
    NotFound,
    Config,
    NoModel,
    Storage,
    Auth,
    RateLimit,
    Network,
    Provider,
    Loop,
    Interrupted,
};

constexpr auto enumNames(ErrorCode /*tag*/)
{
    return std::array{"INVALID_REQUEST"_L1, "FORBIDDEN"_L1, "UNAVAILABLE"_L1, "NOT_FOUND"_L1,  "CONFIG"_L1,
                      "NO_MODEL"_L1,        "STORAGE"_L1,   "AUTH"_L1,        "RATE_LIMIT"_L1, "NETWORK"_L1,
                      "PROVIDER"_L1,        "LOOP"_L1,      "INTERRUPTED"_L1};
}

struct Error
{
    ErrorCode code = ErrorCode::InvalidRequest;
    QString message; ///< Whole sentences that name the cause and the remedy.
    QJsonObject details;
};

QJsonObject toJson(const Error &error);
Error errorFromJson(const QJsonValue &json);

template<typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> failure(ErrorCode code, QString message, QJsonObject details = {})
{
    return std::unexpected(Error{code, std::move(message), std::move(details)});
}

/// Passes on the error of a result of another type.
template<typename T>
std::unexpected<Error> failure(const Result<T> &failed)
{
    return std::unexpected(failed.error());
}

} // namespace wheelhouse
