# See docs/hosting.md.
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source \
 && useradd --system --home-dir /data --create-home slowdelve
USER slowdelve
WORKDIR /data
VOLUME /data
ENTRYPOINT ["slowdelve"]
CMD ["run"]
