#include "noguess/api/server/http/site.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "noguess/api/formats/catalogs.h"
#include "noguess/api/io/gzip.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/server/http/replies.h"
#include "noguess/solver/status/quote.h"

namespace noguess {
namespace {

constexpr const char* kPageHeaders =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src "
    "'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\nCache-Control: "
    "no-cache\r\n";

const char* ContentTypeOf(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/json";
}

}  // namespace

HttpHandler MakePageHandler(HttpHandler fallback) {
  struct Page {
    Asset asset;
    std::string etag;
    std::string gzipped;
  };
  std::map<std::string, Page, std::less<>> pages;
  for (const Asset& asset : WebAssets()) {
    const std::string path =
        absl::StrCat("/", asset.name == "index.html" ? "" : std::string(asset.name));
    pages[path] = {asset, EntityTag(asset.bytes), Gzip(asset.bytes)};
  }
  for (const Asset& asset : CatalogAssets())
    pages[std::string(asset.name)] = {asset, EntityTag(asset.bytes), Gzip(asset.bytes)};
  return [pages = std::move(pages), fallback = std::move(fallback)](
             const HttpRequest& request, const std::function<void(HttpResponse)>& respond) {
    std::string_view path = request.target.path;
    if (path.starts_with(kCatalogsPath)) {
      const absl::StatusOr<const Asset*> catalog = FindCatalog(path.substr(kCatalogsPath.size()));
      if (!catalog.ok()) return respond(Protocol().Error(catalog.status()));
      path = (*catalog)->name;
    }
    const auto found = pages.find(path);
    if (found == pages.end() || request.method != "GET") return fallback(request, respond);
    const auto& [asset, etag, gzipped] = found->second;
    const bool in_gzip = AcceptsGzip(request.header("Accept-Encoding"));
    HttpResponse response{
        .headers = absl::StrCat("Content-Type: ", ContentTypeOf(asset.name), "\r\n", kPageHeaders),
        .body = in_gzip ? gzipped : std::string(asset.bytes)};
    TagResponse(response, etag, in_gzip, request.if_none_match);
    respond(std::move(response));
  };
}

HttpHandler MakeAdminHandler(std::function<bool()> is_ready,
                             std::function<std::string()> render_metrics) {
  return [is_ready = std::move(is_ready), render_metrics = std::move(render_metrics)](
             const HttpRequest& request, const std::function<void(HttpResponse)>& respond) {
    const std::string headers =
        "Content-Type: text/plain; version=0.0.4; charset=utf-8\r\nCache-Control: no-store\r\n";
    const std::string_view path =
        request.method == "GET" ? std::string_view(request.target.path) : "";
    if (path == "/metrics") return respond({200, headers, render_metrics()});
    if (path == "/healthz") return respond({200, headers, "ok\n"});
    if (path == "/readyz")
      return respond(is_ready() ? HttpResponse{200, headers, "ready\n"}
                                : HttpResponse{503, headers, "not ready\n"});
    RespondNotFound(request, respond);
  };
}

void RespondNotFound(const HttpRequest& request, const std::function<void(HttpResponse)>& respond) {
  respond(Protocol().Error(
      absl::NotFoundError(absl::StrCat("there is nothing at ", Quote(request.target.path)))));
}

}  // namespace noguess
