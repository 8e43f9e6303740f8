#pragma once

#include <cstdint>

namespace noguess {

enum class Port : uint8_t { kHttp, kGrpc, kAdmin };

// How many connections a port may hold just now: `wanted`, or less if that is more than its share
// of the limit on open files. The shares leave some for the archive and other files.
int MostConnections(Port port, int wanted);

// Whether a connection could be accepted.
bool HasSpareDescriptor();

// For a listening socket, whose connections inherit it. The kernel would otherwise hold megabytes
// for each, which count against a container's memory, and hand them over in long bursts.
void LimitSocketBuffers(int socket);

}  // namespace noguess
