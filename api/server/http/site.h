#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "noguess/api/io/asset.h"
#include "noguess/api/server/http/http_server.h"

// What HTTP serves beside the API.

namespace noguess {

// The files of api/web, compiled in.
std::span<const Asset> WebAssets();

inline constexpr std::string_view kCatalogsPath = "/v1/messages/";

// The page, the OpenAPI document and the catalogs.
HttpHandler MakePageHandler(HttpHandler fallback);

// /healthz, /readyz and /metrics.
HttpHandler MakeAdminHandler(std::function<bool()> is_ready,
                             std::function<std::string()> render_metrics);

void RespondNotFound(const HttpRequest& request, const std::function<void(HttpResponse)>& respond);

}  // namespace noguess
