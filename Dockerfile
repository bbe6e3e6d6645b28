# The image holds the program and the libraries that it links, with their notices and records.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY .ci/need .ci/need
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends make && sh .ci/need build
COPY Makefile openapi.yaml ./
COPY solver solver
COPY api api
COPY server server
RUN make -j"$(nproc)" \
    && sh server/deploy/image-root.sh build/puzzled /image /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PUZZLED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/usr/bin/puzzled", "--healthcheck"]
ENTRYPOINT ["/usr/bin/puzzled"]
CMD ["serve"]
