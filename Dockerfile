FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system yurdon \
    && install -d -o yurdon -m 700 /data
USER yurdon
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["yurdon-bot", "status"]
ENTRYPOINT ["yurdon-bot"]
CMD ["run"]
