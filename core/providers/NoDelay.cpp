#include "core/providers/NoDelay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cstdlib>
#include <filesystem>

namespace wheelhouse {

namespace {

bool isConnectedTo(int descriptor, quint16 port)
{
    // Both families keep the port in the same place.
    sockaddr_in6 peer{};
    socklen_t size = sizeof peer;
    return getpeername(descriptor, reinterpret_cast<sockaddr *>(&peer), &size) == 0
           && (peer.sin6_family == AF_INET || peer.sin6_family == AF_INET6) && ntohs(peer.sin6_port) == port;
}

} // namespace

void sendWithoutDelay(quint16 peerPort)
{
    constexpr int enabled = 1;
    std::error_code ignored; // Without /proc, requests are only slower.
    for (const auto &entry : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
        const int descriptor = std::atoi(entry.path().filename().c_str());
        if (isConnectedTo(descriptor, peerPort))
            setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled);
    }
}

} // namespace wheelhouse
