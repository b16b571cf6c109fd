# Any Debian-like base with Python 3.11 or later, and its venv module.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/wordguess \
    && /opt/wordguess/bin/pip install --no-cache-dir "/source[postgres]" \
    && /opt/wordguess/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/wordguess /opt/wordguess
RUN useradd --uid 10001 --home-dir /data wordguess && install -d -o wordguess -m 700 /data
ENV PATH=/opt/wordguess/bin:/usr/local/bin:/usr/bin:/bin \
    PORT=8000 \
    WORDGUESS_DATA_DIR=/data \
    WORDGUESS_DAILY_BACKUPS=14
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python3", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:' + os.environ['PORT'] + '/healthz')"]
CMD ["wordguess", "serve", "--host", "0.0.0.0"]
