// In the place of what Emscripten would do through its JavaScript.

#include <unistd.h>
#include <wasi/api.h>

int getentropy(void* buffer, size_t size) {
  return __wasi_random_get(static_cast<uint8_t*>(buffer), size) == __WASI_ERRNO_SUCCESS ? 0 : -1;
}
