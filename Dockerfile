# Any Debian-like base with Python 3.11 or later, and its venv module.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
COPY . /source
WORKDIR /source
RUN python3 -m venv /opt/tools \
    && /opt/tools/bin/pip install --no-cache-dir uv \
    && /opt/tools/bin/uv export --quiet --frozen --no-dev --extra postgres --no-emit-project \
        --output-file /opt/tools/locked.txt \
    && python3 -m venv /opt/wordguess \
    && /opt/wordguess/bin/pip install --no-cache-dir --require-hashes -r /opt/tools/locked.txt \
    && /opt/wordguess/bin/pip install --no-cache-dir --no-deps . \
    && /opt/wordguess/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/wordguess /opt/wordguess
RUN useradd --uid 10001 --home-dir /data wordguess && install -d -o wordguess -m 700 /data
# There is no VOLUME line: its nameless volume would pass for the host's own, and go with the container.
ENV PATH=/opt/wordguess/bin:/usr/local/bin:/usr/bin:/bin \
    PORT=8000 \
    WORDGUESS_DATA_DIR=/data \
    WORDGUESS_REQUIRE_VOLUME=on
USER 10001
WORKDIR /data
EXPOSE 8000
# Not urllib, which would send it to any http_proxy.
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python3", "-c", "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); site.request('GET', '/healthz'); assert site.getresponse().status == 200"]
CMD ["wordguess", "serve", "--host", "0.0.0.0"]
