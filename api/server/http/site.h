#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "noguess/api/server/http/http_server.h"

// What HTTP serves beside the API.

namespace noguess {

struct Asset {
  std::string_view name;
  std::string_view bytes;
};

// The files of api/web, compiled in.
std::span<const Asset> WebAssets();

// The page and the OpenAPI document.
HttpHandler MakePageHandler(HttpHandler fallback);

// /healthz, /readyz and /metrics.
HttpHandler MakeAdminHandler(std::function<bool()> is_ready,
                             std::function<std::string()> render_metrics);

void RespondNotFound(const HttpRequest& request, const std::function<void(HttpResponse)>& respond);

}  // namespace noguess
