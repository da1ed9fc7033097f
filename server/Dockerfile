# From the top of the project: docker build -f server/Dockerfile -t kingfall-server .

FROM rust:1.95-bookworm AS build
RUN rustup component add rust-src
WORKDIR /kingfall
COPY . .
RUN cargo xtask web \
    && KINGFALL_WEB=/kingfall/target/web cargo build --locked --release --package kingfall-server

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 kingfall && install -d -o kingfall /data
COPY --from=build /kingfall/target/release/kingfall-server /usr/local/bin/
USER kingfall
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
ENTRYPOINT ["kingfall-server", "--listen", "0.0.0.0:8080", "--data", "/data"]
