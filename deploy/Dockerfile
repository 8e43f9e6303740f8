# From the top of the repository: docker build -f deploy/Dockerfile -t noguess:2.0.0 .
FROM debian:12-slim AS build
WORKDIR /src
COPY . .
# For noguess_build_info, as the repository is not copied.
ARG NOGUESS_COMMIT
RUN ./run build
RUN apt-get install -y --no-install-recommends ca-certificates && deploy/make_root.sh build/release/noguess /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV NOGUESS_GRPC=[::]:50051 NOGUESS_HTTP=[::]:8080 XDG_DATA_HOME=/data
EXPOSE 50051 8080
ENTRYPOINT ["/usr/bin/noguess"]
CMD ["serve"]
