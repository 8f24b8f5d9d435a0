FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system yurdon \
    && install -d -o yurdon -m 700 /data
USER yurdon
WORKDIR /data
VOLUME /data
ENTRYPOINT ["yurdon-bot"]
CMD ["run"]
