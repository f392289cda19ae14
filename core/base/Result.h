#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>

#include <expected>
#include <functional>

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

/// A `std::expected` with the two chaining functions that Debian 12's standard library lacks.
template<typename T = void>
class Result : public std::expected<T, Error>
{
public:
    using std::expected<T, Error>::expected;

    template<typename Self, typename Step>
    auto and_then(this Self &&self, Step step)
    {
        using Next = decltype(pass(std::forward<Self>(self), step));
        return self ? pass(std::forward<Self>(self), step) : Next(std::unexpect, self.error());
    }

    template<typename Self, typename Convert>
    auto transform(this Self &&self, Convert convert)
    {
        using Value = std::remove_cvref_t<decltype(pass(std::forward<Self>(self), convert))>;
        if (!self)
            return Result<Value>(std::unexpect, self.error());
        if constexpr (std::is_void_v<Value>) {
            pass(std::forward<Self>(self), convert);
            return Result<Value>();
        } else {
            return Result<Value>(std::in_place, pass(std::forward<Self>(self), convert));
        }
    }

private:
    template<typename Self, typename Function>
    static decltype(auto) pass(Self &&self, Function &function)
    {
        if constexpr (std::is_void_v<T>)
            return std::invoke(function);
        else
            return std::invoke(function, *std::forward<Self>(self));
    }
};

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
